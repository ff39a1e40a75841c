"""A game as it travels, plain or sealed, and who may look at it."""

from typing import Any, NamedTuple, Self

from flask import current_app
from marshmallow import ValidationError

from cribbage.api.schemas.state import GameState
from cribbage.games.secrecy import is_open
from cribbage.games.stored.sealing import Seal, Sealer
from cribbage.games.stored.state import write_state
from cribbage.rules.errors import InvalidInput, Refusal
from cribbage.rules.events import Event
from cribbage.rules.game.record import Record
from cribbage.rules.game.view import View, events_seen, view_of

_STATE = GameState()


class GameAnswer(NamedTuple):
    view: View
    events: list[Event]
    state: dict[str, Any] | None = None
    token: str | None = None
    seat_keys: list[str | None] | None = None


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
        to_move: bool = False,
    ) -> Self:
        """`seat_within` points to the part of the request that names the seat.

        Once a sealed game is open, any of its keys will do for any seat, unless it is `to_move`.
        """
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
        own_seat = seal.seat_of(seat_key)
        opened = cls(record, seal, own_seat if seat is None else seat)
        if opened.viewer != own_seat and (to_move or not opened.is_open):
            raise Refusal("wrong_seat_key", f"seat_key is not the key to seat {seat}.", pointer)
        return opened

    @property
    def is_open(self) -> bool:
        return is_open(self.record, sealed=self.seal is not None)

    @property
    def seat(self) -> int:
        assert self.viewer is not None
        return self.viewer

    def view(self) -> View:
        view = view_of(self.record.game, self.viewer, self.is_open)
        return view if self.seal is None else view._replace(game_id=self.seal.game_id)

    def answer(self, from_event: int) -> GameAnswer:
        state, events = write_state(self.record), events_seen(self.record, self.viewer, from_event)
        if self.seal is None:
            return GameAnswer(self.view(), events, state=state)
        return GameAnswer(self.view(), events, token=sealer().seal(state, self.seal))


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
