"""A review in a few figures, which are all that a rating needs."""

from dataclasses import dataclass
from typing import Annotated

from cribbage.games.review import PointsLost, Review
from cribbage.rules.variants import Rules
from cribbage.strategy.advice import rounded
from cribbage.strategy.expert.tables import has_tables


@dataclass(frozen=True)
class Skill:
    """A seat's review, in a few figures. `/v1/players/rate` takes a list of these."""

    decisions: Annotated[int, "How many real choices it had. One between equals is none."]
    best: Annotated[int, "How many of them have the verdict `best`."]
    points_lost: PointsLost
    win_probability_lost: Annotated[float | None, "The same. Null if no decision has such a figure."]
    rated_deals: Annotated[
        int, "The deals in which it chose, if `expert` judged two-player `six_card`, or 0."
    ]


def skill_of(reviewed: Review, rules: Rules) -> Skill:
    decisions = [decision for decision in reviewed.decisions if not decision.between_equals]
    chances_lost = [lost for decision in decisions if (lost := decision.win_probability_lost) is not None]
    is_rated = reviewed.level == "expert" and has_tables(rules)
    return Skill(
        decisions=len(decisions),
        best=sum(decision.verdict == "best" for decision in decisions),
        points_lost=reviewed.points_lost,
        win_probability_lost=rounded(sum(chances_lost)) if chances_lost else None,
        rated_deals=len({decision.deal for decision in reviewed.decisions}) if is_rated else 0,
    )
