"""Holding a choice that was made against the options that there were."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from cribbage.rules.assumptions import SUITS_UNKNOWN_IN_THROW, Assumptions
from cribbage.rules.cards import Card, Cards, check_size
from cribbage.rules.errors import Fault, InvalidInput
from cribbage.rules.suits import left_after
from cribbage.rules.wording import listed
from cribbage.strategy.advice import Holding, Objective, Option, PlayOption, ThrowOption
from cribbage.strategy.advisor import (
    cards_with_reading,
    explanation,
    objective_for,
    ranked_throws,
    throw_assumptions,
)
from cribbage.strategy.coaching.cards import CardCoach
from cribbage.strategy.coaching.comparison import cost_in_words, in_points, in_skunks
from cribbage.strategy.coaching.sentences import sentence
from cribbage.strategy.coaching.throws import throw_reasons
from cribbage.strategy.expert.tables import has_tables
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.ranking import DECIDED, OneKind, are_equal, is_ahead, is_decided
from cribbage.strategy.reasons import Reason
from cribbage.strategy.rounding import ALMOST_CERTAIN, rounded

Verdict = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Cost = Annotated[
    str | None, "For a heading, such as `1.25 points`: the gap that `explanation` gives, if any."
]

# The least loss that earns each verdict after the first.
_FAULTS: tuple[Verdict, ...] = ("good", "inaccuracy", "mistake", "blunder")
_CHANCE_LOST = (0.005, 0.02, 0.05)
_POINTS_LOST = (0.3, 1, 2.5)
_SKUNKS_LOST = (0.05, 0.2, 0.4)

_COMPARISONS = ("skunks", "points", "too_close")


class Loss(NamedTuple):
    points: float
    win_probability: float | None
    game_points: float | None
    skunks: float | None


class Judgement(NamedTuple):
    objective: Objective
    chosen: Option
    best: Option
    lost: Loss
    verdict: Verdict
    reasons: list[Reason]
    between_equals: bool = False  # no option was better than another
    holdings: tuple[Holding, ...] = ()

    @property
    def cost(self) -> str | None:
        return None if self.verdict == "best" else cost_in_words(self.reasons)

    @property
    def explanation(self) -> str:
        is_throw = isinstance(self.chosen, ThrowOption)
        if self.verdict == "best" and self.reasons and self.reasons[0].code == "mixed":
            return explanation(sentence("was_from_the_book", self.chosen.cards), self.reasons)
        if self.verdict == "best":
            return explanation(sentence("was_best", self.chosen.cards, is_throw=is_throw), self.reasons)
        both = self.best.cards + self.chosen.cards
        return explanation(
            sentence("was_better", both, is_throw=is_throw, two_each=len(both) > 2), self.reasons
        )


@dataclass(frozen=True)
class Grade:
    """One throw against the best or, in a batch, its row's fault."""

    id: Annotated[str | None, "The row's `id`, as text. A failed row has it too."] = None
    rank: Annotated[int | None, "1 plus the number of better options. Null if the row has an error."] = None
    best: Annotated[Cards | None, "The best throw."] = None
    points_lost: Annotated[float | None, "May be negative when the expert is given the scores."] = None
    win_probability_lost: Annotated[float | None, "Null unless the expert is given the scores."] = None
    verdict: Annotated[Verdict | None, "As in a review."] = None
    cost: Cost = None
    explanation: Annotated[str | None, "The difference, in words. Null unless `explain`."] = None
    assumptions: Assumptions = ()
    error: Fault | None = None


def judge_throw(position: ThrowPosition, thrown: Cards, level: str) -> Judgement:
    options = ranked_throws(position, level)
    return _judge_among(position, options, _fitting(options, thrown)[0], level)


def _fitting(options: list[ThrowOption], thrown: Cards) -> list[ThrowOption]:
    """Written by rank, a throw may fit several options. The thrower gets the benefit of the doubt."""
    exact = [option for option in options if sorted(option.throw) == sorted(thrown)]
    return exact or [option for option in options if left_after(option.throw, thrown) is not None]


def _judge_among(
    position: ThrowPosition, options: list[ThrowOption], chosen: ThrowOption, level: str
) -> Judgement:
    if are_equal(chosen, options[0]):
        reasons = throw_reasons(position, chosen, _others(options, chosen))
        judged = _judged(position, level, chosen, options[0], reasons, "best")
        return judged._replace(between_equals=are_equal(chosen, options[-1]))
    return _judged(position, level, chosen, options[0], throw_reasons(position, options[0], [chosen]))


def judge_card(position: PlayPosition, card: Card, level: str) -> Judgement:
    options, holdings, reading = cards_with_reading(position, level)
    chosen = next(option for option in options if option.card == card)
    judged = _judge_card_among(position, options, chosen, level, CardCoach(position, reading))
    return judged._replace(holdings=holdings)


def _judge_card_among(
    position: PlayPosition, options: list[PlayOption], chosen: PlayOption, level: str, coach: CardCoach
) -> Judgement:
    goes_out = position.goes_out_with(chosen.card)
    best = chosen if goes_out and not position.rules.lowest_wins else options[0]
    if goes_out != position.goes_out_with(best.card):
        judged = _judged(position, level, chosen, best, coach.against(best, chosen, options))
        if chosen.win_probability == ALMOST_CERTAIN and not has_tables(position.rules):
            return judged._replace(verdict="good")
        is_harmless = judged.lost.win_probability == 0 and not judged.lost.game_points
        return judged if is_harmless else judged._replace(verdict="blunder")
    if is_ahead(chosen, best, position.rules) and not chosen.share:
        best = chosen  # the book would not lay it, but its figures are better still
    if are_equal(chosen, best):
        judged = _judged(position, level, chosen, best, coach.reasons_for(chosen, options), "best")
        return judged._replace(between_equals=_are_all_alike(position, options))
    if chosen.share:
        return _judged(position, level, chosen, chosen, [coach.mixed(chosen, options)], "best")
    return _judged(position, level, chosen, best, coach.against(best, chosen, options))


def grade_throw(position: ThrowPosition, thrown: Cards, level: str, explain: bool = False) -> Grade:
    """Raises InvalidInput unless the hand could have made that throw."""
    check_size(thrown, position.rules.thrown, "the throw", "/thrown")
    if left_after(position.hand, thrown) is None:
        raise InvalidInput("card_not_in_hand", f"The hand does not hold {listed(thrown)}.", "/thrown")
    options = ranked_throws(position, level)
    fitting = _fitting(options, thrown)
    chosen = fitting[0]
    in_doubt = all(card.suit for card in position.hand) and not are_equal(fitting[-1], chosen)
    judged = _judge_among(position, options, chosen, level)
    return Grade(
        rank=1 + [are_equal(option, chosen) for option in options].index(True),
        best=options[0].throw,
        points_lost=judged.lost.points,
        win_probability_lost=judged.lost.win_probability,
        verdict=judged.verdict,
        cost=judged.cost,
        explanation=judged.explanation if explain else None,
        assumptions=(*throw_assumptions(position, level), *([SUITS_UNKNOWN_IN_THROW] if in_doubt else [])),
    )


def _are_all_alike(position: PlayPosition, options: Sequence[PlayOption]) -> bool:
    ends_game = [position.goes_out_with(option.card) for option in options]
    return all(ends_game) if any(ends_game) else all(are_equal(options[0], each) for each in options)


def _others(options: Sequence[OneKind], chosen: OneKind) -> list[OneKind]:
    return [option for option in options if option is not chosen]


def _judged(
    position: ThrowPosition | PlayPosition,
    level: str,
    chosen: Option,
    best: Option,
    reasons: list[Reason],
    verdict: Verdict | None = None,
) -> Judgement:
    lost = _loss(position, chosen, best)
    if verdict is None:
        verdict, cost = _fault(position, chosen, best, lost, reasons)
        if cost and all(reason.code != cost.code for reason in reasons):
            reasons = [*(reason for reason in reasons if reason.code not in _COMPARISONS), cost]
    return Judgement(objective_for(position, level), chosen, best, lost, verdict, reasons)


def _loss(position: ThrowPosition | PlayPosition, chosen: Option, best: Option) -> Loss:
    def gap(ours: float | None, theirs: float | None) -> float | None:
        return None if ours is None or theirs is None else rounded(ours - theirs)

    return Loss(
        points=rounded(position.rules.point_worth * (best.expected_points - chosen.expected_points)),
        win_probability=gap(best.win_probability, chosen.win_probability),
        game_points=gap(best.expected_game_points, chosen.expected_game_points),
        skunks=gap(best.expected_skunks, chosen.expected_skunks),
    )


def _fault(
    position: ThrowPosition | PlayPosition, chosen: Option, best: Option, lost: Loss, reasons: list[Reason]
) -> tuple[Verdict, Reason | None]:
    """By what it cost in the objective. Where that ties, or is only a decided game's odds, by the rest.

    The reasons speak of the objective, so any other cost that earns the verdict comes with it.
    """
    if lost.game_points:
        # What turning a win into a loss costs, which puts game points on the scale of chances.
        swing = position.stakes.win * (1 + 1 / (position.rules.sides - 1))
        return _FAULTS[bisect_right(_CHANCE_LOST, lost.game_points / swing)], None
    if lost.win_probability is None:
        return _FAULTS[bisect_right(_POINTS_LOST, lost.points)], None
    if lost.win_probability and not (is_decided(best) and lost.win_probability < DECIDED):
        return _FAULTS[bisect_right(_CHANCE_LOST, lost.win_probability)], None
    hand_will_count = all(reason.code != "pegging_decides" for reason in reasons)
    for_points = bisect_right(_POINTS_LOST, lost.points) if hand_will_count else 0
    for_skunks = bisect_right(_SKUNKS_LOST, lost.skunks or 0)
    if not (for_points or for_skunks):
        return "good", None
    # Only what changes the result, or the game points, is a blunder.
    verdict = _FAULTS[min(max(for_points, for_skunks), _FAULTS.index("mistake"))]
    return verdict, (in_skunks if for_skunks >= for_points else in_points)(best, chosen)
