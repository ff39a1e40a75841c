"""A game with its past: the setup and the moves, from which all else follows."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from cribbage.rules.cards import in_order
from cribbage.rules.events import Event
from cribbage.rules.game.advance import advance, begin
from cribbage.rules.game.moves import Lay, Move, Throw
from cribbage.rules.game.setup import Setup
from cribbage.rules.game.snapshot import Snapshot


class History(NamedTuple):
    """`events` holds every seat's cards. Only `view` decides who may see them."""

    game: Snapshot
    moves: tuple[Move, ...]
    events: tuple[Event, ...]

    @classmethod
    def begin(cls, setup: Setup) -> Self:
        game, events = begin(setup)
        return cls(game, (), tuple(events))

    def after(self, move: Move) -> "History":
        """Raises IllegalMove for a move that the rules forbid."""
        move = _without_the_go(self.game, move)
        game, events = advance(self.game, move)
        made = Throw(move.seat, in_order(move.cards)) if isinstance(move, Throw) else move
        return History(game, (*self.moves, made), (*self.events, *events))

    def turns(self) -> Iterator[tuple[Snapshot, Move]]:
        """Each move, with the game as it then stood."""
        game, _ = begin(self.game.setup)
        for move in self.moves:
            yield game, move
            game, _ = advance(game, move)


def _without_the_go(game: Snapshot, move: Move) -> Move:
    """A claim may include the point for the go, which is pegged anyway. A stored one never does."""
    if isinstance(move, Lay) and move.points and game.play and game.takes_the_go(move.card):
        own_points = game.play.would_peg(move.card)
        if move.points == own_points + 1:
            return Lay(move.seat, move.card, own_points)
    return move
