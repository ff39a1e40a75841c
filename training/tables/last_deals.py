"""How the odds near the end of the board move when both sides play for the win, and not for points.

The same cards are played both ways, so most of their luck cancels. Each pair counts for the positions near
the one that it was played from.
"""

from typing import NamedTuple

import numpy as np

from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.tables import DEALER, PONE, ROLES, Needs

FURTHEST = 24  # the largest need that is played from
_NEEDS = np.arange(2 * FURTHEST)  # and those that a deal counts for

_NEARNESS = 0.3  # a deal counts for needs within about this share of its own
_DOUBT = 300  # deals' worth of evidence that nothing moves


class LastDeals(NamedTuple):
    needs: Array  # [deal, role]
    for_the_win: Array  # [deal, role, step]: what was scored
    for_points: Array  # the same


def needs_for(number: int) -> Needs:
    """Small needs come up most, since there a single hole changes the play."""
    logs = np.random.RandomState(number).uniform(np.log(1), np.log(FURTHEST + 1), len(ROLES))
    return Needs(*np.exp(logs).astype(int).tolist())


def dealers_gain(wins: Array, deals: LastDeals) -> Array:
    """[dealer's need, pone's need], given `wins[role, dealer's need, pone's need]` from play for points."""
    distance = np.log(np.maximum(_NEEDS, 0.1) / deals.needs[..., None]) / _NEARNESS
    weights = np.exp(-(distance**2) / 2)  # [deal, role, need]
    gain = np.zeros(wins.shape[1:])
    for need in _NEEDS[1:]:
        counts_for = weights[:, DEALER, need, None] * weights[:, PONE]  # [deal, pone's need]
        moved = _dealer_wins(wins, deals.for_the_win, need) - _dealer_wins(wins, deals.for_points, need)
        gain[need, _NEEDS] = (counts_for * moved).sum(axis=0) / (counts_for.sum(axis=0) + _DOUBT)
    return gain


def _dealer_wins(wins: Array, scored: Array, need: int) -> Array:
    """[deal, pone's need]"""
    dealer, pone = scored[:, DEALER].cumsum(axis=1), scored[:, PONE].cumsum(axis=1)
    dealer_steps = (dealer < need).sum(axis=1, keepdims=True)  # until it is out, or all of them
    pone_steps = (pone[..., None] < _NEEDS).sum(axis=1)
    next_deal = wins[PONE, (_NEEDS - pone[:, -1:]).clip(0), (need - dealer[:, -1:]).clip(0)]
    won: Array = np.where(dealer_steps == pone_steps, next_deal, dealer_steps < pone_steps)
    return won
