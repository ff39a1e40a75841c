"""Advice on a position."""

from typing import Any

from flask import Blueprint

from cribbage.api.operation import Operation
from cribbage.api.schemas import advice as schemas
from cribbage.strategy.advice import BoardOdds, PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_odds, advise_play, advise_throw
from cribbage.strategy.position_reader import play_account, throw_position

blueprint = Blueprint("advice", __name__)

_DEALT = ["2C", "3D", "5H", "5S", "JD", "KC"]


@blueprint.post("/v1/throw/recommend")
@Operation(
    "Advice",
    "Recommend a throw",
    schemas.ThrowRequest,
    schemas.ThrowAdvice,
    {
        "exact": {"hand": _DEALT, "own_crib": True, "level": "standard"},
        "to_win": {"hand": _DEALT, "own_crib": False, "own_score": 110, "opponent_score": 114},
    },
)
def recommend_throw(level: str, detail: bool, **position: Any) -> ThrowAdvice:
    """Ranks every throw from a dealt hand.

    `standard` is exact over every unseen card. `expert` expects a good player's throw in the crib, adds
    the pegging, and with both scores ranks by the chance of winning the game.
    """
    return advise_throw(throw_position(**position), level, detail)


@blueprint.post("/v1/play/recommend")
@Operation(
    "Advice",
    "Recommend a card",
    schemas.PlayAdviceRequest,
    schemas.PlayAdvice,
    {"reply": {"seat": 0, "dealer": 0, "hand": ["4C", "5H", "6D", "KS"], "plays": [{"card": "TD"}]}},
)
def recommend_play(level: str, **account: Any) -> PlayAdvice:
    """Ranks every card that a seat may lay.

    `standard` looks one reply ahead. `expert` searches to the last card, and with `scores` and `starter`
    ranks by the chance of winning the game; with three or four players it plays out many deals. If only the
    go that closes a count is missing from `plays`, and `seat` leads next, that go is implied.
    """
    position, other_readings, gos_mended = play_account(**account)
    return advise_play(position, level, other_readings, gos_mended)


@blueprint.post("/v1/board/odds")
@Operation(
    "Advice",
    "Give the odds from a board position",
    schemas.OddsRequest,
    schemas.Odds,
    {"first_deal": {"scores": [0, 0], "dealer": 0}},
)
def board_odds(**board: Any) -> BoardOdds:
    """Gives each side's chance of winning a two-player game between equals, before the next deal."""
    return advise_odds(**board)
