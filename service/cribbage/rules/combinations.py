"""The ways to score."""

from dataclasses import dataclass
from typing import Annotated, Literal

from cribbage.rules.cards import Cards

Kind = Literal[
    "fifteen",
    "pair",
    "run",
    "flush",
    "nobs",
    "heels",
    "thirty_one",
    "go",
    "last_card",
    "three_for_last",
    "muggins",
]

SHORTEST_RUN = 3
HEELS = 2


@dataclass(frozen=True)
class Combination:
    """Cards that score together. In the play, two, three or four of a kind is one `pair`."""

    kind: Kind
    cards: Annotated[Cards, "The cards that make it."]
    points: Annotated[int, "What it scores."]
