"""What advice looks like, and the one order in which options are ranked."""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import Literal, NamedTuple, TypeVar

from cribbage.rules.assumptions import Assumption
from cribbage.rules.cards import Card, Cards
from cribbage.rules.variants import Rules
from cribbage.rules.wording import columns

PLACES = 10

# Few enough that in a game as good as decided the options tie, and something that still matters decides.
FORECAST_PLACES = 4

DECIDED = 0.005  # a chance, of winning or of losing, that is next to none

Objective = Literal["points", "win", "game_points"]

ReasonCode = Literal[
    "wins_game",
    "loses_game",
    "avoids_losing",
    "only_card",
    "say_go",
    "pegs",
    "ends_count",
    "declines",
    "no_reply",
    "replies",
    "safer",
    "no_fifteen",
    "answer_ready",
    "trap",
    "saves_for_go",
    "hand",
    "crib",
    "pegging",
    "pegging_decides",
    "mixed",
    "board",
    "skunk_line",
    "going_out",
    "game_points",
    "win_chance",
    "skunks",
    "points",
    "too_close",
    "all_equal",
]


class Figure(NamedTuple):
    name: str
    value: float


class Reason(NamedTuple):
    """Make one with `coaching.sentences.reason`, which writes its text."""

    code: ReasonCode
    text: str
    cards: Cards = ()
    value: float | None = None
    figures: tuple[Figure, ...] = ()


class Forecast(NamedTuple):
    """How the game will end. Skunks and game points are ours less theirs, and a double skunk is two."""

    win_probability: float | None = None
    expected_skunks: float | None = None
    expected_game_points: float | None = None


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
    expected_skunks: float | None
    expected_game_points: float | None

    @property
    def cards(self) -> Cards:
        return self.throw


class Reply(NamedTuple):
    """An answer that would score, and the chance that the next seat holds that rank."""

    rank: Card
    points: int
    chance: float


class PlayOption(NamedTuple):
    """`replies` are filled in only for advice, since choosing a card does not need them."""

    card: Card
    points: int
    expected_points: float
    win_probability: float | None = None
    expected_skunks: float | None = None
    expected_game_points: float | None = None
    going_out: int = 0  # what `expected_points` allows for a side's going out, if that can happen
    always_goes_out: bool = False  # in every deal that was played out
    share: float = 0.0
    replies: tuple[Reply, ...] = ()

    @property
    def cards(self) -> Cards:
        return (self.card,)


class ThrowAdvice(NamedTuple):
    level: str
    objective: Objective
    options: list[ThrowOption]
    explanation: str
    assumptions: tuple[Assumption, ...] = ()
    reasons: Sequence[Reason] = ()

    def __repr__(self) -> str:
        rows = [
            (" ".join(each.throw), " ".join(each.keep), f"{each.hand.mean:.2f}", f"{each.crib.mean:.2f}")
            for each in self.options
        ]
        return _in_words(self, [("Throw", "Keep", "Hand", "Crib"), *rows], "<<>>")


class PlayAdvice(NamedTuple):
    level: str
    objective: Objective
    options: list[PlayOption]
    explanation: str
    assumptions: tuple[Assumption, ...] = ()
    reasons: Sequence[Reason] = ()

    def __repr__(self) -> str:
        rows = [(str(each.card), str(each.points), f"{each.share:.0%}") for each in self.options]
        return _in_words(self, [("Card", "Pegs", "Share"), *rows], "<>>")


def _in_words(advice: ThrowAdvice | PlayAdvice, rows: list[tuple[str, ...]], sides: str) -> str:
    figures = [("Net", "" if advice.objective == "points" else "Wins")]
    for option in advice.options:
        wins = "" if option.win_probability is None else f"{option.win_probability:.1%}"
        figures.append((f"{option.expected_points:z.2f}", wins))
    table = columns([row + more for row, more in zip(rows, figures, strict=True)], sides + ">>")
    return "\n".join(
        [*table * bool(advice.options), *wrap(advice.explanation, 79), *map(str, advice.assumptions)]
    )


class BoardOdds(NamedTuple):
    """Each is by side."""

    win_probability: tuple[float, float]
    skunk_probability: tuple[float, float]
    expected_game_points: tuple[float, float]
    assumptions: tuple[Assumption, ...] = ()


Option = ThrowOption | PlayOption
OneKind = TypeVar("OneKind", ThrowOption, PlayOption)


def measures(option: Option) -> tuple[float, float, float, float]:
    """Each decides only where those before it tie. One that the level does not forecast always ties."""
    return (
        option.expected_game_points or 0,
        option.win_probability or 0,
        option.expected_skunks or 0,
        option.expected_points,
    )


def best_first(options: Iterable[OneKind], rules: Rules) -> list[OneKind]:
    """Options arrive in card order, and the sort is stable, so that is how ties fall."""
    return sorted(options, key=measures, reverse=not rules.lowest_wins)


def is_ahead(first: Option, second: Option, rules: Rules) -> bool:
    return not are_equal(first, second) and (measures(first) > measures(second)) != rules.lowest_wins


def are_equal(first: Option, second: Option) -> bool:
    return measures(first) == measures(second)


def rounded(value: float, places: int = PLACES) -> float:
    return round(value, places) + 0.0  # adding zero turns -0.0 into 0.0


def is_decided(option: Option) -> bool:
    """Whether the game is as good as won or lost, so that the chance of winning tells options apart badly."""
    return option.win_probability is not None and not DECIDED < option.win_probability < 1 - DECIDED
