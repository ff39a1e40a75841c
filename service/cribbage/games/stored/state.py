"""The layout of a state. docs/state.md describes each format."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from cribbage.games.computers import seat_to_move_for
from cribbage.games.stored.moves import replay, write_move
from cribbage.games.stored.setups import read_setup
from cribbage.notation import arguments
from cribbage.notation.arguments import USUAL
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game.moves import HandOver, Resign
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import HUMAN, Setup
from cribbage.rules.outcome import EVEN_STAKES
from cribbage.rules.wording import listed

FORMATS = (1, 2)
MOST_MOVES = 8_000  # three sides, counting their own and creeping to 121 at a point a deal, make fewer

_FORMAT_1_SEATS = frozenset([HUMAN, "random", "easy", "standard", "expert"])
_KEYS = ("format", "setup", "moves")
_SETUP_KEYS = ("players", "target", "seats", "seed", "seed_given", "scores", "deals")
_OPTIONAL_KEYS = ("dealer", "variant", "counting", "play_forced", "stakes")


def write_state(record: Record) -> dict[str, Any]:
    setup = record.game.setup
    return {
        "format": _oldest_format_for(record),
        "setup": {
            "players": setup.rules.players,
            "target": setup.rules.target,
            "seats": list(setup.seats),
            "seed": setup.seed,
            "seed_given": setup.seed_given,
            "dealer": setup.dealer,
            "scores": list(setup.scores),
            "deals": [deal._asdict() | {"hands": list(map(list, deal.hands))} for deal in setup.deals],
            **_later_choices(setup),
        },
        "moves": list(map(write_move, record.moves)),
    }


def read_state(state: object) -> Record:
    """Raises InvalidInput for a state that the service could not have written."""
    format = arguments.plain(state.get("format")) if isinstance(state, Mapping) else None
    # First, since a later format's other fields mean nothing to this release.
    if type(format) in (int, float) and format not in FORMATS:
        detail = f"The format is {format}, but this release reads {listed(FORMATS)}."
        raise InvalidInput("unsupported_format", detail, "/format")
    try:
        return _replayed(**arguments.fields("state", state, _KEYS, required=_KEYS))
    except InvalidInput as fault:
        raise InvalidInput("invalid_state", fault.detail, fault.pointer) from None


def _replayed(format: object, setup: object, moves: object) -> Record:
    version = arguments.choice("format", format, FORMATS)
    written = arguments.at_most(MOST_MOVES, moves, "/moves")
    try:
        given = arguments.fields("setup", setup, _SETUP_KEYS + _OPTIONAL_KEYS, required=_SETUP_KEYS)
        rules = arguments.rules(given.pop("variant", USUAL), given.pop("players"), given.pop("target"))
        read = read_setup(rules, **given)
    except InvalidInput as fault:
        raise fault.under("/setup") from None
    record = replay(read, written)
    if (seat := seat_to_move_for(record.game)) is not None:
        raise InvalidInput(
            "invalid_state", f"The moves stop short of one that is made for seat {seat}.", "/moves"
        )
    if version < _oldest_format_for(record):
        raise InvalidInput("invalid_state", f"Format {version} could not hold this game.", "/format")
    return record


def _oldest_format_for(record: Record) -> int:
    """A game stays in format 1 for as long as it can, so that older replicas can share it."""
    has_later_move = not {Resign, HandOver}.isdisjoint(map(type, record.moves))
    has_later_level = not _FORMAT_1_SEATS.issuperset(record.game.setup.seats)
    return 2 if has_later_move or has_later_level or _later_choices(record.game.setup) else 1


def _later_choices(setup: Setup) -> dict[str, Any]:
    """The keys that format 2 added. Each is left out at its default."""
    choices: dict[str, Any] = {}
    if setup.rules.variant != USUAL:
        choices["variant"] = setup.rules.variant
    if setup.counting != "auto":
        choices["counting"] = setup.counting
    if setup.play_forced:
        choices["play_forced"] = True
    if setup.stakes != EVEN_STAKES:
        choices["stakes"] = asdict(setup.stakes)
    return choices
