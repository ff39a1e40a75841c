"""What the end of a game is worth.

Worth comes in several *measures* at once, each what we gain less what they do: games, skunks, and where the
stakes make them matter, game points.
"""

from collections.abc import Sequence
from dataclasses import astuple
from functools import cache, lru_cache

import numpy as np

from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import Rules
from cribbage.strategy.advice import Forecast
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.rounding import ALMOST_CERTAIN, FORECAST_PLACES, rounded

# What a win, a skunk and a double skunk each pay.
_GAMES, _SKUNKS = (1, 1, 1), (0, 1, 2)


@cache
def margins(rules: Rules) -> Array:
    """What the loser must still need for a win, and then for each kind of skunk that the game has."""
    return np.array([1, *(rules.target - line for line in rules.skunk_lines)])


@lru_cache(maxsize=16)
def extra_pay(stakes: Stakes) -> Array:
    """[measure, margin]: what a win by that margin pays, over one by the margin before."""
    pays = [_GAMES, _SKUNKS, astuple(stakes)] if stakes.reward_skunks else [_GAMES, _SKUNKS]
    return np.diff(pays, prepend=0).astype(float)


def leads(by_side: Array) -> Array:
    """[side, ...]: each side's figure, less the mean of its rivals'."""
    lead: Array = by_side - (by_side.sum(axis=0) - by_side) / (len(by_side) - 1)
    return lead


def forecast(worth: Sequence[float], sure_win: bool = False) -> Forecast:
    """From an option's worth to us in each measure."""
    games, *others = worth
    wins = 1.0 if sure_win else min(max((games + 1) / 2, 0), ALMOST_CERTAIN)
    return Forecast(*(rounded(value, FORECAST_PLACES) for value in (wins, *others)))
