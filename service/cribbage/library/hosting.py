"""Games that travel with each call: a plain `state`, or a `token` with a key for each seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from cribbage.games.stored.sealing import Seal, Sealer
from cribbage.games.stored.state import GameState
from cribbage.library import rewinding
from cribbage.library.games import Game, new_game, open_game
from cribbage.library.ledger import Ledger
from cribbage.library.sealed import SealedGame
from cribbage.notation import arguments
from cribbage.rules.errors import InvalidInput, Refusal
from cribbage.rules.events import GameEvent
from cribbage.rules.game.view import GameView

NULLABLE_LISTS = ("seat_keys",)


@dataclass(frozen=True)
class GameAnswer:
    """A game, and what its viewer may see of it."""

    state: Annotated[GameState | None, "Null for a sealed game."]
    token: Annotated[str | None, "Null unless the game is sealed. Keep the latest."]
    seat_keys: Annotated[
        list[str | None] | None, "By seat, null for computers. Given only when a sealed game is created."
    ]
    view: GameView
    events: Annotated[list[GameEvent], "What happened, in order."]


class Host:
    """`carried` is always a call's `state` and `seat`, or its `token`, `seat_key` and perhaps `seat`."""

    def __init__(self, seal_keys: Sequence[str], ledger: Ledger) -> None:
        self._sealer = Sealer(seal_keys) if seal_keys else None
        self._ledger = ledger  # only a sealed game touches it

    @property
    def can_seal(self) -> bool:
        return self._sealer is not None

    def create(
        self, sealed: bool = False, nulls_in: Sequence[str] = NULLABLE_LISTS, **choices: Any
    ) -> GameAnswer:
        for index, name in enumerate(nulls_in):
            arguments.choice(f"nulls_in[{index}]", name, NULLABLE_LISTS)
        game = new_game(**choices)
        if not sealed:
            return self._answer(game, game.seat)
        self._need_sealer("/sealed")
        seal = Seal.new(game.view().seats)
        seat_keys = [key or (None if "seat_keys" in nulls_in else "") for key in seal.seat_keys]
        return replace(self._answer(SealedGame.of(game, seal), game.seat), seat_keys=seat_keys)

    def advance(self, action: Mapping[str, Any], **carried: Any) -> GameAnswer:
        try:
            game, seat = self.as_seat(**carried, seat=action.get("seat"), to_move=True)
        except Refusal as fault:
            raise (fault.under("/action") if fault.pointer == "/seat" else fault) from None
        action = {**action, "seat": seat}
        if isinstance(game, SealedGame):
            after, first_event = rewinding.advance(self._ledger, game, action)
            return self._answer(after, seat, first_event)
        return self._answer(game.advance(action), seat, game.event_count)

    def view(self, from_event: int = 0, **carried: Any) -> GameAnswer:
        return self._answer(*self.as_viewer(**carried, catch_up=True), from_event)

    def as_viewer(
        self, seat: int | None = None, seat_key: str | None = None, **carried: Any
    ) -> tuple[Game, int | None]:
        """The game, and the seat that may look at it, or None for a spectator."""
        if seat is None and seat_key is None:
            return self._open(**carried), None
        return self.as_seat(seat, seat_key, **carried)

    def as_seat(
        self, seat: int | None = None, seat_key: str | None = None, to_move: bool = False, **carried: Any
    ) -> tuple[Game, int]:
        """The same, for a call that no spectator may make."""
        game = self._open(**carried)
        if seat is not None:
            game.check_seat(seat)
        if isinstance(game, SealedGame):
            return game, game.seat_for(seat_key, seat, to_move)
        if seat_key is not None:
            detail = "seat_key goes with a token. With a state, give seat."
            raise InvalidInput("invalid_field", detail, "/seat_key")
        if seat is None:
            raise InvalidInput("invalid_field", "seat is required with a state.", "/seat")
        return game, seat

    def _open(self, state: Any = None, token: str | None = None, catch_up: bool = False) -> Game:
        if (state is None) == (token is None):
            raise InvalidInput("invalid_field", "Give the game as exactly one of state and token.", "/state")
        if token is None:
            return open_game(state)
        game = SealedGame.open(token, self._need_sealer("/token"))
        return rewinding.newest(self._ledger, game) if catch_up else game

    def _answer(self, game: Game, seat: int | None, from_event: int = 0) -> GameAnswer:
        view, events = game.view(seat), game.events(seat, from_event)
        if isinstance(game, SealedGame):
            return GameAnswer(
                None, self._need_sealer("/token").seal(game.state, game.seal), None, view, events
            )
        return GameAnswer(game.state, None, None, view, events)

    def _need_sealer(self, pointer: str) -> Sealer:
        if self._sealer is None:
            advice = "Run `cribbage keygen`, and put the key in CRIBBAGE_SEAL_KEYS."
            raise Refusal("sealing_disabled", f"This server cannot seal games. {advice}", pointer)
        return self._sealer
