"""Where a game stands between two moves."""

from typing import Literal, NamedTuple

from cribbage.rules.board import Board
from cribbage.rules.cards import Cards, in_order, without
from cribbage.rules.game.setup import Deal, Setup
from cribbage.rules.outcome import Outcome
from cribbage.rules.play import Play
from cribbage.rules.variants import Rules

Phase = Literal["throw", "play", "over"]


class Game(NamedTuple):
    """`number` is the deal's, `hands` are the cards still held, and `play` begins with the starter."""

    setup: Setup
    number: int
    dealer: int
    deal: Deal
    hands: tuple[Cards, ...]
    thrown: tuple[Cards, ...]
    board: Board
    play: Play | None = None
    outcome: Outcome | None = None
    version: int = 0  # how many moves have been made
    event_count: int = 0

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return "over"
        return "throw" if self.play is None else "play"

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.outcome:
            return ()
        if self.play is None:
            return tuple([seat for seat, thrown in enumerate(self.thrown) if not thrown])
        return () if self.play.turn is None else (self.play.turn,)

    @property
    def kept(self) -> list[Cards]:
        return list(map(without, self.deal.hands, self.thrown))

    @property
    def crib(self) -> Cards:
        return in_order(sum(self.thrown, (self.deal.crib,) if self.deal.crib else ()))

    def legal_cards(self, seat: int) -> Cards:
        if seat not in self.to_act:
            return ()
        return self.hands[seat] if self.play is None else self.play.playable(self.hands[seat])
