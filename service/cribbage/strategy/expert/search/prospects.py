"""What a place on the board is worth after the show. Everything here is in needs: points still to go."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.tables import DEALER, MARGINS, PONE, Odds
from cribbage.strategy.expert.worth import extra_pay, margins


class Prospects(NamedTuple):
    """For this deal's dealer. A pone who goes out in the show does so first, and is left to `prize`."""

    prize: Array  # [measure, loser's need]: what a win pays
    after_show: Array  # [measure, dealer's need, pone's need]: zero where the pone is out


def prospects(odds: Odds, rules: Rules, stakes: Stakes, needs: tuple[int, ...]) -> Prospects:
    size = max(needs) + 1
    prize, after_show = _over_the_whole_board(odds, len(margins(rules)), stakes)
    return Prospects(prize[:, :size], after_show[:, :size, :size])


@lru_cache(maxsize=4)
def _over_the_whole_board(odds: Odds, kinds_of_win: int, stakes: Stakes) -> Prospects:
    extra = extra_pay(stakes)[:, :kinds_of_win]
    wins = odds.wins[:, :kinds_of_win]
    prize = extra @ (np.arange(wins.shape[-1]) >= MARGINS[:kinds_of_win, None])
    # The deal passes, so this deal's dealer is the next one's pone.
    after_show = np.tensordot(extra, wins[PONE] - wins[DEALER], 1).swapaxes(1, 2).copy()
    after_show[:, 0, :] = prize
    after_show[:, :, 0] = 0
    return Prospects(prize, after_show)
