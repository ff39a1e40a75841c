"""Pegging points and noting events, for a game and for a logged sequence alike."""

from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards
from cribbage.rules.events import Event, EventType
from cribbage.rules.play import LIMIT, Play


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
