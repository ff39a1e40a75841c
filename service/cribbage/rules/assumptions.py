"""Guesses about what was left unwritten. One is reported only where another would change the result."""

from dataclasses import dataclass
from typing import Annotated, Literal

Guess = Literal[
    "starter_last",
    "suits_unknown",
    "gos_unwritten",
    "play_unfinished",
    "scores_differ",
    "hand_over_unplaced",
    "one_score",
    "no_effect",
    "seat_unknown",
]


@dataclass(frozen=True)
class Assumption:
    """A guess about what the request left unwritten."""

    code: Guess
    detail: Annotated[str, "The guess, and how to do without it."]

    def __str__(self) -> str:
        return f"Assumed: {self.detail}"


Assumptions = Annotated[
    tuple[Assumption, ...], "What was guessed, where another guess would change the result."
]

STARTER_LAST = Assumption(
    "starter_last",
    "The last card was taken as the starter, and another could score differently. Give starter to be sure.",
)
SUITS_UNKNOWN = Assumption(
    "suits_unknown",
    "Cards without suits were counted for no flush or nobs, and with suits they could score more.",
)
SUITS_AVERAGED = Assumption(
    "suits_unknown",
    "Cards without suits were counted for no flush, and for the average chance of nobs.",
)
SUITS_UNKNOWN_IN_THROW = Assumption(
    "suits_unknown",
    "The cards thrown could be several of the hand's, and the best were taken. Give their suits to be sure.",
)
GOS_UNWRITTEN = Assumption(
    "gos_unwritten",
    "A go that is not written would give another result. Write each one in, or give the seats.",
)
GOS_MENDED = Assumption(
    "gos_unwritten",
    "The play is legal only if some gos were left out or repeated. Write each go once, to be sure.",
)
PLAY_UNFINISHED = Assumption(
    "play_unfinished",
    "The play stops before its last card, so no hand was counted. Give the rest, or leave the play out.",
)
SCORES_DIFFER = Assumption(
    "scores_differ",
    "The scores do not follow from the deal before, and were taken as written. That deal may be miscounted.",
)
HAND_OVER_UNPLACED = Assumption(
    "hand_over_unplaced",
    "The transcript does not say when in its deal a computer took over, so none of that deal was reviewed.",
)
ONE_SCORE = Assumption(
    "one_score",
    "Only one score is given, so the choices were judged for points. Add both, as in Score: 21-17*.",
)
NOT_YOUR_TURN = Assumption(
    "no_effect",
    "The ? is not answered, since it is not your turn. Check who dealt, and the play.",
)
SEAT_UNKNOWN = Assumption(
    "seat_unknown",
    "You were taken to be the dealer or the first to count, and any third side to be out of the race. "
    "Give scores, seat and dealer to be sure.",
)
