"""The expert deals to itself, playing for points, and notes who scored what in which order."""

from typing import NamedTuple

import numpy as np

from cribbage.rules.cards import without
from cribbage.rules.game import Move
from cribbage.rules.record import Record
from cribbage.rules.seating import KEPT
from cribbage.rules.setup import Setup
from cribbage.rules.show import show_points
from cribbage.rules.view import see
from cribbage.strategy.expert.play import play_options
from cribbage.strategy.expert.tables import DEALER, ROLES, Tables
from cribbage.strategy.expert.throw import throw_options
from cribbage.strategy.positions import ThrowPosition
from cribbage.strategy.rank_sets import Array, rank_sets
from cribbage.table.seats import position_of

# A deal's steps: heels, then eight cards and at most four last cards, then the three shows.
STEPS = 16
THE_PLAY = slice(1, -3)


class Deals(NamedTuple):
    """One deal, or with a first axis added, many."""

    scored: Array  # [role, step]
    keeps: Array  # [role]
    suited: Array  # [role]: what a flush and nobs added to the hand


def play_deal(tables: Tables, seed: str) -> Deals:
    record = Record.replay(Setup(2, ("expert", "expert"), seed, (0, 0), dealer=DEALER))
    while (game := record.game).number == 1:
        record = record.after(_move_for_points(tables, record, game.to_act[0]))
        last = game
    events = [
        event for event in record.events if event.type in ("starter", "play", "last_card", "show", "crib")
    ]
    scored = np.zeros((len(ROLES), STEPS), dtype=np.int8)
    for step, event in [*enumerate(events[:-3]), *enumerate(events[-3:], STEPS - 3)]:
        scored[event.seat, step] = event.points
    keeps = list(map(without, last.deal.hands, last.thrown))
    suited = [sum(show_points(keep, last.deal.starter)[3:]) for keep in keeps]
    return Deals(
        scored, np.array(list(map(rank_sets(KEPT).number, keeps)), np.int16), np.array(suited, np.int8)
    )


def _move_for_points(tables: Tables, record: Record, seat: int) -> Move:
    view, _ = see(record, seat)
    if len(view.legal_cards) == 1:
        return Move("play", seat, view.legal_cards)
    position = position_of(view)
    if isinstance(position, ThrowPosition):
        return Move("throw", seat, throw_options(tables, position._replace(needs=None))[0].cards)
    return Move("play", seat, play_options(tables, position._replace(board=None))[0].cards)
