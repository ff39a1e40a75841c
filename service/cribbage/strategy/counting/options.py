"""Turning outcomes into an option for each throw."""

import numpy as np

from cribbage.strategy.advice import PLACES, Forecast, Spread, ThrowOption, WithStarter
from cribbage.strategy.counting.outcomes import Outcomes
from cribbage.strategy.counting.rank_sets import Array

_IMPOSSIBLE = 1e-14  # below any real chance, above what subtracting weighted counts leaves behind


def as_options(
    outcomes: Outcomes,
    own_crib: bool,
    detail: bool,
    pegging: Array | None = None,
    forecasts: list[Forecast] | None = None,
) -> list[ThrowOption]:
    hand, crib = outcomes.hand.sum(axis=1), outcomes.crib.sum(axis=1)  # [throw, score]
    net = hand + crib if own_crib else hand - crib
    points = net @ np.arange(net.shape[1]) + (0 if pegging is None else pegging)
    nothing = [None] * len(points)
    wins, skunks, game_points = zip(*forecasts, strict=True) if forecasts else [nothing] * 3
    columns = zip(
        outcomes.throws,
        outcomes.keeps,
        _spreads(hand, detail),
        _spreads(crib, detail),
        nothing if pegging is None else _rounded(pegging),
        _rounded(points),
        wins,
        _by_starter(outcomes) if detail else nothing,
        skunks,
        game_points,
        strict=True,
    )
    return list(map(ThrowOption._make, columns))


def _rounded(values: Array) -> list[float]:
    rounded: list[float] = (values.round(PLACES) + 0.0).tolist()
    return rounded


def _spreads(chances: Array, detail: bool) -> list[Spread]:
    scores = np.arange(chances.shape[1])
    possible = chances > _IMPOSSIBLE
    lowest, highest = possible.argmax(axis=1), scores[-1] - possible[:, ::-1].argmax(axis=1)
    distributions = np.where(possible, chances, 0.0).tolist() if detail else [None] * len(chances)
    return list(map(Spread, _rounded(chances @ scores), lowest.tolist(), highest.tolist(), distributions))


def _by_starter(outcomes: Outcomes) -> list[list[WithStarter]]:
    return [
        list(map(WithStarter, outcomes.unseen.cards, hands.tolist(), _rounded(cribs)))
        for hands, cribs in zip(outcomes.hands.sure_scores(), outcomes.cribs.means_by_starter(), strict=True)
    ]
