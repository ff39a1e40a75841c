"""Hands with their suits forgotten. Counting by rank is what makes exact answers quick."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cribbage.rules.cards import JACK, RANKS, SUITS, Card
from cribbage.rules.show import rank_total

Array = NDArray[Any]

RANK_COUNT = len(RANKS)
NOT_JACK = np.arange(RANK_COUNT) != JACK


class RankSets:
    """Every choice of `size` ranks, repeats allowed, each with a number."""

    def __init__(self, size: int) -> None:
        self.sets = [
            ranks
            for ranks in combinations_with_replacement(RANKS, size)
            if all(low != high for low, high in zip(ranks, ranks[len(SUITS) :], strict=False))
        ]
        self.numbers = {ranks: number for number, ranks in enumerate(self.sets)}
        self.ranks = np.array(self.sets, dtype=np.intp).reshape(len(self.sets), size).T  # [place, set]
        self.counts = (self.ranks[:, None, :] == np.arange(RANK_COUNT)[:, None]).sum(axis=0)  # [rank, set]
        self.lacks = self.counts == 0  # [rank, set]
        self._repeats = np.zeros(self.ranks.shape)  # [place, set]: earlier places with the same rank
        for place in range(1, size):
            same = self.ranks[place] == self.ranks[place - 1]
            self._repeats[place] = same * (self._repeats[place - 1] + 1)
        self.orderings = (self._repeats + 1).prod(axis=0)  # [set]: the ways to order its equal ranks

    def __len__(self) -> int:
        return len(self.sets)

    def number(self, cards: Iterable[Card]) -> int:
        return self.numbers[tuple(sorted([card.rank for card in cards]))]

    def ways(self, unseen: Array) -> Array:
        """How many ways each set can be drawn, given how many of each rank there are (the last axis)."""
        choices = np.maximum(unseen.take(self.ranks, axis=-1) - self._repeats, 0.0)
        ways: Array = choices.prod(axis=-2) / self.orderings
        return ways


@cache
def rank_sets(size: int) -> RankSets:
    return RankSets(size)


def numbers_of(ranks: Array) -> Array:
    """[...]: the number of each set, from `ranks[place, ...]` in any order."""
    numbers: Array = ranks[0]
    for place in range(1, len(ranks)):
        numbers = _with_one_more(place)[numbers, ranks[place]]
    return numbers


@cache
def _with_one_more(size: int) -> Array:
    """[a set, another rank]: the set that they make. Five of a rank has no number, so any will do."""
    larger, sets = rank_sets(size + 1).numbers, rank_sets(size).sets
    return np.array([[larger.get(tuple(sorted((*ranks, rank))), 0) for rank in RANKS] for ranks in sets])


def unseen_ranks(seen: Iterable[Card]) -> list[int]:
    unseen = [len(SUITS)] * RANK_COUNT
    for card in seen:
        unseen[card.rank] -= 1
    return unseen


@cache
def show_table(size: int) -> Array:
    """[a hand's ranks, starter's rank]: the points for fifteens, pairs and runs."""
    total = cache(rank_total)  # for this table alone, in which each choice of ranks comes several times
    return np.array(
        [
            [total(tuple(sorted((*hand, rank)))) if hand.count(rank) < len(SUITS) else 0 for rank in RANKS]
            for hand in rank_sets(size).sets
        ],
        dtype=np.intp,
    )


@cache
def crib_table(thrown: int, size: int) -> Array:
    """[our thrown ranks, starter's rank, the crib's other ranks]: the same, for a crib."""
    cribs = rank_sets(size).numbers
    joined = [  # five of a rank has no number, and no ways to be drawn, so any will do
        [cribs.get(tuple(sorted(ours + others)), 0) for others in rank_sets(size - thrown).sets]
        for ours in rank_sets(thrown).sets
    ]
    return np.ascontiguousarray(show_table(size).astype(np.int8)[joined].transpose(0, 2, 1))
