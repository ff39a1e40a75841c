"""Pegging points and noting events, for a game and for a logged sequence alike."""

from collections.abc import Sequence

from cribbage.rules.board import Board
from cribbage.rules.cards import JACK, Card, Cards
from cribbage.rules.combinations import HEELS
from cribbage.rules.events import Event, EventType
from cribbage.rules.play import LIMIT, Play
from cribbage.rules.seating import seats_after
from cribbage.rules.show import show_total


class Scorekeeper:
    """Scratch paper for one pure function. Once a side is out it records nothing more."""

    __slots__ = ("board", "deal", "events", "first_index")

    def __init__(self, board: Board, deal: int | None = None, first_index: int | None = None) -> None:
        self.board = board
        self.deal = deal
        self.first_index = first_index
        self.events: list[Event] = []

    def record(
        self,
        type: EventType,
        seat: int,
        cards: Cards = (),
        points: int = 0,
        play: Play | None = None,
        starter: Card | None = None,
    ) -> None:
        board = self.board
        if board.winner is not None:
            return
        if points:
            self.board = board = board.peg(board.side_of(seat), points)
        index = None if self.first_index is None else self.first_index + len(self.events)
        self.events.append(Event(type, index, self.deal, seat, points, board, cards, play, starter))
        if board.winner is not None:
            index = None if index is None else index + 1
            self.events.append(Event("game_over", index, self.deal, seat, 0, board, (), None, None))

    def fork(self) -> "Scorekeeper":
        twin = Scorekeeper(self.board, self.deal, self.first_index)
        twin.events = self.events.copy()
        return twin

    def totals(self) -> tuple[int, ...]:
        """What each side has pegged, even past the target."""
        totals = [0] * len(self.board.scores)
        for event in self.events:
            if event.points:
                totals[event.side] += event.points
        return tuple(totals)

    def turn_starter(self, dealer: int, starter: Card) -> None:
        self.record("starter", dealer, (starter,), HEELS if starter.rank == JACK else 0, starter=starter)

    def show(self, dealer: int, hands: Sequence[Cards], crib: Cards, starter: Card) -> None:
        for seat in seats_after(dealer, len(hands)):
            self.record("show", seat, hands[seat], show_total(hands[seat], starter), starter=starter)
        self.record("crib", dealer, crib, show_total(crib, starter, crib=True), starter=starter)

    def lay(self, play: Play, card: Card) -> Play:
        play = play.lay(card)
        self.record("play", play.last, (card,), play.points, play)
        return play if play.turn is not None else self._end_count(play)

    def go(self, play: Play) -> Play:
        play = play.go()
        self.record("go", play.passed[-1], (), 0, play)
        return play if play.turn is not None else self._end_count(play)

    def _end_count(self, play: Play) -> Play:
        if play.total < LIMIT:
            if self.board.winner is not None:
                return play  # the card itself won the game, so the count never closes
            self.record("last_card", play.last, (), 1, play)
        return play.next_count()
