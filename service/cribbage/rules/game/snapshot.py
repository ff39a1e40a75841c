"""Where a game stands between two moves."""

from dataclasses import dataclass
from typing import Literal

from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards, in_order, without
from cribbage.rules.game.setup import HUMAN, Deal, Setup
from cribbage.rules.outcome import Outcome
from cribbage.rules.play import LIMIT, Play
from cribbage.rules.scorekeeper import Showing, order_of_showing
from cribbage.rules.variants import Rules

Phase = Literal["throw", "play", "count", "over"]


@dataclass(slots=True)
class Snapshot:
    """`number` is the deal's, `hands` are the cards still held, and `play` begins with the starter.

    Treat it as a value. Only a `Table` changes one, its own copy, so a replay need not copy at each move.
    """

    setup: Setup
    seats: tuple[str, ...]  # the setup's, unless one has been handed over
    number: int
    dealer: int
    deal: Deal
    board: Board
    hands: tuple[Cards, ...] = ()
    kept: tuple[Cards, ...] = ()  # the hands before any card was laid
    thrown: tuple[Cards, ...] = ()
    play: Play | None = None
    shown: int = 0  # how many of this deal's shows have been counted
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
        if self.play is None:
            return "throw"
        return "count" if self.play.turn is None else "play"

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.outcome:
            return ()
        if self.play is None:
            return tuple([seat for seat, thrown in enumerate(self.thrown) if not thrown])
        return (self.showings[self.shown].seat if self.play.turn is None else self.play.turn,)

    @property
    def crib(self) -> Cards:
        return in_order(sum(self.thrown, (self.deal.crib,) if self.deal.crib else ()))

    @property
    def showings(self) -> tuple[Showing, ...]:
        return order_of_showing(self.dealer, self.kept, self.crib)

    @property
    def showing(self) -> Showing | None:
        """What is waiting for a person to count it."""
        return self.showings[self.shown] if self.phase == "count" else None

    def counts_own(self, seat: int) -> bool:
        return self.setup.counting != "auto" and self.seats[seat] == HUMAN

    def takes_the_go(self, card: Card) -> bool:
        """Whether laying it now would earn the point for the go or last card."""
        if self.play is None:
            return False
        room = LIMIT - self.play.total - card.value
        return room > 0 and all(held.value > room for hand in self.hands for held in without(hand, (card,)))

    def legal_cards(self, seat: int) -> Cards:
        if seat not in self.to_act or self.phase == "count":
            return ()
        return self.hands[seat] if self.play is None else self.play.playable(self.hands[seat])
