"""How we expect an opponent to peg: by the book, or a soft choice of points less the danger left.

Their first two cards follow the blend that the book was learnt against. After those, or once a side needs
`beliefs.PEGGING_OUT` or less, they follow the *model*, which is `appeal`: points now, less the likely reply,
plus something for the go, with a slight wish to shed high cards. The model takes a card that wins the game,
and avoids one that may let us out.
"""

import numpy as np

from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.hands import ACTIONS, VALUE
from cribbage.strategy.expert.tables import CountMachine

TEMPERATURE = 0.3  # in points: a card this much worse is played 1/e as often
SHEDDING = 0.04  # the wish to be rid of a high card, in points for each pip
WINNING = 10  # what a card that wins the game is worth to them, in points


def appeal(
    machine: CountMachine,
    state: Array,
    ranks: Array,
    we_hold: Array,
    their_need: Array | None = None,
    our_need: Array | None = None,
) -> Array:
    """Weights for laying each of `ranks` on `state`. Zero where a rank does not fit, or is a pass."""
    cells = state * ACTIONS + ranks
    points, values, following = machine.points.take(cells), VALUE.take(ranks), machine.following.take(cells)
    worth = points + SHEDDING * values - machine.danger.take(we_hold * len(machine.room) + following)
    wins = their_need is not None and points >= their_need
    if their_need is not None:
        worth += WINNING * wins
    if our_need is not None:
        worth -= WINNING * np.where(wins, 0, machine.chance_of_pegging(our_need, following, we_hold))
    weights: Array = np.exp(worth / TEMPERATURE) * (values <= machine.room.take(state))
    return weights


def appeal_under(
    lowest_wins: bool, machine: CountMachine, state: Array, ranks: Array, we_hold: Array
) -> Array:
    """The same under any rules. The machine knows of no larger hand than six-card's, which is near enough."""
    we_hold = np.minimum(we_hold, len(machine.danger) - 1)
    if not lowest_wins:
        return appeal(machine, state, ranks, we_hold)
    cells = state * ACTIONS + ranks
    points, values, following = machine.points.take(cells), VALUE.take(ranks), machine.following.take(cells)
    # A reply that scores is made only when there is no other, and a go is a point against them.
    forced = machine.danger.take(we_hold * len(machine.room) + following) / np.maximum(we_hold, 1)
    cost = points + SHEDDING * values - forced
    weights: Array = np.exp(-cost / TEMPERATURE) * (values <= machine.room.take(state))
    return weights
