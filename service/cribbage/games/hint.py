"""The best move for a seat, with the advice behind it."""

from typing import NamedTuple

from cribbage.games.computers import position_in
from cribbage.rules.game.moves import Claim, Lay, Move, Throw
from cribbage.rules.game.setup import HUMAN
from cribbage.rules.game.view import View
from cribbage.rules.show import show_total
from cribbage.strategy.advice import PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.positions import ThrowPosition


class Hint(NamedTuple):
    action: Move
    throw: ThrowAdvice | None = None
    play: PlayAdvice | None = None


def hint(view: View, level: str) -> Hint:
    """For the view's own seat, whose turn it is."""
    seat = view.seat
    assert seat is not None
    if view.showing and view.starter:
        return Hint(Claim(seat, show_total(view.showing.cards, view.starter, view.showing.crib)))
    position = position_in(view, seat)
    if isinstance(position, ThrowPosition):
        throw = advise_throw(position, level)
        return Hint(Throw(seat, throw.options[0].throw), throw=throw)
    play = advise_play(position, level)
    best = play.options[0]
    counts_own = view.counting != "auto" and view.seats[seat] == HUMAN
    return Hint(Lay(seat, best.card, best.points if counts_own else None), play=play)
