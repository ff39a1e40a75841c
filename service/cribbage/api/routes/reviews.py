"""A game's past: its review, its summary and its transcript."""

from types import SimpleNamespace
from typing import Any

from flask import Blueprint

from cribbage.api.operation import Operation
from cribbage.api.routes.games import DEALT
from cribbage.api.routes.seat_access import OpenedGame
from cribbage.api.schemas import reviews as schemas
from cribbage.games.review import Review, review
from cribbage.games.summary import Summary, summarise
from cribbage.notation.transcript import transcript
from cribbage.rules.game.view import deals_seen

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
def review_game(level: str, deal: int | None = None, **game: Any) -> Review:
    """Holds each of a seat's throws and plays so far against the best, and says what it cost."""
    opened = OpenedGame.open(**game)
    return review(opened.record, opened.seat, level, deal)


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
def summarize_game(level: str, deal: int | None = None, **game: Any) -> Summary:
    """Says where each side's points came from, and weighs the viewer's luck against its skill."""
    opened = OpenedGame.open(**game)
    return summarise(opened.record, opened.seat, level, deal, every_card=opened.is_open)


@blueprint.post("/v1/games/transcript")
@Operation(
    "Games",
    "Write a game out",
    schemas.TranscriptRequest,
    schemas.Transcript,
    _PLAYED,
    refusals=(403,),
)
def transcribe_game(from_event: int, **game: Any) -> SimpleNamespace:
    """Gives the game as its viewer saw it, fit to paste into a forum."""
    opened = OpenedGame.open(**game, spectators=True)
    wanted = {event.deal for event in opened.record.events[from_event:]}
    deals = [deal for deal in deals_seen(opened.record, opened.viewer) if deal.number in wanted]
    return SimpleNamespace(text=transcript(opened.view(), deals))
