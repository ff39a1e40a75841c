"""The expert's throw in a variant: the exact hand, a crib that a good player has thrown to, and the pegging.

The pegging is the mean of play-outs against hands that such a player keeps. It always plays for points.
"""

import numpy as np

from cribbage.rules.play import Play
from cribbage.strategy.advice import ThrowOption
from cribbage.strategy.counting.options import as_options
from cribbage.strategy.counting.outcomes import Outcomes
from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, rank_sets
from cribbage.strategy.expert.playouts.habits import habits_under
from cribbage.strategy.expert.playouts.play import play_out
from cribbage.strategy.expert.tables import DEALER, PONE, CountMachine
from cribbage.strategy.positions import PlayPosition, ThrowPosition

DEALS = 300


def throw_options(machine: CountMachine, position: ThrowPosition, detail: bool = False) -> list[ThrowOption]:
    role, habits = int(position.own_crib), habits_under(position.rules)
    outcomes = Outcomes(position.rules, position.hand, bias=habits.crib[1 - role], by_rank=False)
    theirs = habits.keeps[1 - role, :, : 4 * DEALS]
    is_possible = ((theirs[..., None] == np.arange(RANK_COUNT)).sum(axis=0) <= outcomes.unseen.by_rank).all(
        axis=1
    )
    keeps, places = np.unique(outcomes.hands.numbers, return_inverse=True)
    ours = rank_sets(position.rules.kept).ranks[:, keeps]
    pegging = mean_net_pegging(machine, position, ours, theirs[:, is_possible][:, :DEALS])
    return as_options(outcomes, position.own_crib, detail, pegging[places])


def mean_net_pegging(machine: CountMachine, position: ThrowPosition, ours: Array, theirs: Array) -> Array:
    """[keep], from `ours[card, keep]` and `theirs[card, deal]`. A seat's number is its role."""
    hands = [np.repeat(ours, theirs.shape[1], axis=1), np.tile(theirs, ours.shape[1])]
    role = int(position.own_crib)
    at_the_lead = PlayPosition(PONE, DEALER, (), Play.begin(position.rules, DEALER), (), None, None)
    pegs = play_out(machine, at_the_lead, hands[::-1] if role == DEALER else hands)
    net: Array = (pegs[role] - pegs[1 - role]).reshape(ours.shape[1], -1).mean(axis=1)
    return net
