"""The stored form of a game. Every later release must read what this one writes: see docs/state.md."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from marshmallow import ValidationError

from cribbage.api.http.card_fields import CardList, CardName
from cribbage.api.http.faults import Complaint, complain
from cribbage.api.http.request_fields import (
    REQUIRED,
    Flag,
    Part,
    RoundTrip,
    Several,
    Text,
    Whole,
    Word,
)
from cribbage.api.schemas.common import MOST_SEATS, players_field, scores_field, seat_field, target_field
from cribbage.games.computers import computer_to_act
from cribbage.notation.spelling import read_card
from cribbage.rules.cards import Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game import setup as rules
from cribbage.rules.game.game import Move
from cribbage.rules.game.record import Record
from cribbage.strategy.levels import SEAT_LEVELS

FORMAT = 1
LONGEST_SEED = 64
MOST_DEALS = 32
MOST_MOVES = 6_000  # three sides, creeping to 121 at one point a deal, would make fewer

_MOVE = re.compile("[0-3]( [A2-9TJQK][CDHS]){1,2}")
_DRAWN_SEED = re.compile("[0-9a-f]{32}")


class Deal(RoundTrip):
    """The cards of one deal, fixed in advance."""

    hands = Several(CardList("", 5, 6, need_suit=True), "By seat, as dealt.", MOST_SEATS)
    starter = CardName("The card cut.", need_suit=True)
    crib = CardName(
        "The card dealt to the crib. Only with three players, and then required.", None, need_suit=True
    )

    def build(self, values: dict[str, Any]) -> rules.Deal:
        return rules.Deal(**values)


def seats_field(default: Any, open: bool) -> Several:
    seat = Word("", (rules.HUMAN, *SEAT_LEVELS), open=open)
    return Several(seat, "Who sits in each seat. At least one is `human`.", MOST_SEATS, default)


def deals_field(default: Any = REQUIRED) -> Several:
    return Several(Part(Deal), "The cards of the first deals. Needs `dealer`.", MOST_DEALS, default)


def checked_setup(**values: Any) -> rules.Setup:
    setup = rules.Setup(**values)
    if rules.HUMAN not in setup.seats:
        raise InvalidInput("invalid_field", "At least one of seats must be human.", "/seats")
    if not setup.seed_given and not _DRAWN_SEED.fullmatch(setup.seed):
        raise InvalidInput("invalid_field", "This seed is not one that the service draws.", "/seed")
    return setup


class Setup(RoundTrip):
    """The request that created a game, with its defaults filled in."""

    players = players_field(REQUIRED)
    target = target_field(REQUIRED)
    seats = seats_field(REQUIRED, open=True)
    seed = Text("Every shuffle follows from it.", most_bytes=LONGEST_SEED)
    seed_given = Flag("Whether the caller chose the seed.")
    dealer = seat_field("The first dealer, or null if the seats cut for it.", None)
    scores = scores_field("The board at the start.")
    deals = deals_field()

    def build(self, values: dict[str, Any]) -> rules.Setup:
        return checked_setup(**values)


class _Moves(Several):
    def read_items(self, items: list[Any]) -> Any:
        moves = [_read_move(item) if type(item) is str and len(item) <= 7 else None for item in items]
        if None in moves:
            complaint = Complaint("invalid_state", ' must be a seat and its cards, such as "0 5H KD".')
            raise ValidationError({moves.index(None): [complaint]})
        return moves


@lru_cache(maxsize=16_384)
def _read_move(text: str) -> tuple[int, Cards] | None:
    if not _MOVE.fullmatch(text):
        return None
    seat, *names = text.split()
    return (int(seat), tuple(map(read_card, names))) if len(set(names)) == len(names) else None


def _write_move(move: Move) -> str:
    return f"{move.seat} {' '.join(move.cards)}"


class GameState(RoundTrip):
    """A whole game, from which every card can be worked out. Send it back as it came."""

    format = Whole(f"The version of this layout: {FORMAT}.", 1, None)
    setup = Part(Setup)
    moves = _Moves(Text(""), "Every throw and card in the order accepted, such as `0 5H KD`.", MOST_MOVES)

    def load(self, data: Any, **_: Any) -> Any:
        version = data.get("format") if type(data) is dict else None
        if type(version) in (int, float) and version != FORMAT:
            error = complain(f"is {version}, but this release reads format {FORMAT}", "unsupported_format")
            raise ValidationError({"format": error.messages})
        return super().load(data)

    def build(self, values: dict[str, Any]) -> Record:
        record = Record.replay(values["setup"], values["moves"])
        if (seat := computer_to_act(record.game)) is not None:
            raise InvalidInput("invalid_state", f"The moves stop before computer seat {seat}'s.", "/moves")
        return record


class Stored(NamedTuple):
    """A record, with the fields that `GameState` writes."""

    format: int
    setup: rules.Setup
    moves: list[str]


def store(record: Record) -> Stored:
    return Stored(FORMAT, record.game.setup, list(map(_write_move, record.moves)))
