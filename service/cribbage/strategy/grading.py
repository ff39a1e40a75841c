"""Holding a choice that was made against the options that there were."""

from typing import NamedTuple

from cribbage.rules.assumptions import SUITS_UNKNOWN_IN_THROW, Assumption
from cribbage.rules.cards import Cards, check_size
from cribbage.rules.english import listed
from cribbage.rules.errors import InvalidInput
from cribbage.rules.suits import left_after
from cribbage.rules.variants import Rules
from cribbage.strategy.advice import Option, are_equal, rounded
from cribbage.strategy.advisor import ranked_throws, throw_assumptions
from cribbage.strategy.positions import ThrowPosition


class Loss(NamedTuple):
    points: float
    win_probability: float | None


class Grade(NamedTuple):
    rank: int
    best: Cards
    points_lost: float
    win_probability_lost: float | None
    assumptions: tuple[Assumption, ...]


def loss(chosen: Option, best: Option, rules: Rules) -> Loss:
    points = rounded(rules.point_worth * (best.expected_points - chosen.expected_points))
    if best.win_probability is None or chosen.win_probability is None:
        return Loss(points, None)
    return Loss(points, rounded(best.win_probability - chosen.win_probability))


def grade_throw(position: ThrowPosition, thrown: Cards, level: str) -> Grade:
    """Raises InvalidInput unless the hand could have made that throw."""
    check_size(thrown, position.rules.thrown, "the throw", "/thrown")
    if left_after(position.hand, thrown) is None:
        raise InvalidInput("card_not_in_hand", f"The hand does not hold {listed(thrown)}.", "/thrown")
    options = ranked_throws(position, level)
    # Written by rank, a throw may fit several options. The thrower gets the benefit of the doubt.
    fitting = [option for option in options if sorted(option.throw) == sorted(thrown)]
    fitting = fitting or [option for option in options if left_after(option.throw, thrown) is not None]
    chosen = fitting[0]
    in_doubt = not are_equal(fitting[-1], chosen)
    lost = loss(chosen, options[0], position.rules)
    return Grade(
        rank=1 + [are_equal(option, chosen) for option in options].index(True),
        best=options[0].throw,
        points_lost=lost.points,
        win_probability_lost=lost.win_probability,
        assumptions=throw_assumptions(position) or ((SUITS_UNKNOWN_IN_THROW,) if in_doubt else ()),
    )
