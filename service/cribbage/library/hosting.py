"""Games that travel with each call: a plain `state`, or a `token` with a key for each seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from cribbage.games.stored.sealing import Seal, Sealer
from cribbage.games.stored.state import GameState
from cribbage.library import line_of_play
from cribbage.library.games import Game, new_game, open_game
from cribbage.library.ledger import Ledger, Unreachable
from cribbage.library.ledger.watching import LONGEST_WAIT, Watch, Watcher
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


class SentGame(NamedTuple):
    """A game as a call sends it: a `state` and a `seat`, or a `token`, a `seat_key` and perhaps a `seat`."""

    state: Any = None
    token: str | None = None
    seat: int | None = None
    seat_key: str | None = None


class Host:
    def __init__(self, seal_keys: Sequence[str], ledger: Ledger) -> None:
        self._sealer = Sealer(seal_keys) if seal_keys else None
        self._ledger = ledger  # only a sealed game touches it
        self.watcher = Watcher(ledger)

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

    def advance(self, sent: SentGame, action: Mapping[str, Any]) -> GameAnswer:
        game = self._open(sent)
        try:
            seat = _seat(game, sent._replace(seat=action.get("seat")), to_move=True)
        except Refusal as fault:
            raise (fault.under("/action") if fault.pointer == "/seat" else fault) from None
        action = {**action, "seat": seat}
        if isinstance(game, SealedGame):
            after, first_event = line_of_play.advance(self._ledger, game, action)
            return self._answer(after, seat, first_event)
        return self._answer(game.advance(action), seat, game.event_count)

    def view(self, sent: SentGame, from_event: int = 0, wait: int = 0) -> tuple[GameAnswer, Watch | None]:
        """The answer as things stand, and what to watch if the caller would wait for a better one."""
        wait, held = arguments.whole("wait", wait, 0, LONGEST_WAIT), self._open(sent)
        if wait and not isinstance(held, SealedGame):
            detail = "wait needs a sealed game's token, since the service knows nothing newer than a state."
            raise InvalidInput("invalid_field", detail, "/wait")
        game = self._newest(held)
        watch = None
        if wait and game is held and isinstance(game, SealedGame) and not game.result:
            watch = Watch(game.seal.game_id, game.moves, wait)
        game = game or held
        return self._answer(game, _viewer(game, sent), from_event), watch

    def as_viewer(self, sent: SentGame) -> tuple[Game, int | None]:
        """The game where it now stands, and the seat that may look at it, or None for a spectator."""
        game = self._caught_up(self._open(sent))
        return game, _viewer(game, sent)

    def as_seat(self, sent: SentGame, to_move: bool = False) -> tuple[Game, int]:
        """The same, for a call that no spectator may make."""
        game = self._caught_up(self._open(sent))
        return game, _seat(game, sent, to_move)

    def _open(self, sent: SentGame) -> Game:
        if (sent.state is None) == (sent.token is None):
            raise InvalidInput("invalid_field", "Give the game as exactly one of state and token.", "/state")
        if sent.token is None:
            return open_game(sent.state)
        return SealedGame.open(sent.token, self._need_sealer("/token"))

    def _caught_up(self, game: Game) -> Game:
        """Reviews take turns in one thread, where each must not wait for the same stalled ledger again."""
        return game if self._ledger.is_stalled else self._newest(game) or game

    def _newest(self, game: Game) -> Game | None:
        """None while the ledger cannot be reached."""
        try:
            return line_of_play.newest(self._ledger, game) if isinstance(game, SealedGame) else game
        except Unreachable:
            return None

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


def _viewer(game: Game, sent: SentGame) -> int | None:
    return None if sent.seat is None and sent.seat_key is None else _seat(game, sent)


def _seat(game: Game, sent: SentGame, to_move: bool = False) -> int:
    if sent.seat is not None:
        game.check_seat(sent.seat)
    if isinstance(game, SealedGame):
        return game.seat_for(sent.seat_key, sent.seat, to_move)
    if sent.seat_key is not None:
        raise InvalidInput(
            "invalid_field", "seat_key goes with a token. With a state, give seat.", "/seat_key"
        )
    if sent.seat is None:
        raise InvalidInput("invalid_field", "seat is required with a state.", "/seat")
    return sent.seat
