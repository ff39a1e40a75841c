"""Pegging points and noting events, for a game and for a log alike."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage.rules.board import Board
from cribbage.rules.cards import JACK, Card, Cards
from cribbage.rules.combinations import HEELS
from cribbage.rules.events import Event, EventType
from cribbage.rules.outcome import Outcome, pegged_out
from cribbage.rules.play import LIMIT, Play
from cribbage.rules.seating import seats_after
from cribbage.rules.show import show_total
from cribbage.rules.variants import Rules


class Showing(NamedTuple):
    """A hand or the crib, turned up to be counted."""

    seat: int
    cards: Cards
    crib: bool = False


def order_of_showing(dealer: int, hands: Sequence[Cards], crib: Cards) -> tuple[Showing, ...]:
    in_turn = [Showing(seat, hands[seat]) for seat in seats_after(dealer, len(hands))]
    return *in_turn, Showing(dealer, crib, crib=True)


class Scorekeeper:
    """Scratch paper for one pure function. Once the game has an outcome it records nothing more."""

    __slots__ = ("board", "deal", "events", "next_index", "outcome", "rules")

    def __init__(
        self, rules: Rules, board: Board, deal: int | None = None, next_index: int | None = None
    ) -> None:
        self.rules = rules
        self.board = board
        self.deal = deal
        self.next_index = next_index
        self.events: list[Event] = []
        self.outcome: Outcome | None = None

    def fork(self) -> "Scorekeeper":
        twin = Scorekeeper(self.rules, self.board, self.deal, self.next_index)
        twin.events, twin.outcome = self.events.copy(), self.outcome
        return twin

    @property
    def winner(self) -> int | None:
        return self.outcome.winner if self.outcome else None

    def totals(self) -> tuple[int, ...]:
        """What each side has pegged, even past the target."""
        totals = [0] * self.rules.sides
        for event in self.events:
            totals[event.side] += event.points
        return tuple(totals)

    def record(
        self,
        type: EventType,
        seat: int,
        *,
        cards: Cards = (),
        points: int = 0,
        play: Play | None = None,
        starter: Card | None = None,
    ) -> None:
        if self.outcome:
            return
        side, index = self.rules.side_of(seat), self.next_index
        if points:
            self.board = self.board.peg(side, points)
        if index is not None:
            self.next_index = index + 1
        self.events.append(
            Event(type, index, self.deal, seat, side, self.board, cards, points, play, starter)
        )
        if points and not self.board.needs(side):
            self.end_game(seat, pegged_out(self.rules, self.board, side))

    def end_game(self, seat: int, outcome: Outcome) -> None:
        self.record("game_over", seat)
        self.outcome = outcome

    def turn_starter(self, dealer: int, starter: Card) -> None:
        heels = HEELS if starter.rank == JACK else 0
        self.record("starter", dealer, cards=(starter,), points=heels, starter=starter)

    def lay(self, play: Play, card: Card) -> Play:
        play = play.lay(card)
        self.record("play", play.last, cards=(card,), points=play.points, play=play)
        return play if play.turn is not None else self._end_count(play)

    def go(self, play: Play) -> Play:
        play = play.go()
        self.record("go", play.passed[-1], play=play)
        return play if play.turn is not None else self._end_count(play)

    def show(self, showing: Showing, starter: Card) -> None:
        points = show_total(showing.cards, starter, showing.crib)
        type: EventType = "crib" if showing.crib else "show"
        self.record(type, showing.seat, cards=showing.cards, points=points, starter=starter)

    def _end_count(self, play: Play) -> Play:
        if play.total < LIMIT:
            if self.outcome:
                return play  # the card itself ended the game, so the count never closes
            self.record("last_card", play.last, points=1, play=play)
        return play.next_count()
