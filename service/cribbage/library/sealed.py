"""A game that travels as a token, and who may look at each of its seats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from cribbage.games.computers import seat_to_move_for
from cribbage.games.stored.moves import replay, write_move
from cribbage.games.stored.sealing import Seal, Sealer
from cribbage.library.games import Game, open_game
from cribbage.library.views import View
from cribbage.rules.errors import IllegalMove, InvalidInput, Refusal
from cribbage.rules.game.moves import Move
from cribbage.rules.game.setup import HUMAN


@dataclass(frozen=True, repr=False)
class SealedGame(Game):
    seal: Seal

    @classmethod
    def of(cls, game: Game, seal: Seal) -> Self:
        return cls(**vars(game), seal=seal)

    @classmethod
    def open(cls, token: str, sealer: Sealer) -> Self:
        state, seal = sealer.open(token)
        try:
            return cls.of(open_game(state), seal)
        except InvalidInput:
            # Only a later release can have sealed a state that we cannot read. Say nothing of what it holds.
            detail = "token holds a game in a format that this release cannot read."
            raise InvalidInput("unsupported_format", detail, "/token") from None

    @property
    def is_open(self) -> bool:
        outcome = self._history.game.outcome
        return outcome is not None and not outcome.at_will

    def view(self, seat: int | None = None) -> View:
        """Its id says nothing of its seed, and it never shows a chosen seed, which other games may share."""
        view = super().view(seat)
        shuffle = replace(view.shuffle, seed=None) if self._history.game.setup.seed_given else view.shuffle
        return replace(view, game_id=self.seal.game_id, shuffle=shuffle)

    def seat_for(self, seat_key: str | None, seat: int | None, to_move: bool) -> int:
        """The key's own seat. Once the game is open, any key will do for any seat, unless it is `to_move`."""
        if seat_key is None:
            raise Refusal("wrong_seat_key", "A seat of a sealed game needs its seat_key.", "/seat_key")
        own_seat = self.seal.seat_of(seat_key)
        if seat not in (None, own_seat) and (to_move or not self.is_open):
            raise Refusal("wrong_seat_key", f"seat_key is not the key to seat {seat}.", "/seat")
        return own_seat if seat is None else seat

    @cached_property
    def moves(self) -> list[str]:
        return list(map(write_move, self._history.moves))

    @cached_property
    def peoples_moves(self) -> dict[int, Move]:
        """By their places among the moves. The rest are computers', or forced."""
        turns = enumerate(self._history.turns())
        return {place: move for place, (game, move) in turns if seat_to_move_for(game) is None}

    @property
    def waits_for_a_person(self) -> bool:
        return seat_to_move_for(self._history.game) is None

    def moves_since(self, earlier: Self) -> Sequence[Move]:
        return self._history.moves[len(earlier.moves) :]

    def after(self, move: Move) -> Self:
        """Just that move, with no computer's after it."""
        return replace(self, _history=self._history.after(move))

    def with_moves(self, moves: Sequence[str]) -> Self:
        """Raises InvalidInput unless they could have been made from its setup."""
        return replace(self, _history=replay(self._history.game.setup, moves))

    def move_for(self, action: Mapping[str, Any]) -> Move | None:
        """As it would be stored, or None if the rules forbid it."""
        try:
            return self._after_person(action).moves[-1]
        except IllegalMove:
            return None

    def has_computers_card(self, from_event: int) -> bool:
        seats, events = self._history.game.seats, self._history.events[from_event:]
        return any(event.type == "play" and seats[event.seat] != HUMAN for event in events)
