"""A seat's choices, each held against the best that it could have seen at the time."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import Annotated, get_args

from cribbage.games.choices import Choice
from cribbage.rules.cards import Card, Cards
from cribbage.rules.game.moves import Lay, Throw
from cribbage.rules.wording import counted
from cribbage.strategy.advice import Holding, RankedBy
from cribbage.strategy.coaching.sentences import written
from cribbage.strategy.grading import Cost, Verdict, judge_card, judge_throw
from cribbage.strategy.positions import ThrowPosition
from cribbage.strategy.reasons import Reasons

_COSTLIEST = 5


@dataclass(frozen=True)
class Decision:
    """One choice, judged on what the seat could see then."""

    deal: Annotated[int, "The deal, from 1."]
    type: Annotated[str, "`throw` or `play`."]
    objective: RankedBy
    hand: Annotated[Cards, "The cards held at the time."]
    own_crib: Annotated[bool, "Whether the seat's side had the crib."]
    starter: Annotated[Card | None, "Null for a throw."]
    series: Annotated[Cards, "The cards of the live count at the time."]
    count: Annotated[int, "The count before the card. 0 for a throw."]
    scores: Annotated[tuple[int, ...], "The board at the time. Empty in a record that gives no scores."]
    dealer: Annotated[int, "The dealer's seat."]
    chosen: Annotated[Cards, "What the seat threw or laid."]
    best: Annotated[Cards, "What the level would have."]
    chosen_points: Annotated[float, "The `expected_points` of what was chosen."]
    best_points: Annotated[float, "The same, of the best."]
    points_lost: Annotated[float, "May be negative, unless the objective is `points`."]
    win_probability: Annotated[float | None, "The chance after this choice. Null for the objective `points`."]
    win_probability_lost: Annotated[float | None, "Null for `points`; may be negative for `game_points`."]
    game_points_lost: Annotated[float | None, "Null unless the objective is `game_points`."]
    skunks_lost: Annotated[float | None, "The fall in `expected_skunks`. Null for the objective `points`."]
    verdict: Annotated[Verdict, "By what the choice cost."]
    cost: Cost
    between_equals: Annotated[bool, "True if every choice was as good as another, as with two kings."]
    explanation: Annotated[str, "The difference, in words."]
    reasons: Reasons
    holdings: Annotated[tuple[Holding, ...], "As in advice for a card. Empty for a throw."]


Decisions = Annotated[
    list[Decision], "In the order made. Turns with one legal card, or after a hand-over, are left out."
]
PointsLost = Annotated[float, "The sum over the decisions."]


def judge(choice: Choice, level: str) -> Decision:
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
        cost=judged.cost,
        between_equals=judged.between_equals,
        explanation=judged.explanation,
        reasons=judged.reasons,
        holdings=judged.holdings,
    )


def costliest_in_words(decisions: Sequence[Decision]) -> str:
    def cost(decision: Decision) -> tuple[float, ...]:
        gravity = get_args(Verdict).index(decision.verdict)
        return gravity, decision.win_probability_lost or 0, decision.points_lost

    choices = [decision for decision in decisions if not decision.between_equals]
    faults = sorted((each for each in choices if each.verdict != "best"), key=cost, reverse=True)
    lines = [f"{len(choices) - len(faults)} of {counted(len(choices), 'choice')} had the verdict best."]
    for each in faults[:_COSTLIEST]:
        when = f"after {written(each.series)}" if each.series else "to lead"
        situation = f"holding {written(each.hand)} {'to throw' if each.type == Throw.type else when}"
        lines.append(f"Deal {each.deal}, {situation}: {each.verdict}.")
        lines += wrap(each.explanation, 79, initial_indent="  ", subsequent_indent="  ")
    return "\n".join(lines)
