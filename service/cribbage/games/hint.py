"""The best move for a seat, with the advice behind it."""

from typing import NamedTuple

from cribbage.games.computers import position_of
from cribbage.rules.game.game import Game
from cribbage.rules.game.legality import check_to_act
from cribbage.rules.game.moves import Lay, Move, Throw
from cribbage.strategy.advice import PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.positions import ThrowPosition


class Hint(NamedTuple):
    action: Move
    throw: ThrowAdvice | None = None
    play: PlayAdvice | None = None


def hint(game: Game, seat: int, level: str) -> Hint:
    """Raises IllegalMove if the seat has no move."""
    check_to_act(game, seat)
    position = position_of(game, seat)
    if isinstance(position, ThrowPosition):
        throw = advise_throw(position, level)
        return Hint(Throw(seat, throw.options[0].throw), throw=throw)
    play = advise_play(position, level)
    return Hint(Lay(seat, play.options[0].card), play=play)
