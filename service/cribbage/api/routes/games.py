"""Whole games, which travel with each request."""

import secrets
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from flask import Blueprint

from cribbage.api.operation import Operation
from cribbage.api.routes.seat_access import GameAnswer, OpenedGame, sealer
from cribbage.api.schemas import games as schemas
from cribbage.api.schemas.actions import Intent, write_action
from cribbage.games.computers import let_computers_move
from cribbage.games.hint import hint
from cribbage.games.stored.sealing import Seal
from cribbage.games.stored.state import check_setup
from cribbage.rules.errors import IllegalMove, InvalidInput, check_choice
from cribbage.rules.game.legality import check_person
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import HUMAN, Setup
from cribbage.rules.variants import rules_for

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
def create_game(
    sealed: bool, seat: int | None = None, nulls_in: Sequence[str] = ("seat_keys",), **choices: Any
) -> GameAnswer:
    """Begins a game, and plays on until a person has a move.

    The service stores nothing: keep the `state`, or the `token` and `seat_keys`, and send it with each call.
    """
    setup = _with_defaults(**choices)
    viewer = setup.seats.index(HUMAN) if seat is None else seat
    people = tuple(each for each, name in enumerate(setup.seats) if name == HUMAN)
    check_choice("seat", viewer, people, ", where a human sits")
    seal = None
    if sealed:
        sealer("/sealed")  # refuses now, before any computer has had to think
        seal = Seal.new(setup.seats)
    record = let_computers_move(Record.begin(setup))
    no_key = None if "seat_keys" in nulls_in else ""
    seat_keys = [key or no_key for key in seal.seat_keys] if seal else None
    return OpenedGame(record, seal, viewer).answer(0)._replace(seat_keys=seat_keys)


def _with_defaults(
    variant: str, players: int | None = None, target: int | None = None, **choices: Any
) -> Setup:
    seats = choices.get("seats")
    if seats is not None and len(seats) < 2:
        raise InvalidInput("invalid_field", "seats must name every player, and it has only one.", "/seats")
    rules = rules_for(variant, len(seats or range(2)) if players is None else players, target)
    defaults: dict[str, Any] = {
        "seats": (HUMAN,) * rules.players,
        "scores": (0,) * rules.sides,
        "seed": secrets.token_hex(16),
    }
    return check_setup(Setup(rules, **defaults | choices, seed_given="seed" in choices))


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
def advance_game(action: Intent, **game: Any) -> GameAnswer:
    """Makes a person's move, then every step that is no one's choice and every computer's move.

    The viewer is the seat that moved, and `events` is all that followed.
    """
    opened = OpenedGame.open(**game, seat=action.seat, seat_within="/action", to_move=True)
    try:
        check_person(opened.record.game, opened.seat)
        record = opened.record.after(action.by(opened.seat))
    except IllegalMove as refusal:
        raise refusal.under("/action") from None
    record = let_computers_move(record)
    return opened._replace(record=record).answer(len(opened.record.events))


@blueprint.post("/v1/games/view")
@Operation(
    "Games",
    "Look at a game",
    schemas.ViewRequest,
    schemas.Game,
    {"as_a_seat": {"state": DEALT, "seat": 1}, "as_a_spectator": {"state": DEALT}},
    refusals=(403,),
)
def view_game(from_event: int, **game: Any) -> GameAnswer:
    """Shows the position and the events as one seat, or a spectator, may see them. It changes nothing."""
    return OpenedGame.open(**game, spectators=True).answer(from_event)


@blueprint.post("/v1/games/hint")
@Operation(
    "Games",
    "Ask for a hint",
    schemas.HintRequest,
    schemas.Hint,
    {"throw": {"state": DEALT, "seat": 0}},
    refusals=(403, 409),
)
def hint_game(level: str, **game: Any) -> SimpleNamespace:
    """Gives a move that is ready for `advance`, with the advice that `/recommend` gives in that position."""
    opened = OpenedGame.open(**game, to_move=True)
    best = hint(opened.record.game, opened.seat, level)
    return SimpleNamespace(action=write_action(best.action), throw=best.throw, play=best.play)
