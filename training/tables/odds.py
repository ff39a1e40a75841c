"""The board's odds: every recorded deal, run from every position, from the end of the board backwards.

A deal is a list of who scored what in self-play. The result is each side's chance of a win, a skunk and a
double skunk. `last_deals` then corrects the chances of a win near the end of the board. The chances of a
skunk come from play for points.
"""

import numpy as np

from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.tables import DEALER, MARGINS, PONE, ROLES, RULES, SEARCH_PEGS, Odds
from training.tables.last_deals import LastDeals, dealers_gain
from training.tables.self_play import THE_PLAY, Deals

_SIZE = RULES.target + 1

# In whole games the favourite wins a little more often than these deals say, chiefly in the last two of them.
# This factor on the log of the odds was fitted to 8,000 games of `benchmarks.calibration`.
_SHARPENING = 1.04


def build_odds(deals: Deals, last_deals: LastDeals | None = None) -> Odds:
    suit_points = np.bincount(deals.suited.ravel()) / deals.suited.size
    searches = np.isfinite(deals.overrated).sum(axis=(0, 1))
    overrating = (np.nansum(deals.overrated, axis=(0, 1), dtype=float) / np.maximum(searches, 1)).clip(0, 1)
    wins = _wins(deals.scored, np.zeros((_SIZE, _SIZE)))
    if last_deals:
        wins = _in_order(_sharpened(_wins(deals.scored, dealers_gain(wins[:, 0], last_deals))))
    return Odds(wins, _dealer_first(deals.scored[..., THE_PLAY]), suit_points, overrating)


def _wins(scored: Array, gain: Array) -> Array:
    """[role, margin, dealer's need, pone's need], from `scored[deal, role, step]` and `dealers_gain`."""
    totals = np.zeros((_SIZE, _SIZE))  # [dealer's points, pone's points]: the chance of such a deal
    np.add.at(totals, (scored[:, DEALER].sum(axis=1), scored[:, PONE].sum(axis=1)), 1 / len(scored))
    wins = np.zeros((len(ROLES), len(MARGINS), _SIZE, _SIZE))
    dealer_out, pone_out = (_out_first(scored, role, _SIZE) / len(scored) for role in (DEALER, PONE))
    for index, margin in enumerate(MARGINS):
        # To leave the other needing `margin` is to get out first against one who needed that much less.
        wins[DEALER, index, :, margin:] = dealer_out[:, 1 : _SIZE - margin + 1]
        wins[PONE, index, margin:, :] = pone_out[:, 1 : _SIZE - margin + 1].T
    wins[DEALER, 0] += gain
    wins[PONE, 0] -= gain
    for both in range(2, 2 * _SIZE):  # every deal scores something, so it leads only to smaller sums
        for dealer in range(max(1, both - RULES.target), min(both, _SIZE)):
            pone = both - dealer
            next_deal = wins[::-1, :, pone:0:-1, dealer:0:-1]  # the roles swap
            wins[:, :, dealer, pone] += np.einsum("dp,rmpd->rm", totals[:dealer, :pone], next_deal)
    return wins.clip(0, 1)


def _sharpened(wins: Array) -> Array:
    chance = wins[DEALER, 0]
    wins[DEALER, 0] = chance**_SHARPENING / (chance**_SHARPENING + (1 - chance) ** _SHARPENING)
    return wins


def _in_order(wins: Array) -> Array:
    """The gains are noisy, so see that a point never hurts, and that no skunk is likelier than a win."""
    rising = wins[DEALER, 0, :0:-1, 1:]  # a view, in which the dealer's chance should rise along both axes
    above = np.maximum.accumulate(np.maximum.accumulate(rising, axis=0), axis=1)
    below = np.minimum.accumulate(np.minimum.accumulate(rising[::-1, ::-1], axis=0), axis=1)[::-1, ::-1]
    rising[:] = (above + below) / 2
    wins[PONE, 0, 1:, 1:] = 1 - wins[DEALER, 0, 1:, 1:]
    return np.minimum.accumulate(wins, axis=1)


def _dealer_first(pegged: Array) -> Array:
    reached = pegged.sum(axis=2)[..., None] >= SEARCH_PEGS  # [deal, role, need]
    both = reached[:, DEALER].T.astype(float) @ reached[:, PONE]
    alone = reached[:, DEALER].T.astype(float) @ ~reached[:, PONE]
    first = _out_first(pegged, DEALER, len(SEARCH_PEGS))
    chances: Array = (first - alone + 0.5) / (both + 1)  # evens, where never seen
    chances[0] = 1  # out on heels, before the play begins
    return chances


def _out_first(scored: Array, role: int, size: int) -> Array:
    """[that role's need, the other's need]: in how many deals it gets there, and before the other does."""
    needs = np.arange(size)
    after = scored.cumsum(axis=2)
    before = after - scored
    deals = np.zeros((size, size))
    for step in range(scored.shape[2]):
        arrives = (before[:, role, step, None] < needs) & (needs <= after[:, role, step, None])
        deals += arrives.T.astype(float) @ (after[:, 1 - role, step, None] < needs)
    return deals
