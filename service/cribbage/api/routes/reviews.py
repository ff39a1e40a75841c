"""A game's past: its review, its summary and its transcript."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint

from cribbage.api.fields import Text, Whole, about
from cribbage.api.operation import Operation
from cribbage.api.routes.common import by_seat
from cribbage.api.routes.games import EXAMPLE_STATE, HintRequest, SeatRequest, host
from cribbage.games.review import Review
from cribbage.games.summary import Summary
from cribbage.library.games import Transcript
from cribbage.library.hosting import SentGame
from cribbage.notation.transcript import LONGEST_NAME

blueprint = Blueprint("reviews", __name__)

_THROWS = ["0 2C 3D", "1 AH QS"]
_CARDS = ["1 4S", "0 JD", "1 7C", "0 KC", "1 8D", "0 5H", "1 9H", "0 5S"]
_PLAYED = {"after_one_deal": {"state": EXAMPLE_STATE | {"moves": _THROWS + _CARDS}, "seat": 0}}


class ReviewRequest(HintRequest):
    """A game and the seat to look back on."""

    deal = Whole(metadata=about("Just one deal, from 1. By default, every deal so far.", minimum=1))


@blueprint.post("/v1/games/review")
@Operation(
    "Games",
    "Review a seat's choices",
    ReviewRequest,
    {"one_throw": {"state": EXAMPLE_STATE | {"moves": ["0 5H 5S"]}, "seat": 0}},
    refusals=(403,),
    costly=True,
)
def review_game(level: str = "expert", deal: int | None = None, **sent: Any) -> Review:
    """Holds each of a seat's throws and plays so far against the best, and says what it cost.

    Its `deals` hold only the cards that this seat has seen, even once the game is over.
    """
    game, seat = host().as_seat(SentGame(**sent))
    return game.review(seat, level, deal)


@blueprint.post("/v1/games/summary")
@Operation(
    "Games",
    "Sum a game up",
    ReviewRequest,
    _PLAYED,
    refusals=(403,),
    costly=True,
)
def summarize_game(level: str = "expert", deal: int | None = None, **sent: Any) -> Summary:
    """Says where each side's points came from, and weighs the viewer's luck against its skill."""
    game, seat = host().as_seat(SentGame(**sent))
    return game.summary(seat, level, deal)


class TranscriptRequest(SeatRequest):
    """A game and a viewer. With no seat, a spectator."""

    from_event = Whole(metadata=about("Begin with the deal that has this event.", minimum=0))
    names = by_seat(
        f"The players' names, by seat, each of at most {LONGEST_NAME} characters. By default, `me` and "
        "`opponent` for one of two players, and otherwise `seat 0` and so on.",
        Text(),
    )


@blueprint.post("/v1/games/transcript")
@Operation(
    "Games",
    "Write a game out",
    TranscriptRequest,
    _PLAYED,
    refusals=(403,),
)
def transcribe_game(from_event: int = 0, names: Sequence[str] = (), **sent: Any) -> Transcript:
    """Gives the game as its viewer saw it, fit to paste into a forum."""
    game, seat = host().as_viewer(SentGame(**sent))
    return game.transcript(seat, from_event, names)
