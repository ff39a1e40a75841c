"""The end of the play, where each side holds at most one card and nobody has a choice."""

from typing import NamedTuple

import numpy as np

from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.hands import ACTIONS, PASS, VALUE
from cribbage.strategy.expert.tables import CountMachine


class LastCards(NamedTuple):
    ours: Array
    theirs: Array
    we_score_first: Array  # whoever does has all their points before the other has any


def peg_last_cards(
    machine: CountMachine, state: Array, our_rank: Array, their_rank: Array, our_turn: bool, passed: Array
) -> LastCards:
    """A side with no card has the rank `PASS`. `passed` is whether the last action was a pass."""
    room = machine.room.take(state)
    ours_fits, theirs_fits = VALUE.take(our_rank) <= room, VALUE.take(their_rank) <= room
    we_laid_last = passed == our_turn
    stuck = ~(ours_fits | theirs_fits)
    go = stuck & (state > 0)

    we_lead = (their_rank == PASS) | (~we_laid_last & (our_rank != PASS))
    we_lay_next = ours_fits if our_turn else (ours_fits & ~theirs_fits)
    we_lay_first = (stuck & we_lead) | we_lay_next
    first = np.where(we_lay_first, our_rank, their_rank)
    second = our_rank + their_rank - first

    # Multiplying by a mask is much quicker than np.where, and this is the search's hottest step.
    cells = (state * ~stuck) * ACTIONS + first
    state = machine.following.take(cells)
    second_fits = VALUE.take(second) <= machine.room.take(state)
    first_takes_go = ~second_fits & (state > 0)
    first_pegs = machine.points.take(cells) + first_takes_go
    cells = (state * second_fits) * ACTIONS + second
    second_takes_go = machine.following.take(cells) > 0
    second_pegs = machine.points.take(cells) + second_takes_go

    our_go = go & we_laid_last
    ours = (first_pegs * we_lay_first) + (second_pegs * ~we_lay_first) + our_go
    theirs = first_pegs + second_pegs + go - ours
    return LastCards(ours, theirs, our_go | (~go & we_lay_first))
