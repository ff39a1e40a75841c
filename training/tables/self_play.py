"""The expert deals to itself, and notes who scored what in which order."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage.games.computers import chance_for, position_of
from cribbage.rules.events import Event
from cribbage.rules.game.history import History
from cribbage.rules.game.moves import Lay, Throw
from cribbage.rules.game.setup import Setup
from cribbage.rules.game.snapshot import Snapshot
from cribbage.rules.show import show_points
from cribbage.strategy.counting.rank_sets import Array, rank_sets
from cribbage.strategy.expert.search.play import foresee
from cribbage.strategy.expert.search.shares import by_the_book_alone
from cribbage.strategy.expert.search.throw import throw_options
from cribbage.strategy.expert.tables import DEALER, KEPT, ROLES, RULES, Needs, Tables
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.ranking import best_first

# A deal's steps: heels, then eight cards and at most four last cards, then the three shows.
STEPS = 16
THE_PLAY = slice(1, -3)


class Trial(NamedTuple):
    """A deal played for points or, given `needs`, for the win until a side is out."""

    seed: str
    needs: Needs | None = None
    foresee: bool = False  # whether to search even where the book needs no search


class Deals(NamedTuple):
    """One deal, or with a first axis added, many."""

    scored: Array  # [role, step]
    keeps: Array  # [role]
    suited: Array  # [role]: what a flush and nobs added to the hand
    overrated: Array  # [role, cards that the other held]: the net pegging foreseen, less what came; or NaN


def play_deal(tables: Tables, trial: Trial) -> Deals:
    """A seat's number is its role."""
    history = History.begin(Setup(RULES, ("expert", "expert"), trial.seed, (0, 0), dealer=DEALER))
    forecasts = {}
    while (game := history.game).number == 1:
        last, seat = game, game.to_act[0]
        position = _position(game, seat, trial.needs)
        if isinstance(position, ThrowPosition):
            history = history.after(Throw(seat, best_first(throw_options(tables, position), RULES)[0].throw))
            continue
        cards = position.legal_cards
        shares = {cards[0]: 1.0} if len(cards) == 1 else by_the_book_alone(tables.book, position)
        if len(cards) > 1 and (trial.foresee or not shares):
            options = foresee(tables, position).options
            best = best_first(options, RULES)[0]
            shares = {option.card: option.share for option in options if option.share} or {best.card: 1}
            forecasts[seat, position.play.left[1 - seat]] = best.expected_points, len(history.events)
        history = history.after(Lay(seat, chance_for(game, seat).weighted(shares)))

    overrated = np.full((len(ROLES), KEPT + 1), np.nan, dtype=np.float16)
    for (seat, they_held), (foreseen, since) in forecasts.items():
        overrated[seat, they_held] = foreseen - net_pegged(history.events[since:], seat)
    keeps = last.kept
    numbers = np.array([rank_sets(KEPT).number(keep) for keep in keeps], dtype=np.int16)
    suited = np.array([sum(show_points(keep, last.deal.starter)[3:]) for keep in keeps], dtype=np.int8)
    return Deals(_steps(history.events), numbers, suited, overrated)


def net_pegged(events: Sequence[Event], seat: int) -> int:
    return sum(event.points if event.seat == seat else -event.points for event in events if event.play)


def _steps(events: Sequence[Event]) -> Array:
    steps = [event for event in events if event.type in ("starter", "play", "last_card", "show", "crib")]
    scored = np.zeros((len(ROLES), STEPS), dtype=np.int8)
    for step, event in [*enumerate(steps[:-3]), *enumerate(steps[-3:], STEPS - 3)]:
        scored[event.seat, step] = event.points
    return scored


def _position(game: Snapshot, seat: int, needs: Needs | None) -> ThrowPosition | PlayPosition:
    """The game is at the start of the board, so that the deal is played out. The seat is told otherwise."""
    position = position_of(game, seat)
    if isinstance(position, ThrowPosition):
        return position._replace(needs=needs and (needs[seat], needs[1 - seat]))
    if needs is None:
        return position._replace(board=None)
    scores = tuple(
        RULES.target - need + pegged for need, pegged in zip(needs, game.board.scores, strict=True)
    )
    return position._replace(board=game.board._replace(scores=scores) if max(scores) < RULES.target else None)
