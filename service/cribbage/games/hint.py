"""The best move for a seat, with the advice behind it."""

from typing import NamedTuple

from cribbage.games.computers import position_of
from cribbage.rules.game.game import Move, check_turn
from cribbage.rules.game.record import Record
from cribbage.rules.game.view import see
from cribbage.strategy.advice import PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.positions import ThrowPosition


class Hint(NamedTuple):
    action: Move
    throw: ThrowAdvice | None
    play: PlayAdvice | None


def hint(record: Record, seat: int, level: str) -> Hint:
    """Raises IllegalMove if the seat has no move."""
    check_turn(record.game, seat)
    view, _ = see(record, seat)
    position = position_of(view)
    if isinstance(position, ThrowPosition):
        throw = advise_throw(position, level)
        return Hint(Move("throw", seat, throw.options[0].cards), throw, None)
    play = advise_play(position, level)
    return Hint(Move("play", seat, play.options[0].cards), None, play)
