"""A game as it travels, plain or sealed, and who may look at it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from flask import current_app

from cribbage.games.secrecy import is_open
from cribbage.games.stored.sealing import Seal, Sealer
from cribbage.library.games import Game, open_game
from cribbage.library.views import View
from cribbage.rules.errors import InvalidInput, Refusal
from cribbage.rules.events import Event


@dataclass(frozen=True, repr=False)
class SealedGame(Game):
    """It travels as a token, and its id says nothing of its seed."""

    seal: Seal

    @cached_property
    def is_open(self) -> bool:
        return is_open(self._record)

    def view(self, seat: int | None = None) -> View:
        return super().view(seat)._replace(game_id=self.seal.game_id)


class GameAnswer(NamedTuple):
    view: View
    events: list[Event]
    state: dict[str, Any] | None = None
    token: str | None = None
    seat_keys: list[str | None] | None = None


def answer(game: Game, seat: int | None, from_event: int = 0) -> GameAnswer:
    view, events = game.view(seat), game.events(seat, from_event)
    if isinstance(game, SealedGame):
        return GameAnswer(view, events, token=sealer().seal(game.state, game.seal))
    return GameAnswer(view, events, state=game.state)


def sealer(pointer: str = "/token") -> Sealer:
    configured: Sealer | None = current_app.extensions["sealer"]
    if configured is None:
        detail = (
            "This server cannot seal games. Run `cribbage keygen`, and put the key in CRIBBAGE_SEAL_KEYS."
        )
        raise Refusal("sealing_disabled", detail, pointer)
    return configured


def as_viewer(
    state: Game | None = None,
    token: str | None = None,
    seat_key: str | None = None,
    seat: int | None = None,
    *,
    to_move: bool = False,
) -> tuple[Game, int | None]:
    """The game, and the seat that may look at it, or None for a spectator.

    Once a sealed game is open, any of its keys will do for any seat, unless it is `to_move`.
    """
    game = _unpack(state, token, seat_key)
    if seat is not None:
        game.check_seat(seat)
    if not isinstance(game, SealedGame) or (seat is None and seat_key is None):
        return game, seat
    if seat_key is None:
        raise _needs_key()
    own_seat = game.seal.seat_of(seat_key)
    if seat not in (None, own_seat) and (to_move or not game.is_open):
        raise Refusal("wrong_seat_key", f"seat_key is not the key to seat {seat}.", "/seat")
    return game, own_seat if seat is None else seat


def as_seat(**carried: Any) -> tuple[Game, int]:
    """The same, for a call that no spectator may make."""
    game, seat = as_viewer(**carried)
    if seat is None and isinstance(game, SealedGame):
        raise _needs_key()
    if seat is None:
        raise InvalidInput("invalid_field", "seat is required with a state.", "/seat")
    return game, seat


def _needs_key() -> Refusal:
    return Refusal("wrong_seat_key", "A seat of a sealed game needs its seat_key.", "/seat_key")


def _unpack(state: Game | None, token: str | None, seat_key: str | None) -> Game:
    if token is not None and state is None:
        sealed_state, seal = sealer().open(token)
        try:
            return SealedGame(**vars(open_game(sealed_state)), seal=seal)
        except InvalidInput:
            # Only a later release can have sealed a state that we cannot read. Say nothing of what it holds.
            detail = "token holds a game in a format that this release cannot read."
            raise InvalidInput("unsupported_format", detail, "/token") from None
    if token is not None or state is None:
        raise InvalidInput("invalid_field", "Give the game as exactly one of state and token.", "/state")
    if seat_key is not None:
        raise InvalidInput(
            "invalid_field", "seat_key goes with a token. With a state, give seat.", "/seat_key"
        )
    return state
