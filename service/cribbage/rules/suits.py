"""What a card written without its suit could be."""

from collections.abc import Collection

from cribbage.rules.cards import JACK, SUITS, Card, Cards, without


def possible_suits(card: Card, known: Collection[Card]) -> set[str]:
    """Its own suit, or else every suit in which its rank is not among the known cards."""
    return {card.suit} if card.suit else {suit for suit in SUITS if card + suit not in known}


def could_be_one_suit(cards: Cards, known: Collection[Card]) -> bool:
    all_differ = len({card.rank for card in cards}) == len(cards)
    return all_differ and bool(set.intersection(*(possible_suits(card, known) for card in cards)))


def chance_of_nobs(cards: Cards, starter: Card, known: Collection[Card]) -> float:
    """Each possible suit is taken to be as likely as another."""
    if starter.rank == JACK:
        return 0
    cut = possible_suits(starter, known)
    jacks = [possible_suits(card, known) for card in cards if card.rank == JACK]
    return sum(len(suits & cut) / (len(suits) * len(cut)) for suits in jacks)


def matched(hand: Cards, gone: Cards) -> Cards:
    """The card of the hand that each of these is, as far as there is one. Either may lack suits."""
    left, found = list(hand), {}
    # Those with a suit have less choice, so they are matched first.
    for place, card in sorted(enumerate(gone), key=lambda each: not each[1].suit):
        alike = [held for held in left if held.rank == card.rank and not (held.suit and card.suit)]
        if card in left or alike:
            found[place] = card if card in left else alike[0]
            left.remove(found[place])
    return tuple(found[place] for place in sorted(found))


def left_after(hand: Cards, gone: Cards) -> Cards | None:
    """What remains of a hand, or None if it could not have held those cards."""
    found = matched(hand, gone)
    return without(hand, found) if len(found) == len(gone) else None


def with_suits_shown(hand: Cards, laid: Cards) -> Cards:
    """The hand, with any suits that the cards laid from it have given away."""
    suited = tuple(card for card in laid if card.suit)
    return (*suited, *(left_after(hand, suited) or ()))
