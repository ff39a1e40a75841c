"""A game with its past: the setup and the moves, from which all else follows."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from cribbage.rules.cards import Cards, in_order
from cribbage.rules.errors import IllegalMove, InvalidInput
from cribbage.rules.events import Event
from cribbage.rules.game.game import Game, Move, advance, begin
from cribbage.rules.game.setup import Setup


class Record(NamedTuple):
    """`events` holds every seat's cards. Only `view` decides who may see them."""

    game: Game
    moves: tuple[Move, ...]
    events: tuple[Event, ...]

    @classmethod
    def replay(cls, setup: Setup, moves: Iterable[tuple[int, Cards]] = ()) -> Self:
        """Raises InvalidInput at the first move that could not have been made."""
        game, events = begin(setup)
        made: list[Move] = []
        for seat, cards in moves:
            move = Move("throw" if game.play is None else "play", seat, cards)
            try:
                if seat >= setup.players:
                    raise IllegalMove("not_your_turn", f"There is no seat {seat}.")
                if game.play and len(cards) != 1:
                    raise IllegalMove("wrong_phase", "Cards are played one at a time.")
                game, following = advance(game, move)
            except IllegalMove as refusal:
                detail = f"Move {len(made)} could not have been made. {refusal.detail}"
                raise InvalidInput("invalid_state", detail, f"/moves/{len(made)}") from None
            made.append(move)
            events += following
        return cls(game, tuple(made), tuple(events))

    def after(self, move: Move) -> "Record":
        """Raises IllegalMove for a move that the rules forbid."""
        game, events = advance(self.game, move)
        made = Move(move.type, move.seat, in_order(move.cards))
        return Record(game, (*self.moves, made), (*self.events, *events))
