"""The board's odds: every recorded deal, run from every position, from the end of the board backwards."""

import numpy as np

from cribbage.rules.variants import LONG_GAME
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.tables import DEALER, PEGS, PONE, Odds
from cribbage.training.tables.self_play import THE_PLAY, Deals

_SIZE = LONG_GAME + 1


def build_odds(deals: Deals) -> Odds:
    suit_points = np.bincount(deals.suited.ravel()) / deals.suited.size
    searches = np.isfinite(deals.overrated).sum(axis=(0, 1))
    overrating = (np.nansum(deals.overrated, axis=(0, 1), dtype=float) / np.maximum(searches, 1)).clip(0, 1)
    return Odds(
        _dealer_wins(deals.scored), _dealer_first(deals.scored[..., THE_PLAY]), suit_points, overrating
    )


def _dealer_wins(scored: Array) -> Array:
    totals = np.zeros((_SIZE, _SIZE))
    np.add.at(totals, (scored[:, DEALER].sum(axis=1), scored[:, PONE].sum(axis=1)), 1 / len(scored))
    wins = _out_first(scored, _SIZE) / len(scored)
    for both in range(2, 2 * _SIZE):  # every deal scores something, so it leads only to smaller sums
        for dealer in range(max(1, both - LONG_GAME), min(both, _SIZE)):
            pone = both - dealer
            next_deal = 1 - wins[pone:0:-1, dealer:0:-1].T
            wins[dealer, pone] += (totals[:dealer, :pone] * next_deal).sum()
    return wins.clip(0, 1)


def _dealer_first(pegged: Array) -> Array:
    reached = pegged.sum(axis=2)[..., None] >= PEGS
    both = reached[:, DEALER].T.astype(float) @ reached[:, PONE]
    alone = reached[:, DEALER].T.astype(float) @ ~reached[:, PONE]
    chances: Array = (_out_first(pegged, len(PEGS)) - alone + 0.5) / (both + 1)  # evens, where never seen
    chances[0] = 1  # out on heels, before the play begins
    return chances


def _out_first(scored: Array, size: int) -> Array:
    """[dealer's need, pone's need]: in how many deals the dealer gets there, and before the pone does."""
    needs = np.arange(size)
    after = scored.cumsum(axis=2)
    before = after - scored
    deals = np.zeros((size, size))
    for step in range(scored.shape[2]):
        arrives = (before[:, DEALER, step, None] < needs) & (needs <= after[:, DEALER, step, None])
        deals += arrives.T.astype(float) @ (after[:, PONE, step, None] < needs)
    return deals
