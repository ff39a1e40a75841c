"""A game's past: its review, its summary and its transcript; and the review of one played elsewhere."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint

import cribbage
from cribbage.api.operation import Operation
from cribbage.api.routes.games import DEALT
from cribbage.api.routes.seat_access import as_seat, as_viewer
from cribbage.api.schemas import records
from cribbage.api.schemas import reviews as schemas
from cribbage.games.records import RecordReview
from cribbage.games.review import Review
from cribbage.games.summary import Summary
from cribbage.library.games import Transcript

blueprint = Blueprint("reviews", __name__)

_THROWS = ["0 2C 3D", "1 AH QS"]
_CARDS = ["1 4S", "0 JD", "1 7C", "0 KC", "1 8D", "0 5H", "1 9H", "0 5S"]
_PLAYED = {"after_one_deal": {"state": DEALT | {"moves": _THROWS + _CARDS}, "seat": 0}}


@blueprint.post("/v1/games/review")
@Operation(
    "Games",
    "Review a seat's choices",
    schemas.ReviewRequest,
    schemas.Review,
    {"one_throw": {"state": DEALT | {"moves": ["0 5H 5S"]}, "seat": 0}},
    refusals=(403,),
    costly=True,
)
def review_game(level: str, deal: int | None = None, **carried: Any) -> Review:
    """Holds each of a seat's throws and plays so far against the best, and says what it cost."""
    game, seat = as_seat(**carried)
    return game.review(seat, level, deal)


@blueprint.post("/v1/games/summary")
@Operation(
    "Games",
    "Sum a game up",
    schemas.ReviewRequest,
    schemas.Summary,
    _PLAYED,
    refusals=(403,),
    costly=True,
)
def summarize_game(level: str, deal: int | None = None, **carried: Any) -> Summary:
    """Says where each side's points came from, and weighs the viewer's luck against its skill."""
    game, seat = as_seat(**carried)
    return game.summary(seat, level, deal)


@blueprint.post("/v1/games/transcript")
@Operation(
    "Games",
    "Write a game out",
    schemas.TranscriptRequest,
    schemas.Transcript,
    _PLAYED,
    refusals=(403,),
)
def transcribe_game(from_event: int, names: Sequence[str] = (), **carried: Any) -> Transcript:
    """Gives the game as its viewer saw it, fit to paste into a forum."""
    game, seat = as_viewer(**carried)
    return game.transcript(seat, from_event, names)


@blueprint.post("/v1/records/review")
@Operation(
    "Advice",
    "Review a game played anywhere",
    records.RecordRequest,
    records.RecordReview,
    {
        "forum": {"text": "Pone (21): 3-4-6-Q (9-K)\nDealer (17*):\ncut: 2\n4 J Q 7 (31-2) 6 8 3 7 (24-1)"},
        "deals": {"deals": [{"dealer": 1, "hands": [list("346Q"), []], "thrown": [["9", "K"], []]}]},
    },
    costly=True,
)
def review_record(**record: Any) -> RecordReview:
    """Judges one seat's throws and cards in a written game, checks the play, and lists what was miscounted.

    The record may be partial. Each choice is judged on just what that seat could see at the time.
    """
    return cribbage.review_record(**record)
