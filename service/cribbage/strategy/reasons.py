"""What a reason looks like. `coaching` decides which to give."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from cribbage.rules.cards import Cards

PlayFigure = Literal["our_pegs", "their_pegs", "we_peg_out", "they_peg_out"]

ReasonCode = Literal[
    "wins_game",
    "loses_game",
    "avoids_losing",
    "only_card",
    "say_go",
    "pegs",
    PlayFigure,
    "holding",
    "replies",
    "hand",
    "crib",
    "pegging",
    "pegging_decides",
    "sure_hand",
    "mixed",
    "board",
    "skunk_line",
    "win_chance",
    "skunks",
    "points",
    "too_close",
    "all_equal",
]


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
