"""Whether a show could score otherwise, had its suits or its starter been written."""

from collections.abc import Collection

from cribbage.rules.assumptions import STARTER_LAST, SUITS_UNKNOWN, Assumption
from cribbage.rules.cards import JACK, Card, Cards
from cribbage.rules.show import flush_points, show_points, show_total
from cribbage.rules.suits import chance_of_nobs, could_be_one_suit


def possible_totals(hand: Cards, starter: Card, crib: bool, elsewhere: Collection[Card] = ()) -> set[int]:
    """Whatever the suits that were not written, given the cards known to be elsewhere."""
    shown = (*hand, starter)
    *by_rank, flush, nobs = show_points(hand, starter, crib)
    for_suits = {flush + nobs}
    if not all(card.suit for card in shown):
        known = {*shown, *elsewhere}
        if chance_of_nobs(hand, starter, known) and not flush:
            for_suits.add(1)
        if could_be_one_suit(hand, known) and not nobs:
            for_suits.add(flush_points(len(hand), False, crib))
        if could_be_one_suit(shown, known):
            for_suits.add(flush_points(len(hand), True, crib) + any(card.rank == JACK for card in hand))
    return {sum(by_rank) + points for points in for_suits}


def suits_matter(hand: Cards, starter: Card, crib: bool, elsewhere: Collection[Card] = ()) -> bool:
    return len(possible_totals(hand, starter, crib, elsewhere)) > 1


def show_assumptions(hand: Cards, starter: Card, crib: bool, guessed: bool = False) -> tuple[Assumption, ...]:
    """`guessed` says that the starter is only the last card written."""
    for_suits = (SUITS_UNKNOWN,) if suits_matter(hand, starter, crib) else ()
    if not guessed:
        return for_suits
    swaps = [((*hand[:place], starter, *hand[place + 1 :]), card) for place, card in enumerate(hand)]
    total = show_total(hand, starter, crib)
    if any(show_total(kept, cut, crib) != total for kept, cut in swaps):
        return STARTER_LAST, *for_suits
    # In 5 5 5 5 J neither guess matters alone, but together they hide nobs.
    if not for_suits and any(suits_matter(kept, cut, crib) for kept, cut in swaps):
        return STARTER_LAST, SUITS_UNKNOWN
    return for_suits
