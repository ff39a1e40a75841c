"""A game as it travels, plain or sealed, and who may look at it."""

from typing import Any, NamedTuple, Self

from flask import current_app
from marshmallow import ValidationError

from cribbage.api.http.problems import Refusal
from cribbage.api.schemas.state import GameState
from cribbage.api.stored.sealing import Seal, Sealer
from cribbage.api.stored.state import write_state
from cribbage.rules.errors import InvalidInput
from cribbage.rules.events import Event
from cribbage.rules.game.record import Record
from cribbage.rules.game.view import View, events_seen, view_of

_STATE = GameState()


class GameAnswer(NamedTuple):
    state: dict[str, Any] | None
    token: str | None
    seat_keys: list[str | None] | None
    view: View
    events: list[Event]


def sealer(pointer: str = "/token") -> Sealer:
    configured: Sealer | None = current_app.extensions["sealer"]
    if configured is None:
        detail = (
            "This server cannot seal games. Run `cribbage keygen`, and put the key in CRIBBAGE_SEAL_KEYS."
        )
        raise Refusal("sealing_disabled", detail, pointer)
    return configured


class OpenedGame(NamedTuple):
    record: Record
    seal: Seal | None
    viewer: int | None

    @classmethod
    def open(
        cls,
        state: Record | None = None,
        token: str | None = None,
        seat_key: str | None = None,
        seat: int | None = None,
        *,
        seat_within: str = "",
        spectators: bool = False,
    ) -> Self:
        """`seat_within` points to the part of the request that names the seat."""
        record, seal = _unpack(state, token, seat_key)
        pointer = f"{seat_within}/seat"
        if seat is not None:
            try:
                record.game.rules.check_seat(seat)
            except InvalidInput as fault:
                raise fault.under(seat_within) from None
        if seal is None:
            if seat is None and not spectators:
                raise InvalidInput("invalid_field", "seat is required with a state.", pointer)
            return cls(record, None, seat)
        if seat_key is None:
            if seat is not None or not spectators:
                raise Refusal("wrong_seat_key", "A seat of a sealed game needs its seat_key.", "/seat_key")
            return cls(record, seal, None)
        viewer = seal.seat_of(seat_key)
        if seat not in (None, viewer):
            raise Refusal("wrong_seat_key", f"seat_key is not the key to seat {seat}.", pointer)
        return cls(record, seal, viewer)

    @property
    def seat(self) -> int:
        assert self.viewer is not None
        return self.viewer

    def answer(self, from_event: int) -> GameAnswer:
        view, events = (
            view_of(self.record.game, self.viewer),
            events_seen(self.record, self.viewer, from_event),
        )
        if self.seal is None:
            return GameAnswer(write_state(self.record), None, None, view, events)
        token = sealer().seal(write_state(self.record), self.seal)
        return GameAnswer(None, token, None, view._replace(game_id=self.seal.game_id), events)


def _unpack(state: Record | None, token: str | None, seat_key: str | None) -> tuple[Record, Seal | None]:
    if token is not None and state is None:
        sealed_state, seal = sealer().open(token)
        try:
            return _STATE.load(sealed_state), seal
        except ValidationError:
            # Only a later release can have sealed a state that we cannot read. Say nothing of what it holds.
            detail = "token holds a game in a format that this release cannot read."
            raise InvalidInput("unsupported_format", detail, "/token") from None
    if token is not None or state is None:
        raise InvalidInput("invalid_field", "Give the game as exactly one of state and token.", "/state")
    if seat_key is not None:
        raise InvalidInput(
            "invalid_field", "seat_key goes with a token. With a state, give seat.", "/seat_key"
        )
    return state, None
