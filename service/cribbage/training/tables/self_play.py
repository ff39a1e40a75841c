"""The expert deals to itself, playing for points, and notes who scored what in which order."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage.games.computers import position_of
from cribbage.rules.events import Event
from cribbage.rules.game.game import Game
from cribbage.rules.game.moves import Lay, Throw
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import Setup
from cribbage.rules.show import show_points
from cribbage.strategy.advice import Option, best_first
from cribbage.strategy.counting.rank_sets import Array, rank_sets
from cribbage.strategy.expert.play import play_options
from cribbage.strategy.expert.tables import DEALER, KEPT, ROLES, RULES, Tables
from cribbage.strategy.expert.throw import throw_options
from cribbage.strategy.positions import ThrowPosition

# A deal's steps: heels, then eight cards and at most four last cards, then the three shows.
STEPS = 16
THE_PLAY = slice(1, -3)


class Deals(NamedTuple):
    """One deal, or with a first axis added, many."""

    scored: Array  # [role, step]
    keeps: Array  # [role]
    suited: Array  # [role]: what a flush and nobs added to the hand
    overrated: Array  # [role, cards that the other held]: the net pegging foreseen, less what came; or NaN


def play_deal(tables: Tables, seed: str) -> Deals:
    record = Record.begin(Setup(RULES, ("expert", "expert"), seed, (0, 0), dealer=DEALER))
    forecasts = {}
    while (game := record.game).number == 1:
        seat = game.to_act[0]
        cards = game.legal_cards(seat)
        if len(cards) > 1:
            best = _best_for_points(tables, game, seat)
            cards = best.cards
            if game.play:
                forecasts[seat, game.play.left[1 - seat]] = best.expected_points, len(record.events)
        record = record.after(Lay(seat, cards[0]) if game.play else Throw(seat, cards))
        last = game

    overrated = np.full((len(ROLES), KEPT + 1), np.nan, dtype=np.float16)
    for (seat, they_held), (foreseen, since) in forecasts.items():
        overrated[seat, they_held] = foreseen - net_pegged(record.events[since:], seat)
    keeps = last.kept
    numbers = np.array([rank_sets(KEPT).number(keep) for keep in keeps], dtype=np.int16)
    suited = np.array([sum(show_points(keep, last.deal.starter)[3:]) for keep in keeps], dtype=np.int8)
    return Deals(_steps(record.events), numbers, suited, overrated)


def net_pegged(events: Sequence[Event], seat: int) -> int:
    return sum(event.points if event.seat == seat else -event.points for event in events if event.play)


def _steps(events: Sequence[Event]) -> Array:
    steps = [event for event in events if event.type in ("starter", "play", "last_card", "show", "crib")]
    scored = np.zeros((len(ROLES), STEPS), dtype=np.int8)
    for step, event in [*enumerate(steps[:-3]), *enumerate(steps[-3:], STEPS - 3)]:
        scored[event.seat, step] = event.points
    return scored


def _best_for_points(tables: Tables, game: Game, seat: int) -> Option:
    position = position_of(game, seat)
    if isinstance(position, ThrowPosition):
        return best_first(throw_options(tables, position._replace(needs=None)), RULES)[0]
    return best_first(play_options(tables, position._replace(board=None)), RULES)[0]
