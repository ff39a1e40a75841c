"""The layout of a state. docs/state.md describes each format."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, NewType

from cribbage.games.computers import seat_to_move_for
from cribbage.games.stored.moves import replay, write_move
from cribbage.games.stored.setups import read_setup
from cribbage.notation import arguments
from cribbage.notation.arguments import DEFAULT_VARIANT
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game.history import History
from cribbage.rules.game.setup import Setup
from cribbage.rules.outcome import EVEN_STAKES
from cribbage.rules.wording import described, listed

GameState = NewType("GameState", dict[str, Any])

FORMATS = (1, 2)
MOST_MOVES = 8_000  # three sides, counting their own and creeping to 121 at a point a deal, make fewer

_KEYS = ("format", "setup", "moves")
_SETUP_KEYS = ("players", "target", "seats", "seed", "seed_given", "scores", "deals")
_OPTIONAL_KEYS = ("dealer", "variant", "counting", "play_forced", "stakes")


def write_state(history: History) -> GameState:
    setup = history.game.setup
    written = {
        "players": setup.rules.players,
        "target": setup.rules.target,
        "seats": list(setup.seats),
        "seed": setup.seed,
        "seed_given": setup.seed_given,
        "dealer": setup.dealer,
        "scores": list(setup.scores),
        "deals": [deal._asdict() | {"hands": list(map(list, deal.hands))} for deal in setup.deals],
        **_unusual_choices(setup),
    }
    return GameState({"format": FORMATS[-1], "setup": written, "moves": list(map(write_move, history.moves))})


def read_state(state: object) -> History:
    """Raises InvalidInput for a state that the service could not have written."""
    format = arguments.as_python(state.get("format")) if isinstance(state, Mapping) else None
    # First, since a later format's other fields mean nothing to this release.
    if type(format) in (int, float) and format not in FORMATS:
        detail = f"The format is {described(format)}, but this release reads {listed(FORMATS)}."
        raise InvalidInput("unsupported_format", detail, "/format")
    try:
        return _replayed(**arguments.fields("state", state, _KEYS, required=_KEYS))
    except InvalidInput as fault:
        raise InvalidInput("invalid_state", fault.detail, fault.pointer) from None


def _replayed(format: object, setup: object, moves: object) -> History:
    arguments.choice("format", format, FORMATS)
    written = arguments.at_most(MOST_MOVES, moves, "/moves")
    try:
        given = arguments.fields("setup", setup, _SETUP_KEYS + _OPTIONAL_KEYS, required=_SETUP_KEYS)
        rules = arguments.rules(
            given.pop("variant", DEFAULT_VARIANT), given.pop("players"), given.pop("target")
        )
        read = read_setup(rules, **given)
    except InvalidInput as fault:
        raise fault.under("/setup") from None
    history = replay(read, written)
    if (seat := seat_to_move_for(history.game)) is not None:
        raise InvalidInput(
            "invalid_state", f"The moves stop short of one that is made for seat {seat}.", "/moves"
        )
    return history


def _unusual_choices(setup: Setup) -> dict[str, Any]:
    """Each is left out at its default."""
    choices: dict[str, Any] = {}
    if setup.rules.variant != DEFAULT_VARIANT:
        choices["variant"] = setup.rules.variant
    if setup.counting != "auto":
        choices["counting"] = setup.counting
    if setup.play_forced:
        choices["play_forced"] = True
    if setup.stakes != EVEN_STAKES:
        choices["stakes"] = asdict(setup.stakes)
    return choices
