"""Advice on a position."""

from types import SimpleNamespace
from typing import Any

from cribbage.api.operation import Operation
from cribbage.api.schemas import advice as schemas
from cribbage.strategy.advice import PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.expert import odds
from cribbage.strategy.expert.tables import load
from cribbage.strategy.positions import PlayPosition, ThrowPosition

_DEALT = ["2C", "3D", "5H", "5S", "JD", "KC"]


@Operation(
    "/v1/throw/recommend",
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
    return advise_throw(ThrowPosition.read(**position), level, detail)


@Operation(
    "/v1/play/recommend",
    "Recommend a card",
    schemas.PlayAdviceRequest,
    schemas.PlayAdvice,
    {"reply": {"seat": 0, "dealer": 0, "hand": ["4C", "5H", "6D", "KS"], "plays": [{"card": "TD"}]}},
)
def recommend_play(level: str, **position: Any) -> PlayAdvice:
    """Ranks every card that a seat may lay.

    `standard` looks one reply ahead. `expert` searches to the last card, and with `scores` and `starter`
    ranks by the chance of winning the game. If only the go that closes a count is missing from `plays`, and
    `seat` leads next, that go is implied.
    """
    return advise_play(PlayPosition.read(**position), level)


@Operation(
    "/v1/board/odds",
    "Give the odds from a board position",
    schemas.OddsRequest,
    schemas.Odds,
    {"first_deal": {"scores": [0, 0], "dealer": 0}},
)
def board_odds(**board: Any) -> SimpleNamespace:
    """Gives each side's chance of winning a two-player game between equals, before the next deal."""
    return SimpleNamespace(win_probability=odds.board_odds(load().odds, **board))


ROUTES = (recommend_throw, recommend_play, board_odds)
