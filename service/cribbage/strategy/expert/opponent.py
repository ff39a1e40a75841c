"""How we expect an opponent to peg: a soft choice of points now, less the danger that they leave."""

import numpy as np

from cribbage.strategy.expert.hands import ACTIONS, VALUE
from cribbage.strategy.expert.tables import Counts
from cribbage.strategy.rank_sets import Array

TEMPERATURE = 0.3  # in points: a card this much worse is played 1/e as often
SHEDDING = 0.04  # the wish to be rid of a high card, in points for each pip
WINNING = 10  # what a card that wins the game is worth to them, in points


def appeal(counts: Counts, state: Array, ranks: Array, we_hold: Array, need: Array | None = None) -> Array:
    """Weights for laying each of `ranks` on `state`. Zero where a rank does not fit, or is a pass."""
    cells = state * ACTIONS + ranks
    points, values = counts.points.take(cells), VALUE.take(ranks)
    danger = counts.danger.take(we_hold * counts.danger.shape[1] + counts.following.take(cells))
    worth = points + SHEDDING * values - danger
    if need is not None:
        worth += WINNING * (points >= need)
    weights: Array = np.exp(worth / TEMPERATURE) * (values <= counts.room.take(state))
    return weights
