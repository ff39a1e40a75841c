"""What a seat can do. `type` is each move's name in the API."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from cribbage.rules.cards import Card, Cards

MoveType = Literal["throw", "play"]


@dataclass(frozen=True, slots=True)
class Throw:
    type: ClassVar[MoveType] = "throw"
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Lay:
    type: ClassVar[MoveType] = "play"
    seat: int
    card: Card

    @property
    def cards(self) -> Cards:
        return (self.card,)


Move = Throw | Lay
