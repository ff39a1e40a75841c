"""Finding a place in the book, which holds shares for each side's first two cards.

A *line* numbers the ranks laid so far. No go can come before the fourth card, so the book never meets one.
"""

from itertools import accumulate

import numpy as np

from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, rank_sets
from cribbage.strategy.expert.hands import FIRST_OF_SIZE
from cribbage.strategy.expert.tables import KEPT

TURNS = 4

FIRST_LINE = 0
_HELD = [KEPT - turn // 2 for turn in range(TURNS) for _ in range(RANK_COUNT**turn)]  # [line]
OFF_BOOK = len(_HELD)

*_STARTS, CELLS = accumulate((len(rank_sets(held)) for held in _HELD), initial=0)
_OFFSETS = np.array([start - FIRST_OF_SIZE[held] for start, held in zip(_STARTS, _HELD, strict=True)])


def line_after(line: Array | int, action: Array | int) -> Array:
    following: Array = np.minimum(line * RANK_COUNT + action + 1, OFF_BOOK)
    return following


def cell(line: Array | int, hand: Array | int) -> Array:
    """Where a `Book` keeps the shares of the side in turn, when it holds that hand."""
    found: Array = _OFFSETS.take(line) + hand
    return found
