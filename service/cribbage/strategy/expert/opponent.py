"""How we expect an opponent to peg: a soft choice of points now, less the danger that they leave."""

import numpy as np

from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.hands import ACTIONS, VALUE
from cribbage.strategy.expert.tables import CountMachine

TEMPERATURE = 0.3  # in points: a card this much worse is played 1/e as often
SHEDDING = 0.04  # the wish to be rid of a high card, in points for each pip
WINNING = 10  # what a card that wins the game is worth to them, in points


def appeal(
    machine: CountMachine, state: Array, ranks: Array, we_hold: Array, need: Array | None = None
) -> Array:
    """Weights for laying each of `ranks` on `state`. Zero where a rank does not fit, or is a pass."""
    cells = state * ACTIONS + ranks
    points, values = machine.points.take(cells), VALUE.take(ranks)
    danger = machine.danger.take(we_hold * machine.danger.shape[1] + machine.following.take(cells))
    worth = points + SHEDDING * values - danger
    if need is not None:
        worth += WINNING * (points >= need)
    weights: Array = np.exp(worth / TEMPERATURE) * (values <= machine.room.take(state))
    return weights
