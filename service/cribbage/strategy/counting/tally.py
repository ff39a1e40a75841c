"""Adding up how many starters lead to each score, on average, for every throw at once."""

from functools import cache
from math import prod

import numpy as np

from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array

_ROOM = 8  # above the best show, for a flush or nobs that is tallied with no chance at all


class Tally:
    """Starters of every rank are tallied together, which is quicker, unless it is `by_rank`."""

    def __init__(self, throws: int, scores: int, by_rank: bool) -> None:
        self._scores = scores
        self._shape = (throws, RANK_COUNT if by_rank else 1, scores + _ROOM)
        self._cells = np.zeros(prod(self._shape))
        self.zeros = _first_cells(*self._shape)  # [throw, rank]: the cell for no points. The others follow it

    def chances(self, starters: int) -> Array:
        """[throw, rank, score]"""
        return self._cells.reshape(self._shape)[..., : self._scores] / starters

    def add(self, cells: Array, starters: Array) -> None:
        self._cells += self._sum(cells, starters)

    def move_up(self, cells: Array, starters: Array, points: int) -> None:
        """Give more points to some of what has been added."""
        moved = self._sum(cells, starters)
        self._cells -= moved
        self._cells[points:] += moved[:-points]

    def _sum(self, cells: Array, starters: Array) -> Array:
        weights = np.empty(cells.shape)
        weights[...] = starters
        return np.bincount(cells.ravel(), weights.ravel(), len(self._cells))


@cache
def _first_cells(throws: int, ranks: int, width: int) -> Array:
    return np.arange(0, throws * ranks * width, width).reshape(throws, ranks)
