"""Turning outcomes into ranked throws."""

import numpy as np

from cribbage.strategy.advice import PLACES, Spread, ThrowOption, WithStarter, best_first
from cribbage.strategy.counting.outcomes import SCORES, Outcomes
from cribbage.strategy.counting.rank_sets import Array

_IMPOSSIBLE = 1e-14  # below any real chance, above what subtracting weighted counts leaves behind


def rank_throws(
    outcomes: Outcomes, own_crib: bool, detail: bool, pegging: Array | None = None, wins: Array | None = None
) -> list[ThrowOption]:
    hand, crib = outcomes.hand.sum(axis=1), outcomes.crib.sum(axis=1)
    points = (hand + crib if own_crib else hand - crib) @ SCORES + (0 if pegging is None else pegging)
    nothing = [None] * len(points)
    return best_first(
        map(
            ThrowOption,
            outcomes.throws,
            outcomes.keeps,
            _spreads(hand, detail),
            _spreads(crib, detail),
            nothing if pegging is None else _rounded(pegging),
            _rounded(points),
            nothing if wins is None else _rounded(wins),
            _by_starter(outcomes) if detail else nothing,
        )
    )


def _rounded(values: Array) -> list[float]:
    rounded: list[float] = (values.round(PLACES) + 0.0).tolist()
    return rounded


def _spreads(chances: Array, detail: bool) -> list[Spread]:
    possible = chances > _IMPOSSIBLE
    lowest, highest = possible.argmax(axis=1), SCORES[-1] - possible[:, ::-1].argmax(axis=1)
    distributions = np.where(possible, chances, 0.0).tolist() if detail else [None] * len(chances)
    return list(map(Spread, _rounded(chances @ SCORES), lowest.tolist(), highest.tolist(), distributions))


def _by_starter(outcomes: Outcomes) -> list[list[WithStarter]]:
    return [
        list(map(WithStarter, outcomes.starters, hands.tolist(), _rounded(cribs)))
        for hands, cribs in zip(outcomes.hands.sure_scores(), outcomes.cribs.means_by_starter(), strict=True)
    ]
