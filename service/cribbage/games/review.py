"""A seat's choices, each held against the best that it could have seen at the time."""

from typing import NamedTuple

from cribbage.games.hint import hint
from cribbage.games.steps import Steps
from cribbage.rules.cards import Cards, in_order
from cribbage.rules.game.game import Move, MoveType
from cribbage.rules.game.record import Record
from cribbage.strategy.advice import Objective, rounded
from cribbage.strategy.advisor import level_for
from cribbage.strategy.explain import explain_choice
from cribbage.strategy.grading import loss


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
    setup = record.game.setup
    decisions = []
    then = Record.replay(setup)
    for move in record.moves:
        if move.seat == seat and deal in (None, then.game.number) and len(then.game.legal_cards(seat)) > 1:
            decisions.append(_judge(then, move, level))
            yield
        then = then.after(move)
    lost = rounded(sum(decision.points_lost for decision in decisions))
    return Review(level_for(level, setup.players), decisions, lost)


def _judge(then: Record, move: Move, level: str) -> Decision:
    _, throw, play = hint(then, move.seat, level)
    advice = throw or play
    assert advice is not None
    best = advice.options[0]
    chosen = next(option for option in advice.options if option.cards == in_order(move.cards))
    lost = loss(chosen, best)
    game = then.game
    return Decision(
        deal=game.number,
        type=move.type,
        objective=advice.objective,
        hand=game.hands[move.seat],
        series=game.play.series if game.play else (),
        scores=game.board.scores,
        dealer=game.dealer,
        chosen=chosen.cards,
        best=best.cards,
        points_lost=lost.points,
        win_probability_lost=lost.win_probability,
        explanation=explain_choice(chosen, best),
    )
