"""A seat's choices, each held against the best that it could have seen at the time."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage.games.computers import position_of
from cribbage.games.steps import Steps
from cribbage.rules.cards import Cards, in_order
from cribbage.rules.game.game import Game
from cribbage.rules.game.moves import HandOver, Lay, MoveType, Throw
from cribbage.rules.game.record import Record
from cribbage.strategy.advice import Objective, Option, rounded
from cribbage.strategy.advisor import level_for, ranked_cards, ranked_throws
from cribbage.strategy.explain import explain_choice
from cribbage.strategy.grading import loss
from cribbage.strategy.positions import ThrowPosition


class Decision(NamedTuple):
    deal: int
    type: MoveType
    objective: Objective
    hand: Cards
    series: Cards
    scores: tuple[int, ...]
    dealer: int
    chosen: Cards
    best: Cards
    points_lost: float
    win_probability_lost: float | None
    explanation: str


class Review(NamedTuple):
    level: str
    decisions: list[Decision]
    points_lost: float


def review(record: Record, seat: int, level: str, deal: int | None = None) -> Steps[Review]:
    level = level_for(level, record.game.rules)
    decisions = []
    for game, move in record.turns():
        if isinstance(move, HandOver) and move.seat == seat:
            break  # the choices after that are not the person's
        is_choice = move.seat == seat and len(game.legal_cards(seat)) > 1
        if isinstance(move, Throw | Lay) and is_choice and deal in (None, game.number):
            decisions.append(_judge(game, move, level))
            yield
    return Review(level, decisions, rounded(sum(decision.points_lost for decision in decisions)))


def _judge(game: Game, move: Throw | Lay, level: str) -> Decision:
    position = position_of(game, move.seat)
    options: Sequence[Option] = (
        ranked_throws(position, level)
        if isinstance(position, ThrowPosition)
        else ranked_cards(position, level)
    )
    best = options[0]
    chosen = next(option for option in options if option.cards == in_order(move.cards))
    lost = loss(chosen, best, game.rules)
    return Decision(
        deal=game.number,
        type=move.type,
        objective="points" if lost.win_probability is None else "win",
        hand=position.hand,
        series=game.play.series if game.play else (),
        scores=game.board.scores,
        dealer=game.dealer,
        chosen=chosen.cards,
        best=best.cards,
        points_lost=lost.points,
        win_probability_lost=lost.win_probability,
        explanation=explain_choice(chosen, best, game.rules),
    )
