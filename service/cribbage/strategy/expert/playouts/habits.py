"""What a good player keeps and throws under any two-handed rules, with no table built in advance.

It comes from a fixed sample of deals, each thrown for the best hand and crib by rank.
"""

from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cribbage.rules.cards import DECK, SUITS
from cribbage.rules.variants import LONG_GAME, Rules
from cribbage.strategy.counting.rank_sets import (
    RANK_COUNT,
    Array,
    crib_table,
    numbers_of,
    rank_sets,
    show_table,
)
from cribbage.strategy.expert.tables import DEALER, ROLES

_DEALS = 20_000
_WHIM = 0.05  # added to every weight, so that no throw is ruled out

_WHOLE_DECK = np.full(RANK_COUNT, len(SUITS))


class SampledHabits(NamedTuple):
    keeps: Array  # [role, card, deal]: the ranks kept
    rank_kept: Array  # [role, rank]: how often a card of that rank is kept
    crib: Array  # [role, the ranks that this role and the deck put in the crib]: a weight for such cards


def habits_under(rules: Rules) -> SampledHabits:
    return _habits(replace(rules, target=LONG_GAME))


@cache
def _habits(rules: Rules) -> SampledHabits:
    shuffled = np.random.RandomState(0).random_sample((len(DECK), _DEALS)).argsort(axis=0)
    dealt = shuffled[: rules.dealt] // len(SUITS)  # [card, deal]
    places = np.array(list(combinations(range(rules.dealt), rules.kept)))
    others = np.array([[place for place in range(rules.dealt) if place not in kept] for kept in places])
    keeps, throws = dealt[places.T], numbers_of(dealt[others.T])  # [card, way, deal] and [way, deal]
    hands = show_table(rules.kept).mean(axis=1)[numbers_of(keeps)]
    ways = rank_sets(rules.crib_size - rules.thrown).ways(_WHOLE_DECK)
    cribs = (crib_table(rules.thrown, rules.crib_size).mean(axis=1) @ ways / ways.sum())[throws]

    parts = []
    for role in ROLES:
        best = (rules.point_worth * (hands + (cribs if role == DEALER else -cribs))).argmax(axis=0)
        kept = keeps[:, best, np.arange(_DEALS)]
        rank_kept = np.bincount(kept.ravel()) / np.bincount(dealt.ravel())
        parts.append((kept.astype(np.int8), rank_kept, _crib_weights(rules, throws[best, np.arange(_DEALS)])))
    return SampledHabits(*map(np.array, zip(*parts, strict=True)))


def _crib_weights(rules: Rules, throws: Array) -> Array:
    """Any of the crib's other cards could be one that came from the deck."""
    possible = rank_sets(rules.thrown)
    ways = possible.ways(_WHOLE_DECK)
    liking = np.bincount(throws, minlength=len(possible)) / len(throws) / (ways / ways.sum()) + _WHIM
    others = rank_sets(rules.crib_size - rules.thrown).ranks
    weights: Array = np.mean(
        [liking[numbers_of(np.array(some))] for some in combinations(others, rules.thrown)], axis=0
    )
    return weights
