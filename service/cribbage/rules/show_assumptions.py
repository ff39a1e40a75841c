"""Whether a show could score otherwise, had its suits or its starter been written."""

from collections.abc import Collection

from cribbage.rules.assumptions import STARTER_LAST, SUITS_UNKNOWN, Assumption
from cribbage.rules.cards import Card, Cards
from cribbage.rules.show import flush_points, show_points, show_total
from cribbage.rules.suits import chance_of_nobs, could_be_one_suit


def suits_matter(hand: Cards, starter: Card, crib: bool, elsewhere: Collection[Card] = ()) -> bool:
    """Whether the cards without suits could make a flush or nobs, given the cards known to be elsewhere."""
    shown = (*hand, starter)
    if all(card.suit for card in shown):
        return False
    known = {*shown, *elsewhere}
    *_, flush, nobs = show_points(hand, starter, crib)
    best_flush = could_be_one_suit(hand, known) * flush_points(
        len(hand), could_be_one_suit(shown, known), crib
    )
    return best_flush > flush or chance_of_nobs(hand, starter, known) > nobs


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
