"""Turning outcomes into an option for each throw."""

from itertools import starmap
from typing import Any

import numpy as np

from cribbage.strategy.advice import Forecast, Spread, ThrowOption, WithStarter
from cribbage.strategy.counting.outcomes import Outcomes
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.rounding import PLACES

_IMPOSSIBLE = 1e-14  # below any real chance, above what subtracting weighted counts leaves behind


def as_options(
    outcomes: Outcomes,
    own_crib: bool,
    detail: bool,
    pegging: Array | None = None,
    forecasts: list[Forecast] | None = None,
) -> list[ThrowOption]:
    chances = np.array([outcomes.hand, outcomes.crib]).sum(axis=2)  # [hand or crib, throw, score]
    means = chances.dot(np.arange(chances.shape[-1], dtype=float))
    points = means[0] + means[1] if own_crib else means[0] - means[1]
    if pegging is not None:
        points += pegging
    nothing = [None] * len(points)
    wins, skunks, game_points = zip(*forecasts, strict=True) if forecasts else [nothing] * 3
    columns = zip(
        outcomes.throws,
        outcomes.keeps,
        *_spreads(chances, means, detail),
        nothing if pegging is None else _rounded(pegging),
        _rounded(points),
        wins,
        skunks,
        game_points,
        _by_starter(outcomes) if detail else nothing,
        strict=True,
    )
    return list(starmap(ThrowOption, columns))


def _rounded(values: Array) -> list[Any]:
    rounded: list[Any] = (values.round(PLACES) + 0.0).tolist()
    return rounded


def _spreads(chances: Array, means: Array, detail: bool) -> list[list[Spread]]:
    """[hand or crib, throw]"""
    _, throws, scores = chances.shape
    possible = chances > _IMPOSSIBLE
    lowest, highest = possible.argmax(axis=2), scores - 1 - possible[..., ::-1].argmax(axis=2)
    distributions = np.where(possible, chances, 0.0).tolist() if detail else [[None] * throws] * 2
    shows = zip(_rounded(means), lowest.tolist(), highest.tolist(), distributions, strict=True)
    return [list(map(Spread, *columns)) for columns in shows]


def _by_starter(outcomes: Outcomes) -> list[list[WithStarter]]:
    return [
        list(map(WithStarter, outcomes.unseen.cards, hands.tolist(), _rounded(cribs)))
        for hands, cribs in zip(outcomes.hands.sure_scores(), outcomes.cribs.means_by_starter(), strict=True)
    ]
