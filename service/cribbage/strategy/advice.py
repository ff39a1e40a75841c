"""What advice looks like, and the one order in which options are ranked."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeVar

from cribbage.rules.assumptions import Assumption
from cribbage.rules.cards import Card, Cards
from cribbage.rules.variants import Rules

PLACES = 10

Objective = Literal["points", "win"]


class Spread(NamedTuple):
    mean: float
    min: int
    max: int
    distribution: list[float] | None


class WithStarter(NamedTuple):
    starter: Card
    hand: int
    crib: float


class ThrowOption(NamedTuple):
    throw: Cards
    keep: Cards
    hand: Spread
    crib: Spread
    pegging: float | None
    expected_points: float
    win_probability: float | None
    by_starter: list[WithStarter] | None

    @property
    def cards(self) -> Cards:
        return self.throw


class PlayOption(NamedTuple):
    card: Card
    points: int
    expected_points: float
    win_probability: float | None

    @property
    def cards(self) -> Cards:
        return (self.card,)


class ThrowAdvice(NamedTuple):
    level: str
    objective: Objective
    options: list[ThrowOption]
    explanation: str
    assumptions: tuple[Assumption, ...]


class PlayAdvice(NamedTuple):
    level: str
    objective: Objective
    options: list[PlayOption]
    explanation: str
    assumptions: tuple[Assumption, ...]


class BoardOdds(NamedTuple):
    win_probability: tuple[float, float]
    assumptions: tuple[Assumption, ...] = ()


Option = ThrowOption | PlayOption
OneKind = TypeVar("OneKind", ThrowOption, PlayOption)


def worth(option: Option, rules: Rules) -> tuple[float, float]:
    return option.win_probability or 0, rules.point_worth * option.expected_points


def best_first(options: Iterable[OneKind], rules: Rules) -> list[OneKind]:
    """Options arrive in card order, and the sort is stable, so that is how ties fall."""
    return sorted(options, key=lambda option: worth(option, rules), reverse=True)


def are_equal(first: Option, second: Option) -> bool:
    return (first.win_probability, first.expected_points) == (second.win_probability, second.expected_points)


def rounded(value: float) -> float:
    return round(value, PLACES) + 0.0  # adding zero turns -0.0 into 0.0
