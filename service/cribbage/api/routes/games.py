"""Whole games, which travel with each request."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint

import cribbage
from cribbage.api.operation import Operation
from cribbage.api.routes.seat_access import GameAnswer, SealedGame, answer, as_seat, as_viewer, sealer
from cribbage.api.schemas import games as schemas
from cribbage.games.stored.sealing import Seal
from cribbage.library.views import Hint
from cribbage.rules.errors import Refusal

blueprint = Blueprint("games", __name__)

_SETUP = {
    "players": 2,
    "target": 121,
    "seats": ["human", "human"],
    "seed": "example",
    "seed_given": True,
    "dealer": 0,
    "scores": [0, 0],
    "deals": [
        {
            "hands": [["2C", "3D", "5H", "5S", "JD", "KC"], ["AH", "4S", "7C", "8D", "9H", "QS"]],
            "starter": "6C",
        }
    ],
}
DEALT = {"format": 1, "setup": _SETUP, "moves": []}


@blueprint.post("/v1/games")
@Operation(
    "Games",
    "Create a game",
    schemas.NewGameRequest,
    schemas.Game,
    {
        "against_the_expert": {"seats": ["human", "expert"], "seed": "example"},
        "seeded_partners": {"players": 4, "seed": "example", "target": 61},
    },
)
def create_game(sealed: bool, nulls_in: Sequence[str] = ("seat_keys",), **choices: Any) -> GameAnswer:
    """Begins a game, and plays on until a person has a move.

    The service stores nothing: keep the `state`, or the `token` and `seat_keys`, and send it with each call.
    """
    game = cribbage.new_game(**choices)
    if not sealed:
        return answer(game, game.seat)
    sealer("/sealed")
    seal = Seal.new(game.view().seats)
    seat_keys = [key or (None if "seat_keys" in nulls_in else "") for key in seal.seat_keys]
    return answer(SealedGame(**vars(game), seal=seal), game.seat)._replace(seat_keys=seat_keys)


@blueprint.post("/v1/games/advance")
@Operation(
    "Games",
    "Make a move",
    schemas.AdvanceRequest,
    schemas.Game,
    {
        "throw": {"state": DEALT, "action": {"type": "throw", "seat": 0, "cards": ["2C", "3D"]}},
        "resign": {"state": DEALT, "action": {"type": "resign", "seat": 1}},
    },
    refusals=(403, 409),
)
def advance_game(action: dict[str, Any], **carried: Any) -> GameAnswer:
    """Makes a person's move, then every step that is no one's choice and every computer's move.

    The viewer is the seat that moved, and `events` is all that followed.
    """
    try:
        game, seat = as_seat(**carried, seat=action.get("seat"), to_move=True)
    except Refusal as fault:
        raise (fault.under("/action") if fault.pointer == "/seat" else fault) from None
    return answer(game.advance(action | {"seat": seat}), seat, game.event_count)


@blueprint.post("/v1/games/view")
@Operation(
    "Games",
    "Look at a game",
    schemas.ViewRequest,
    schemas.Game,
    {"as_a_seat": {"state": DEALT, "seat": 1}, "as_a_spectator": {"state": DEALT}},
    refusals=(403,),
)
def view_game(from_event: int, **carried: Any) -> GameAnswer:
    """Shows the position and the events as one seat, or a spectator, may see them. It changes nothing."""
    return answer(*as_viewer(**carried), from_event)


@blueprint.post("/v1/games/hint")
@Operation(
    "Games",
    "Ask for a hint",
    schemas.HintRequest,
    schemas.Hint,
    {"throw": {"state": DEALT, "seat": 0}},
    refusals=(403, 409),
)
def hint_game(level: str, **carried: Any) -> Hint:
    """Gives a move that is ready for `advance`, with the advice that `/recommend` gives in that position."""
    game, seat = as_seat(**carried, to_move=True)
    return game.hint(seat, level)
