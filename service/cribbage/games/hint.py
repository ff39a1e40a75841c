"""The best move for a seat, with the advice behind it."""

from typing import NamedTuple

from cribbage.games.computers import position_of
from cribbage.rules.game.game import Game
from cribbage.rules.game.legality import check_to_act
from cribbage.rules.game.moves import Claim, Lay, Move, Throw
from cribbage.rules.show import show_total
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
    if showing := game.showing:
        return Hint(Claim(seat, show_total(showing.cards, game.deal.starter, showing.crib)))
    position = position_of(game, seat)
    if isinstance(position, ThrowPosition):
        throw = advise_throw(position, level)
        return Hint(Throw(seat, throw.options[0].throw), throw=throw)
    play = advise_play(position, level)
    best = play.options[0]
    return Hint(Lay(seat, best.card, best.points if game.counts_own(seat) else None), play=play)
