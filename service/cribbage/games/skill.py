"""A review in a few figures, which are all that a rating needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Annotated

from cribbage.games.decisions import Decision, PointsLost
from cribbage.strategy.rounding import rounded

# A skill that was saved before these were added rests on all its decisions.
ADDED_LATER = ("rated_decisions", "rated_best", "rated_points_lost")


@dataclass(frozen=True)
class Skill:
    """A seat's review, in a few figures. `/v1/players/rate` takes a list of these."""

    decisions: Annotated[int, "How many real choices it had. One between equals is none."]
    best: Annotated[int, "How many of them have the verdict `best`."]
    points_lost: PointsLost
    win_probability_lost: Annotated[float | None, "The same. Null if no decision has such a figure."]
    rated_deals: Annotated[
        int,
        "The deals in which all its choices are known, from its throw to the last card or the winning point. "
        "It is 0 unless `expert` judged two-player `six_card`.",
    ]
    rated_decisions: Annotated[int, "`decisions`, in the rated deals alone."]
    rated_best: Annotated[int, "`best`, in the rated deals alone."]
    rated_points_lost: Annotated[float, "`points_lost`, in the rated deals alone."]


def skill_of(decisions: Sequence[Decision], rated_deals: Sequence[Sequence[Decision]]) -> Skill:
    rated = list(chain.from_iterable(rated_deals))
    chances_lost = [
        each.win_probability_lost for each in _real(decisions) if each.win_probability_lost is not None
    ]
    return Skill(
        decisions=len(_real(decisions)),
        best=_best(decisions),
        points_lost=_points_lost(decisions),
        win_probability_lost=rounded(sum(chances_lost)) if chances_lost else None,
        rated_deals=len(rated_deals),
        rated_decisions=len(_real(rated)),
        rated_best=_best(rated),
        rated_points_lost=_points_lost(rated),
    )


def _real(decisions: Sequence[Decision]) -> list[Decision]:
    return [each for each in decisions if not each.between_equals]


def _best(decisions: Sequence[Decision]) -> int:
    return sum(each.verdict == "best" for each in _real(decisions))


def _points_lost(decisions: Sequence[Decision]) -> float:
    return rounded(sum(each.points_lost for each in decisions))
