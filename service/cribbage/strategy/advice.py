"""What advice looks like."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from cribbage.rules.assumptions import Assumptions
from cribbage.rules.cards import Card, Cards
from cribbage.strategy.printing import cards_in_words, throws_in_words
from cribbage.strategy.reasons import Reason, Reasons

Objective = Literal["points", "win", "game_points"]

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
    chance: Annotated[float, "That the next seat holds that rank, as in `holdings`."]


@dataclass(frozen=True)
class Holding:
    """The chance that another seat holds a rank."""

    seat: int
    rank: Annotated[Card, "Such as `5` or `T`."]
    chance: Annotated[float, "That it still holds at least one."]


Holdings = Annotated[
    tuple[Holding, ...],
    "Every rank, for each other seat that has cards. `expert` reads them from what good players keep, and "
    "from the cards laid so far. `standard` only counts the unseen cards that its gos leave possible.",
]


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
    our_pegs: Annotated[float, "What our side pegs from here on average, as far as the level looks."] = 0.0
    their_pegs: Annotated[float, "The same, for the opponents. It is `our_pegs` less `expected_points`."] = (
        0.0
    )
    we_peg_out: Annotated[
        float | None, "The chance that our side reaches the target in this play. Null for `points`."
    ] = None
    they_peg_out: Annotated[float | None, "The same, for any other side."] = None
    why_not: Annotated[
        tuple[Reason, ...], "Why it comes behind the first option. Empty for a card that is just as good."
    ] = ()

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
        return throws_in_words(self)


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
    holdings: Holdings
    assumptions: Assumptions

    def __repr__(self) -> str:
        return cards_in_words(self)


@dataclass(frozen=True)
class BoardOdds:
    """Who is likely to win."""

    win_probability: Annotated[tuple[float, ...], "By side, between experts."]
    skunk_probability: Annotated[tuple[float, ...], "By side: its chance of winning by a skunk or better."]
    expected_game_points: Annotated[tuple[float, ...], "By side: its game points, less its rivals' mean."]
    assumptions: Assumptions = ()


Option = ThrowOption | PlayOption
