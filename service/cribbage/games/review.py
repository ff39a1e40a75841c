"""A seat's choices, each held against the best that it could have seen at the time."""

from typing import NamedTuple

from cribbage.games.computers import position_in
from cribbage.rules.cards import Card, Cards
from cribbage.rules.game.game import Game
from cribbage.rules.game.moves import HandOver, Lay, MoveType, Throw
from cribbage.rules.game.record import Record
from cribbage.rules.game.view import view_of
from cribbage.strategy.advice import Objective, Reason, rounded
from cribbage.strategy.advisor import level_for
from cribbage.strategy.grading import Verdict, judge_card, judge_throw
from cribbage.strategy.positions import ThrowPosition


class Decision(NamedTuple):
    deal: int
    type: MoveType
    objective: Objective
    hand: Cards
    own_crib: bool
    starter: Card | None
    series: Cards
    count: int  # type: ignore[assignment]
    scores: tuple[int, ...]
    dealer: int
    chosen: Cards
    best: Cards
    chosen_points: float
    best_points: float
    points_lost: float
    win_probability_lost: float | None
    game_points_lost: float | None
    skunks_lost: float | None
    verdict: Verdict
    between_equals: bool
    explanation: str
    reasons: list[Reason]


class Review(NamedTuple):
    level: str
    decisions: list[Decision]
    points_lost: float


def review(record: Record, seat: int, level: str, deal: int | None = None) -> Review:
    level = level_for(level, record.game.rules)
    decisions = []
    for game, move in record.turns():
        if isinstance(move, HandOver) and move.seat == seat:
            break  # the choices after that are not the person's
        is_choice = move.seat == seat and len(game.legal_cards(seat)) > 1
        if isinstance(move, Throw | Lay) and is_choice and deal in (None, game.number):
            decisions.append(_judge(game, move, level))
    return Review(level, decisions, rounded(sum(decision.points_lost for decision in decisions)))


def _judge(game: Game, move: Throw | Lay, level: str) -> Decision:
    view = view_of(game, move.seat)
    position = position_in(view, move.seat)
    if isinstance(position, ThrowPosition):
        judged = judge_throw(position, move.cards, level)
    else:
        judged = judge_card(position, move.cards[0], level)
    return Decision(
        deal=view.deal,
        type=move.type,
        objective=judged.objective,
        hand=view.hand,
        own_crib=view.sides[move.seat] == view.sides[view.dealer],
        starter=view.starter,
        series=view.series,
        count=view.count,
        scores=view.board.scores,
        dealer=view.dealer,
        chosen=judged.chosen.cards,
        best=judged.best.cards,
        chosen_points=judged.chosen.expected_points,
        best_points=judged.best.expected_points,
        points_lost=judged.lost.points,
        win_probability_lost=judged.lost.win_probability,
        game_points_lost=judged.lost.game_points,
        skunks_lost=judged.lost.skunks,
        verdict=judged.verdict,
        between_equals=judged.between_equals,
        explanation=judged.explanation,
        reasons=judged.reasons,
    )
