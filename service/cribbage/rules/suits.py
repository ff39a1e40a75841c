"""What a card written without its suit could be."""

from collections.abc import Collection

from cribbage.rules.cards import JACK, SUITS, Card, Cards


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


def left_after(hand: Cards, gone: Cards) -> Cards | None:
    """What remains of a hand, or None if it could not have held those cards. Either may lack suits."""
    left = list(hand)
    # Those with a suit have less choice, so they are matched first.
    for card in sorted(gone, key=lambda card: not card.suit):
        alike = [held for held in left if held.rank == card.rank and not (held.suit and card.suit)]
        if card not in left and not alike:
            return None
        left.remove(card if card in left else alike[0])
    return tuple(left)


def with_suits_shown(hand: Cards, laid: Cards) -> Cards:
    """The hand, with any suits that the cards laid from it have given away."""
    suited = tuple(card for card in laid if card.suit)
    return (*suited, *(left_after(hand, suited) or ()))
