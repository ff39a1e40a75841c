"""The layout of a state. docs/state.md describes each format."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from cribbage.games.computers import seat_to_move_for
from cribbage.games.stored.moves import replay, write_move
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game.moves import HandOver, Resign
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import HUMAN, Setup
from cribbage.rules.outcome import EVEN_STAKES
from cribbage.rules.variants import SIX_CARD

FORMATS = (1, 2)

_FORMAT_1_SEATS = frozenset([HUMAN, "random", "easy", "standard", "expert"])
_DRAWN_SEED = re.compile("[0-9a-f]{32}")


def write_state(record: Record) -> dict[str, Any]:
    setup = record.game.setup
    return {
        "format": _oldest_format_for(record),
        "setup": {
            "players": setup.rules.players,
            "target": setup.rules.target,
            "seats": setup.seats,
            "seed": setup.seed,
            "seed_given": setup.seed_given,
            "dealer": setup.dealer,
            "scores": setup.scores,
            "deals": [deal._asdict() for deal in setup.deals],
            **_later_choices(setup),
        },
        "moves": list(map(write_move, record.moves)),
    }


def read_state(format: int, setup: Setup, moves: Sequence[object]) -> Record:
    """Raises InvalidInput for a state that the service could not have written."""
    record = replay(setup, moves)
    if (seat := seat_to_move_for(record.game)) is not None:
        raise InvalidInput(
            "invalid_state", f"The moves stop short of one that is made for seat {seat}.", "/moves"
        )
    if format < _oldest_format_for(record):
        raise InvalidInput("invalid_state", f"Format {format} could not hold this game.", "/format")
    return record


def check_setup(setup: Setup) -> Setup:
    """Raises InvalidInput for a game that the rules allow, but that the service does not host."""
    if HUMAN not in setup.seats:
        raise InvalidInput("invalid_field", "At least one of seats must be human.", "/seats")
    if not setup.seed_given and not _DRAWN_SEED.fullmatch(setup.seed):
        raise InvalidInput("invalid_field", "This seed is not one that the service draws.", "/seed")
    return setup


def _oldest_format_for(record: Record) -> int:
    """A game stays in format 1 for as long as it can, so that older replicas can share it."""
    has_later_move = not {Resign, HandOver}.isdisjoint(map(type, record.moves))
    has_later_level = not _FORMAT_1_SEATS.issuperset(record.game.setup.seats)
    return 2 if has_later_move or has_later_level or _later_choices(record.game.setup) else 1


def _later_choices(setup: Setup) -> dict[str, Any]:
    """The keys that format 2 added. Each is left out at its default."""
    choices: dict[str, Any] = {}
    if setup.rules.variant != SIX_CARD.variant:
        choices["variant"] = setup.rules.variant
    if setup.counting != "auto":
        choices["counting"] = setup.counting
    if setup.play_forced:
        choices["play_forced"] = True
    if setup.stakes != EVEN_STAKES:
        choices["stakes"] = asdict(setup.stakes)
    return choices
