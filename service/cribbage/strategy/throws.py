"""Turning an outlook into ranked throws."""

import numpy as np

from cribbage.strategy.advice import PLACES, Spread, ThrowOption, WithStarter, best_first
from cribbage.strategy.outlook import SCORES, Outlook
from cribbage.strategy.rank_sets import Array

_IMPOSSIBLE = 1e-14  # below any real chance, above what subtracting weighted counts leaves behind


def rank_throws(
    outlook: Outlook, own_crib: bool, detail: bool, pegging: Array | None = None, wins: Array | None = None
) -> list[ThrowOption]:
    hand, crib = outlook.hand_chances().sum(axis=1), outlook.crib.sum(axis=1)
    points = (hand + crib if own_crib else hand - crib) @ SCORES + (0 if pegging is None else pegging)
    nothing = [None] * len(points)
    return best_first(
        map(
            ThrowOption,
            outlook.throws,
            outlook.keeps,
            _spreads(hand, detail),
            _spreads(crib, detail),
            nothing if pegging is None else _rounded(pegging),
            _rounded(points),
            nothing if wins is None else _rounded(wins),
            _by_starter(outlook) if detail else nothing,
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


def _by_starter(outlook: Outlook) -> list[list[WithStarter]]:
    return [
        list(map(WithStarter, outlook.starters, hands.tolist(), _rounded(cribs)))
        for hands, cribs in zip(outlook.hand, outlook.crib_means(), strict=True)
    ]
