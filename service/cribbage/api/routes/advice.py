"""Advice on a position."""

from typing import Any

from flask import Blueprint

import cribbage
from cribbage.api.operation import Operation
from cribbage.api.schemas import advice as schemas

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
def recommend_throw(**position: Any) -> cribbage.ThrowAdvice:
    """Ranks every throw from a dealt hand.

    `standard` is exact over every unseen card. `expert` expects a good player's throw in the crib, adds
    the pegging, and with both scores ranks by the chance of winning the game.
    """
    return cribbage.recommend_throw(**position)


@blueprint.post("/v1/play/recommend")
@Operation(
    "Advice",
    "Recommend a card",
    schemas.PlayAdviceRequest,
    schemas.PlayAdvice,
    {"reply": {"seat": 0, "dealer": 0, "hand": ["4C", "5H", "6D", "KS"], "plays": [{"card": "TD"}]}},
)
def recommend_play(**position: Any) -> cribbage.PlayAdvice:
    """Ranks every card that a seat may lay.

    `standard` looks one reply ahead. `expert` searches to the last card, and with `scores` and `starter`
    ranks by the chance of winning the game; with three or four players it plays out many deals. If only the
    go that closes a count is missing from `plays`, and `seat` leads next, that go is implied.
    """
    return cribbage.recommend_play(**position)


@blueprint.post("/v1/board/odds")
@Operation(
    "Advice",
    "Give the odds from a board position",
    schemas.OddsRequest,
    schemas.Odds,
    {"first_deal": {"scores": [0, 0], "dealer": 0}},
)
def board_odds(**board: Any) -> cribbage.BoardOdds:
    """Gives each side's chance of winning a two-player game between equals, before the next deal."""
    return cribbage.board_odds(**board)
