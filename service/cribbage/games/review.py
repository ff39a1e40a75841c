"""A seat's choices, each held against the best that it could have seen at the time."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple, get_args

from cribbage.games.computers import position_of
from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards
from cribbage.rules.game.moves import HandOver, Lay, MoveType, Throw
from cribbage.rules.game.record import Record
from cribbage.rules.wording import counted
from cribbage.strategy.advice import Objective, Reason, rounded
from cribbage.strategy.grading import Verdict, judge_card, judge_throw
from cribbage.strategy.positions import PlayPosition, ThrowPosition

_COSTLIEST = 5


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
    win_probability: float | None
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

    def __repr__(self) -> str:
        return costliest_in_words(self.decisions)


class Choice(NamedTuple):
    """What a seat chose, and all that it could see. `board` is None if the scores are not known."""

    deal: int
    seat: int
    dealer: int
    board: Board | None
    position: ThrowPosition | PlayPosition
    cards: Cards


def review(record: Record, seat: int, level: str, deal: int | None = None) -> Review:
    return judge_choices(_choices(record, seat, deal), level)


def _choices(record: Record, seat: int, deal: int | None) -> Iterator[Choice]:
    for game, move in record.turns():
        if isinstance(move, HandOver) and move.seat == seat:
            return  # the choices after that are not the person's
        is_choice = move.seat == seat and len(game.legal_cards(seat)) > 1
        if isinstance(move, Throw | Lay) and is_choice and deal in (None, game.number):
            yield Choice(game.number, seat, game.dealer, game.board, position_of(game, seat), move.cards)


def judge_choices(choices: Iterable[Choice], level: str) -> Review:
    decisions = [_judge(choice, level) for choice in choices]
    return Review(level, decisions, rounded(sum(decision.points_lost for decision in decisions)))


def _judge(choice: Choice, level: str) -> Decision:
    position, rules = choice.position, choice.position.rules
    if isinstance(position, ThrowPosition):
        judged, play, starter = judge_throw(position, choice.cards, level), None, None
    else:
        judged, play, starter = judge_card(position, choice.cards[0], level), position.play, position.starter
    return Decision(
        deal=choice.deal,
        type=Lay.type if play else Throw.type,
        objective=judged.objective,
        hand=position.hand,
        own_crib=rules.side_of(choice.seat) == rules.side_of(choice.dealer),
        starter=starter,
        series=play.series if play else (),
        count=play.total if play else 0,
        scores=choice.board.scores if choice.board else (),
        dealer=choice.dealer,
        chosen=judged.chosen.cards,
        best=judged.best.cards,
        chosen_points=judged.chosen.expected_points,
        best_points=judged.best.expected_points,
        points_lost=judged.lost.points,
        win_probability=judged.chosen.win_probability,
        win_probability_lost=judged.lost.win_probability,
        game_points_lost=judged.lost.game_points,
        skunks_lost=judged.lost.skunks,
        verdict=judged.verdict,
        between_equals=judged.between_equals,
        explanation=judged.explanation,
        reasons=judged.reasons,
    )


def costliest_in_words(decisions: Sequence[Decision]) -> str:
    def cost(decision: Decision) -> tuple[float, ...]:
        gravity = get_args(Verdict).index(decision.verdict)
        return gravity, decision.win_probability_lost or 0, decision.points_lost

    choices = [decision for decision in decisions if not decision.between_equals]
    faults = sorted((each for each in choices if each.verdict != "best"), key=cost, reverse=True)
    lines = [f"{len(choices) - len(faults)} of {counted(len(choices), 'choice')} had the verdict best."]
    for each in faults[:_COSTLIEST]:
        when = f"after {' '.join(each.series)}" if each.series else "to lead"
        situation = f"holding {' '.join(each.hand)} {'to throw' if each.type == Throw.type else when}"
        lines.append(f"Deal {each.deal}, {situation}: {each.verdict}.")
        lines += wrap(each.explanation, 79, initial_indent="  ", subsequent_indent="  ")
    return "\n".join(lines)
