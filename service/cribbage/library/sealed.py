"""A game that travels as a token, and who may look at each of its seats."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from cribbage.games.secrecy import is_open
from cribbage.games.stored.sealing import Seal, Sealer
from cribbage.library.games import Game, open_game
from cribbage.library.views import View
from cribbage.rules.errors import InvalidInput, Refusal


@dataclass(frozen=True, repr=False)
class SealedGame(Game):
    """Its id says nothing of its seed."""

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

    @cached_property
    def is_open(self) -> bool:
        return is_open(self._history)

    def view(self, seat: int | None = None) -> View:
        return replace(super().view(seat), game_id=self.seal.game_id)

    def seat_for(self, seat_key: str | None, seat: int | None, to_move: bool) -> int:
        """The key's own seat. Once the game is open, any key will do for any seat, unless it is `to_move`."""
        if seat_key is None:
            raise Refusal("wrong_seat_key", "A seat of a sealed game needs its seat_key.", "/seat_key")
        own_seat = self.seal.seat_of(seat_key)
        if seat not in (None, own_seat) and (to_move or not self.is_open):
            raise Refusal("wrong_seat_key", f"seat_key is not the key to seat {seat}.", "/seat")
        return own_seat if seat is None else seat
