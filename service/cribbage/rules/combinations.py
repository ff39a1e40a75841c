"""The ways to score."""

from typing import Literal, NamedTuple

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


class Combination(NamedTuple):
    kind: Kind
    cards: Cards
    points: int
