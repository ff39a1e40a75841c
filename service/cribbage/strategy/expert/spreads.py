"""Sums of scores. A *spread* is the chance of each number of points, along an array's last axis."""

import numpy as np

from cribbage.strategy.counting.rank_sets import Array


def add(first: Array, second: Array) -> Array:
    """The spread of the sum of two independent scores."""
    total: Array = (second[..., None, :] @ shifts(first, second.shape[-1]))[..., 0, :]
    return total


def shifts(spread: Array, count: int) -> Array:
    """[..., shift, score]: the spread, moved up by each number of points below `count`."""
    *others, width = spread.shape
    padded = np.zeros((*others, count, width + count))
    padded[..., :width] = spread[..., None, :]
    # Read as rows that are one shorter, each starts one place later than the row before.
    return padded.reshape(*others, -1)[..., :-count].reshape(*others, count, -1)


def trimmed(spreads: Array) -> Array:
    """Without the high scores that none of them reaches."""
    return spreads[..., : spreads.nonzero()[-1].max() + 1]


def scoring(spread: Array, size: int) -> Array:
    """[need before, need after]: the chance of each step when a score is drawn from the spread."""
    before = np.arange(size)[:, None]
    cells = before * size + np.maximum(before - np.arange(len(spread)), 0)
    return np.bincount(cells.ravel(), np.tile(spread, size), size * size).reshape(size, size)
