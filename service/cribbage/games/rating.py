"""How often a player would beat the expert, from how it chose in a few games.

What it loses a deal is a *handicap*, in the log of the odds of winning. The constants are fitted to our own
levels, by `python -m benchmarks.rating --fit`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt
from typing import Annotated

from cribbage.games.skill import Skill
from cribbage.strategy.estimates import Z95, Estimate
from cribbage.strategy.rounding import FORECAST_PLACES, rounded

# By `cribbage arena LEVEL expert --seed 2026`, over 300 to 1,500 pairs.
WINS_AGAINST_EXPERT = {
    "random": 0.003,
    "novice": 0.156,
    "easy": 0.229,
    "casual": 0.31,
    "standard": 0.409,
    "expert": 0.5,
}

_PER_POINT_LOST, _PER_FAULT = 0.46, 0.3

# Play that is worse than `novice`'s costs more than the review finds. This much more fits `random`.
_STEEPER_FROM, _STEEPER_BY = 2, 2.5

# The variance of one deal's handicap is the first of these, and the second times the player's own.
_LEAST_VARIANCE, _VARIANCE_PER_HANDICAP = 0.15, 0.65

# However many games there are, the scale itself is no surer than this.
_ERROR_OF_THE_SCALE = 0.1


@dataclass(frozen=True)
class Rating:
    """A player's strength at two-player `six_card`. The scale was checked on our levels, not on people."""

    deals: Annotated[int, "How many rated deals it rests on."]
    wins_against_expert: Annotated[Estimate, "The share of games that it would win. 0.5 is the most."]
    plays_like: Annotated[str, "The level that wins the nearest share, and so would give an even game."]


def rating_of(games: Sequence[Skill]) -> Rating:
    """Each game has some rated deals."""
    deals = sum(game.rated_deals for game in games)
    points_lost = sum(game.rated_points_lost for game in games)
    faults = sum(game.rated_decisions - game.rated_best for game in games)
    handicap = max(_PER_POINT_LOST * points_lost + _PER_FAULT * faults, 0) / deals
    variance = (_LEAST_VARIANCE + _VARIANCE_PER_HANDICAP * handicap) / deals
    error = Z95 * sqrt(variance + _ERROR_OF_THE_SCALE**2)
    wins = Estimate(_chance(handicap), _chance(handicap + error), _chance(max(handicap - error, 0)))
    nearest = min(WINS_AGAINST_EXPERT, key=lambda level: abs(WINS_AGAINST_EXPERT[level] - wins.mean))
    return Rating(deals, wins, nearest)


def _chance(handicap: float) -> float:
    odds = exp(-handicap - _STEEPER_BY * max(handicap - _STEEPER_FROM, 0))
    return rounded(odds / (1 + odds), FORECAST_PLACES)
