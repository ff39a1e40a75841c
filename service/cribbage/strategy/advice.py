"""What advice looks like, and the one order in which options are ranked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from textwrap import wrap
from typing import Annotated, Literal, NamedTuple, TypeVar

from cribbage.rules.assumptions import Assumptions
from cribbage.rules.cards import Card, Cards
from cribbage.rules.variants import Rules
from cribbage.rules.wording import columns

PLACES = 10

# Few enough that in a game as good as decided the options tie, and something that still matters decides.
FORECAST_PLACES = 4

# Forecasts skip unlikely replies, so only a card that goes out at once may be called certain.
ALMOST_CERTAIN = 1 - 10**-FORECAST_PLACES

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
    "game_points",
    "win_chance",
    "skunks",
    "points",
    "too_close",
    "all_equal",
]


LevelUsed = Annotated[str, "The level that answered: `expert` or `standard`."]
RankedBy = Annotated[
    Objective, "What is ranked: `expected_points`, `win_probability` or `expected_game_points`."
]
WinProbability = Annotated[
    float | None, "Against an equal opponent, to four places; 1 only for a sure win. Null for `points`."
]
ExpectedSkunks = Annotated[
    float | None, "Ours less theirs, as for game points, with a double skunk as two. Null for `points`."
]
ExpectedGamePoints = Annotated[
    float | None, "Ours less theirs (with three players, their mean). Null unless that is the objective."
]

_TIES = (
    "Points are rounded to ten places and forecasts to four, and options that still tie are in card order."
)


@dataclass(frozen=True)
class Figure:
    """A number that a reason's text uses. A yes or no is 1 or 0."""

    name: Annotated[str, "As in the service's table of sentences."]
    value: float


@dataclass(frozen=True)
class Reason:
    """One thing that decides a choice. The manual says what `cards` and `value` are for each `code`."""

    code: ReasonCode
    text: Annotated[str, "The reason, in English."]
    cards: Annotated[Cards, "The cards or ranks that it speaks of."]
    value: Annotated[float | None, "Its chief figure."]
    figures: Annotated[tuple[Figure, ...], "`text` follows from `code`, `cards` and these alone."]


Reasons = Annotated[Sequence[Reason], "The most telling first. `explanation` is made from them."]


class Forecast(NamedTuple):
    """How the game will end."""

    win_probability: WinProbability = None
    expected_skunks: ExpectedSkunks = None
    expected_game_points: ExpectedGamePoints = None


@dataclass(frozen=True)
class Spread:
    """What a hand or crib may come to."""

    mean: float
    min: int
    max: int
    distribution: Annotated[
        list[float] | None, "The chance of each score from 0 to 29 (46 in `seven_card`). Needs `detail`."
    ]


@dataclass(frozen=True)
class WithStarter:
    """A throw's outcome with one starter."""

    starter: Annotated[Card, "An unseen card. It has no suit if one of its rank in the hand has none."]
    hand: Annotated[int, "The kept hand's score, without any point that hangs on an unknown suit."]
    crib: Annotated[float, "The crib's mean."]


@dataclass(frozen=True)
class ThrowOption:
    """One way to throw."""

    throw: Annotated[Cards, "For the crib."]
    keep: Annotated[Cards, "For the hand."]
    hand: Spread
    crib: Spread
    pegging: Annotated[float | None, "The keep's mean pegging, less the opponents'. Null for `standard`."]
    expected_points: Annotated[float, "The hand, plus or minus the crib, plus any `pegging`."]
    win_probability: WinProbability
    expected_skunks: ExpectedSkunks
    expected_game_points: ExpectedGamePoints
    by_starter: Annotated[list[WithStarter] | None, "Needs `detail`."]

    @property
    def cards(self) -> Cards:
        return self.throw


@dataclass(frozen=True)
class Reply:
    """An answer that would score."""

    rank: Annotated[Card, "Such as `5` or `T`."]
    points: Annotated[int, "What it would peg."]
    chance: Annotated[float, "That the next seat holds that rank, going by the cards seen and its gos."]


@dataclass(frozen=True)
class PlayOption:
    """One card that fits."""

    card: Card
    points: Annotated[int, "What it pegs at once."]
    expected_points: Annotated[
        float,
        "The pegging that the level foresees, less the opponents' (with three players, their mean).",
    ]
    win_probability: WinProbability = None
    expected_skunks: ExpectedSkunks = None
    expected_game_points: ExpectedGamePoints = None
    share: Annotated[
        float,
        "How often the level lays this card here. The shares add up to 1. "
        "Only the expert mixes, in two-player `six_card`.",
    ] = 0.0
    replies: Annotated[tuple[Reply, ...], "What the next seat could score with, the highest first."] = ()

    @property
    def cards(self) -> Cards:
        return (self.card,)


@dataclass(frozen=True)
class ThrowAdvice:
    """Every throw, ranked."""

    level: LevelUsed
    objective: RankedBy
    options: Annotated[list[ThrowOption], f"Best first. In `lowball`, fewer points are better. {_TIES}"]
    explanation: Annotated[str, "Why the best throw is best."]
    reasons: Reasons
    assumptions: Assumptions

    def __repr__(self) -> str:
        rows = [
            (" ".join(each.throw), " ".join(each.keep), f"{each.hand.mean:.2f}", f"{each.crib.mean:.2f}")
            for each in self.options
        ]
        return _in_words(self, [("Throw", "Keep", "Hand", "Crib"), *rows], "<<>>")


@dataclass(frozen=True)
class PlayAdvice:
    """Every legal card, ranked."""

    level: LevelUsed
    objective: RankedBy
    options: Annotated[
        list[PlayOption],
        "The card with the largest `share`, and then the others by their figures, best first. "
        f"Empty when the seat must say go. {_TIES}",
    ]
    explanation: Annotated[str, "Why the best card is best."]
    reasons: Reasons
    assumptions: Assumptions

    def __repr__(self) -> str:
        rows = [(str(each.card), str(each.points), f"{each.share:.0%}") for each in self.options]
        return _in_words(self, [("Card", "Pegs", "Share"), *rows], "<>>")


def _in_words(advice: ThrowAdvice | PlayAdvice, rows: list[tuple[str, ...]], sides: str) -> str:
    figures = [("Net", "" if advice.objective == "points" else "Wins")]
    for option in advice.options:
        wins = "" if option.win_probability is None else f"{option.win_probability:.1%}"
        figures.append((f"{option.expected_points:z.2f}", wins))
    table = columns([row + more for row, more in zip(rows, figures, strict=True)], sides + ">>")
    lines = table if advice.options else []
    return "\n".join([*lines, *wrap(advice.explanation, 79), *map(str, advice.assumptions)])


@dataclass(frozen=True)
class BoardOdds:
    """Who is likely to win."""

    win_probability: Annotated[tuple[float, ...], "By side, between experts."]
    skunk_probability: Annotated[tuple[float, ...], "By side: its chance of winning by a skunk or better."]
    expected_game_points: Annotated[tuple[float, ...], "By side: its game points, less its rivals' mean."]
    assumptions: Assumptions = ()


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


def rounded(value: float, places: int = PLACES) -> float:
    return round(value, places) + 0.0  # adding zero turns -0.0 into 0.0


def is_decided(option: Option) -> bool:
    """Whether the game is as good as won or lost, so that the chance of winning tells options apart badly."""
    return option.win_probability is not None and not DECIDED < option.win_probability < 1 - DECIDED
