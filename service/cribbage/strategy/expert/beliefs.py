"""What the opponent may hold, given what good players keep and what this one has done."""

from typing import NamedTuple

import numpy as np

from cribbage.strategy.counting.rank_sets import Array, rank_sets, unseen_ranks
from cribbage.strategy.expert.hands import AFTER, CHOICES, FIRST_OF_SIZE, NOT_HELD, VALUE
from cribbage.strategy.expert.opponent import appeal
from cribbage.strategy.expert.tables import KEPT, CountMachine, Habits
from cribbage.strategy.positions import PlayPosition

# Added to the chance of every card laid, so that a surprise never rules out the true hand.
SURPRISE = 0.2

# Before they have laid a card, the least likely third of hands add up to about this, and are left out.
NEGLECTED = 0.02


class Beliefs(NamedTuple):
    """A row for each hand that they may have kept: its ranks, what is left of it, and its chance."""

    keep: Array
    hand: Array
    chance: Array


def before_the_play(habits: Habits, role: int, unseen: list[int]) -> Beliefs:
    return _among_unseen(_every_keep(habits, role), KEPT, unseen)


def read_opponent(machine: CountMachine, habits: Habits, position: PlayPosition) -> tuple[Beliefs, int]:
    """The beliefs now, and the state of the count."""
    opponent = 1 - position.seat
    beliefs = _every_keep(habits, int(opponent == position.dealer))
    state = 0
    for before, (seat, card), after in position.play.steps(position.dealer):
        if seat == opponent and card:
            beliefs = _after_card(machine, beliefs, state, card.rank, before.left[position.seat])
        elif seat == opponent:
            beliefs = _only(beliefs, VALUE[CHOICES[0, beliefs.hand]] > machine.room[state])
        state = machine.state_after(state, card, after)
    return _among_unseen(beliefs, position.play.left[opponent], unseen_ranks(position.seen)), state


def _every_keep(habits: Habits, role: int) -> Beliefs:
    keeps = np.arange(len(rank_sets(KEPT)))
    return Beliefs(keeps, FIRST_OF_SIZE[KEPT] + keeps, habits.kept[role])


def _after_card(machine: CountMachine, beliefs: Beliefs, state: int, rank: int, we_hold: int) -> Beliefs:
    keep, hand, chance = _only(beliefs, AFTER[beliefs.hand, rank] != NOT_HELD)
    weights = appeal(machine, np.array(state), np.arange(len(VALUE)), np.array(we_hold))
    likelihood = weights[rank] / weights[CHOICES[:, hand]].sum(axis=0)
    return Beliefs(keep, AFTER[hand, rank], chance * (likelihood + SURPRISE))


def _among_unseen(beliefs: Beliefs, held: int, unseen: list[int]) -> Beliefs:
    ways = rank_sets(held).ways(np.array(unseen))[beliefs.hand - FIRST_OF_SIZE[held]]
    weights = beliefs.chance * ways
    if held == KEPT:
        ascending = np.sort(weights)
        weights *= weights >= ascending[np.searchsorted(ascending.cumsum(), NEGLECTED * weights.sum())]
    return _only(beliefs._replace(chance=weights / weights.sum()), weights > 0)


def _only(beliefs: Beliefs, possible: Array) -> Beliefs:
    return Beliefs(*(column[possible] for column in beliefs))
