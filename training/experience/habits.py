"""What good players keep and throw: a sample of deals, each thrown for the best hand and crib by rank."""

from itertools import combinations, permutations
from math import comb
from typing import NamedTuple

import numpy as np

from cribbage.rules.cards import DECK, RANKS, SUITS
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.rank_sets import (
    RANK_COUNT,
    Array,
    crib_table,
    numbers_of,
    rank_sets,
    show_table,
)

_WHIM = 0.05  # added to every weight, so that no choice is ruled out

WHOLE_DECK = np.full(RANK_COUNT, len(SUITS))


class Habits(NamedTuple):
    keeps: Array  # [role, card, deal]: the ranks kept
    kept: Array  # these four are as in `Experience`
    rank_kept: Array
    crib: Array
    flush_liking: Array


def sample_habits(rules: Rules, deals: int, rng: np.random.Generator) -> Habits:
    dealt, suits = np.divmod(rng.random((len(DECK), deals)).argsort(axis=0)[: rules.dealt], len(SUITS))
    places = np.array(list(combinations(range(rules.dealt), rules.kept)))
    others = np.array([[place for place in range(rules.dealt) if place not in kept] for kept in places])
    keeps, throws = dealt[places.T], numbers_of(dealt[others.T])  # [card, way, deal] and [way, deal]
    is_flush = np.ptp(suits[places.T], axis=0) == 0
    hands = show_table(rules.kept).mean(axis=1)[numbers_of(keeps)] + rules.kept * is_flush
    ways = rank_sets(rules.crib_size - rules.thrown).ways(WHOLE_DECK)
    cribs = (crib_table(rules.thrown, rules.crib_size).mean(axis=1) @ ways / ways.sum())[throws]

    signs = [1 if rules.side_of(role) == rules.sides - 1 else -1 for role in range(rules.players)]
    best = np.array([(rules.point_worth * (hands + sign * cribs)).argmax(axis=0) for sign in signs])
    chosen = best, np.arange(deals)  # [role, deal]
    kept = keeps[:, *chosen].swapaxes(0, 1)
    thrown = [_liking(rules.thrown, numbers) for numbers in throws[chosen]]
    at_random = len(SUITS) * comb(len(RANKS), rules.kept) / comb(len(DECK), rules.kept)
    return Habits(
        keeps=kept,
        kept=np.array([_liking(rules.kept, numbers_of(each)) for each in kept], dtype=np.float16),
        rank_kept=np.array([np.bincount(each.ravel()) / np.bincount(dealt.ravel()) for each in kept]),
        crib=np.array([_crib(rules, thrown[:role] + thrown[role + 1 :]) for role in range(rules.players)]),
        flush_liking=np.array(_odds(is_flush[chosen].mean()) / _odds(at_random) + _WHIM),
    )


def _odds(chance: float) -> float:
    return chance / (1 - chance)


def _liking(size: int, numbers: Array) -> Array:
    """[set]: how much likelier it was than at random."""
    ways = rank_sets(size).ways(WHOLE_DECK)
    liking: Array = np.bincount(numbers, minlength=len(ways)) / len(numbers) / (ways / ways.sum()) + _WHIM
    return liking


def _crib(rules: Rules, thrown: list[Array]) -> Array:
    """Any of the crib's other cards could have come from any of those seats, or from the deck."""
    weights = []
    for ranks in map(np.array, permutations(rank_sets(rules.crib_size - rules.thrown).ranks)):
        throws = (ranks[start : start + rules.thrown] for start in range(0, len(ranks), rules.thrown))
        weights.append(
            np.prod([each[numbers_of(throw)] for each, throw in zip(thrown, throws, strict=False)], axis=0)
        )
    mean: Array = np.mean(weights, axis=0)
    return mean
