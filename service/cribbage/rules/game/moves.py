"""What a seat can do. `type` is each move's name in the API."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from cribbage.rules.cards import Card, Cards

MoveType = Literal["throw", "play", "claim", "resign", "hand_over"]


@dataclass(frozen=True, slots=True)
class Throw:
    type: ClassVar[MoveType] = "throw"
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Lay:
    """`points` is what a person who counts for themselves claims for the card. None is then nothing."""

    type: ClassVar[MoveType] = "play"
    seat: int
    card: Card
    points: int | None = None

    @property
    def cards(self) -> Cards:
        return (self.card,)


@dataclass(frozen=True, slots=True)
class Claim:
    """A person's count of the hand or crib that is up."""

    type: ClassVar[MoveType] = "claim"
    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Resign:
    type: ClassVar[MoveType] = "resign"
    seat: int


@dataclass(frozen=True, slots=True)
class HandOver:
    """A computer of that level takes the seat for good."""

    type: ClassVar[MoveType] = "hand_over"
    seat: int
    level: str


Move = Throw | Lay | Claim | Resign | HandOver
