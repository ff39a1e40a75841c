"""The one order in which options are ranked."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from cribbage.rules.variants import Rules
from cribbage.strategy.advice import Option, PlayOption, ThrowOption

DECIDED = 0.005  # a chance, of winning or of losing, that is next to none

OneKind = TypeVar("OneKind", ThrowOption, PlayOption)


def measures(option: Option) -> tuple[float, float, float, float]:
    """Each decides only where those before it tie. One that the level does not forecast always ties."""
    return (
        option.expected_game_points or 0,
        option.win_probability or 0,
        option.expected_skunks or 0,
        option.expected_points,
    )


def merits(option: Option, rules: Rules) -> tuple[float, ...]:
    """The `measures`, turned so that more of each is better."""
    *forecasts, points = measures(option)
    return *forecasts, rules.point_worth * points


def best_first(options: Iterable[OneKind], rules: Rules) -> list[OneKind]:
    """Options arrive in card order, and the sort is stable, so that is how ties fall."""
    return sorted(options, key=partial(merits, rules=rules) if rules.lowest_wins else measures, reverse=True)


def is_ahead(first: Option, second: Option, rules: Rules) -> bool:
    return merits(first, rules) > merits(second, rules)


def are_equal(first: Option, second: Option) -> bool:
    return measures(first) == measures(second)


def is_decided(option: Option) -> bool:
    """Whether the game is as good as won or lost, so that the chance of winning tells options apart badly."""
    return option.win_probability is not None and not DECIDED < option.win_probability < 1 - DECIDED
