"""What one seat sees, and the advice that follows from just that."""

from dataclasses import dataclass
from typing import Annotated

from cribbage.games.computers import position_in
from cribbage.library.actions import Action, write_action
from cribbage.library.advice import read_level
from cribbage.notation.table import write_table
from cribbage.rules.errors import IllegalMove
from cribbage.rules.game.moves import Claim, Lay, Throw
from cribbage.rules.game.setup import HUMAN
from cribbage.rules.game.view import GameView
from cribbage.rules.show import show_total
from cribbage.strategy.advice import PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.positions import ThrowPosition


@dataclass(frozen=True)
class Hint:
    """The best move, and the advice behind it."""

    action: Action
    throw: Annotated[ThrowAdvice | None, "Null unless the move is a throw."] = None
    play: Annotated[PlayAdvice | None, "Null unless the move is a card."] = None

    def __repr__(self) -> str:
        return str(self.throw or self.play or f"Claim {self.action.points}.")


@dataclass(frozen=True, repr=False)
class View(GameView):
    """All that one seat, or a spectator, may see. Its attributes are those of the service's `view`."""

    def hint(self, level: str = "expert") -> Hint:
        """The best move for this seat, whose turn it must be."""
        seat, level = self.seat, read_level(level)
        if seat is None or seat not in self.to_act:
            raise IllegalMove("not_your_turn", "This view's seat has no move to make.", "/seat")
        if self.showing and self.starter:
            points = show_total(self.showing.cards, self.starter, self.showing.crib)
            return Hint(write_action(Claim(seat, points)))
        position = position_in(self, seat)
        if isinstance(position, ThrowPosition):
            throw = advise_throw(position, level)
            return Hint(write_action(Throw(seat, throw.options[0].throw)), throw=throw)
        play = advise_play(position, level)
        best, counts_own = play.options[0], self.counting != "auto" and self.seats[seat] == HUMAN
        return Hint(write_action(Lay(seat, best.card, best.points if counts_own else None)), play=play)

    def __repr__(self) -> str:
        return write_table(self)
