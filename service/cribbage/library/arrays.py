"""Scoring very many shows at once, from tables that the plain rules fill."""

import numpy as np
from numpy.typing import ArrayLike

from cribbage.notation import arguments
from cribbage.notation.arguments import DEFAULT_VARIANT
from cribbage.rules.cards import DECK, JACK, SUITS
from cribbage.rules.errors import InvalidInput
from cribbage.rules.show import flush_points
from cribbage.strategy.counting.rank_sets import Array, numbers_of, show_table

_ROWS_AT_ONCE = 16_384  # so that the working arrays stay small, and in the processor's cache


def score_shows(
    hands: ArrayLike, starters: ArrayLike, crib: bool = False, variant: str = DEFAULT_VARIANT
) -> Array:
    """The total of each hand with its starter. Cards are indexes into `cribbage.DECK`.

    `hands` is (n, 4), or as wide as the variant's hand or crib, and `starters` and the result are (n,).
    """
    crib = arguments.flag("crib", crib)
    width = arguments.rules(variant).show_size(crib)
    held, cut = _indexes("hands", hands), _indexes("starters", starters)
    if held.shape == (0,):
        held = held.reshape(0, width)
    if held.ndim != 2 or held.shape[1] != width:
        detail = f"hands must have the shape (n, {width}), not {held.shape}."
        raise InvalidInput("wrong_card_count", detail, "/hands")
    if cut.shape != (len(held),):
        detail = f"starters must have the shape ({len(held)},), one for each hand, not {cut.shape}."
        raise InvalidInput("invalid_field", detail, "/starters")
    totals = np.empty(len(held), dtype=np.int64)
    for first in range(0, len(held), _ROWS_AT_ONCE):
        rows = slice(first, first + _ROWS_AT_ONCE)
        _check_in_deck("hands", held[rows], first)
        _check_in_deck("starters", cut[rows], first)
        cards = np.vstack([held[rows].T, cut[rows]], dtype=np.int8, casting="unsafe")
        _check_different(cards, first)
        totals[rows] = _totals(np.ascontiguousarray(cards), crib)
    return totals


def _totals(cards: Array, crib: bool) -> Array:
    """`cards` is [place, row], with the starter in the last place."""
    ranks, suits = np.divmod(cards, len(SUITS))
    size = len(cards) - 1
    one_suit = (suits[1:size] == suits[0]).all(axis=0)
    flushes = np.array([flush_points(size, with_starter, crib) for with_starter in (False, True)])
    flush = one_suit * flushes.take(suits[size] == suits[0])
    nobs = (cards[:size] == JACK * len(SUITS) + suits[size]).any(axis=0)
    totals: Array = show_table(size)[numbers_of(ranks[:size]), ranks[size]] + flush + nobs
    return totals


def _indexes(name: str, values: ArrayLike) -> Array:
    try:
        array = np.asarray(values)
    except ValueError:
        raise InvalidInput("wrong_card_count", f"The rows of {name} differ in length.", f"/{name}") from None
    if array.size and array.dtype.kind not in "iu":
        detail = f"{name} must hold whole numbers that index cribbage.DECK, not {array.dtype}."
        raise InvalidInput("invalid_field", detail, f"/{name}")
    return array


def _check_in_deck(name: str, cards: Array, first: int) -> None:
    if cards.min() < 0 or cards.max() >= len(DECK):
        place = tuple(np.argwhere((cards < 0) | (cards >= len(DECK)))[0])
        row = first + place[0]
        detail = f"Row {row} of {name} has {cards[place]}, but a card is from 0 to {len(DECK) - 1}."
        raise InvalidInput("invalid_card", detail, f"/{name}/{row}")


def _check_different(cards: Array, first: int) -> None:
    repeats = np.vstack([cards[:place] == cards[place] for place in range(1, len(cards))]).any(axis=0)
    if repeats.any():
        row = int(repeats.argmax())
        card = DECK[np.bincount(cards[:, row]).argmax()]
        raise InvalidInput("duplicate_card", f"Row {first + row} has {card} twice.", f"/hands/{first + row}")
