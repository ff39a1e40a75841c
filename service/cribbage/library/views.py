"""What one seat sees, and the advice that follows from just that."""

from typing import NamedTuple

from cribbage.games.hint import hint
from cribbage.library.actions import Action, write_action
from cribbage.library.advice import read_level
from cribbage.notation.table import write_table
from cribbage.rules.errors import IllegalMove
from cribbage.rules.game import view
from cribbage.strategy.advice import PlayAdvice, ThrowAdvice


class Hint(NamedTuple):
    """The best move, and the advice behind it if it is a throw or a card."""

    action: Action
    throw: ThrowAdvice | None
    play: PlayAdvice | None

    def __repr__(self) -> str:
        return str(self.throw or self.play or f"Claim {self.action.points}.")


class View(view.View):
    """All that one seat, or a spectator, may see. Its attributes are those of the service's `view`."""

    __slots__ = ()

    def hint(self, level: str = "expert") -> Hint:
        """The best move for this seat, whose turn it must be."""
        if self.seat not in self.to_act:
            raise IllegalMove("not_your_turn", "This view's seat has no move to make.", "/seat")
        move, throw, play = hint(self, read_level(level))
        return Hint(write_action(move), throw, play)

    def __repr__(self) -> str:
        return write_table(self)
