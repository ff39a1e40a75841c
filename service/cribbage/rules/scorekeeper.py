"""Pegging points and noting events, for a game and for a log alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from cribbage.rules.board import Board
from cribbage.rules.cards import JACK, Card, Cards
from cribbage.rules.combinations import HEELS
from cribbage.rules.events import Claimed, Event, EventType, points_by_side
from cribbage.rules.outcome import Outcome, pegged_out
from cribbage.rules.play import LIMIT, Play
from cribbage.rules.seating import seats_after
from cribbage.rules.show import show_total
from cribbage.rules.variants import Rules


@dataclass(frozen=True)
class Showing:
    """A hand or the crib, turned up to be counted."""

    seat: Annotated[int, "Who must count them."]
    cards: Annotated[Cards, "Without the starter."]
    crib: Annotated[bool, "True for the crib."] = False


def order_of_showing(dealer: int, hands: Sequence[Cards], crib: Cards) -> tuple[Showing, ...]:
    in_turn = [Showing(seat, hands[seat]) for seat in seats_after(dealer, len(hands))]
    return *in_turn, Showing(dealer, crib, crib=True)


class Scorekeeper:
    """Scratch paper for one pure function. Once the game has an outcome it records nothing more."""

    __slots__ = ("board", "deal", "events", "muggins", "next_index", "outcome", "rules")

    def __init__(
        self,
        rules: Rules,
        board: Board,
        deal: int | None = None,
        next_index: int | None = None,
        muggins: bool = False,
    ) -> None:
        self.rules = rules
        self.board = board
        self.deal = deal
        self.next_index = next_index
        self.muggins = muggins
        self.events: list[Event] = []
        self.outcome: Outcome | None = None

    def fork(self) -> "Scorekeeper":
        twin = Scorekeeper(self.rules, self.board, self.deal, self.next_index, self.muggins)
        twin.events, twin.outcome = self.events.copy(), self.outcome
        return twin

    @property
    def winner(self) -> int | None:
        return self.outcome.winner if self.outcome else None

    def totals(self) -> tuple[int, ...]:
        return tuple(points_by_side(self.events, self.rules.sides))

    def record(
        self,
        type: EventType,
        seat: int,
        *,
        cards: Cards = (),
        points: int = 0,
        play: Play | None = None,
        starter: Card | None = None,
        claimed: int | None = None,
    ) -> None:
        """`points` is what the cards are worth. A person pegs no more than they have `claimed`."""
        if self.outcome:
            return
        claim = None
        if claimed is not None:
            claim, points = Claimed(claimed, truth=points), min(claimed, points)
        side, index = self.rules.side_of(seat), self.next_index
        if points:
            self.board = self.board.peg(side, points)
        if index is not None:
            self.next_index = index + 1
        self.events.append(
            Event(type, index, self.deal, seat, side, self.board, cards, points, play, starter, claim)
        )
        if points and not self.board.needs(side):
            self.end_game(seat, pegged_out(self.rules, self.board, side, by_muggins=type == "muggins"))
        if self.muggins and claim and claim.points != claim.truth:
            self.record("muggins", self.rules.next_seat(seat), points=abs(claim.truth - claim.points))

    def end_game(self, seat: int, outcome: Outcome) -> None:
        self.record("game_over", seat)
        self.outcome = outcome

    def give_any_head_start(self, dealer: int) -> None:
        if self.rules.head_start and not any(self.board.scores):
            self.record("three_for_last", self.rules.next_seat(dealer), points=self.rules.head_start)

    def turn_starter(self, dealer: int, starter: Card) -> None:
        heels = HEELS if starter.rank == JACK else 0
        self.record("starter", dealer, cards=(starter,), points=heels, starter=starter)

    def lay(self, play: Play, card: Card, claimed: int | None = None) -> Play:
        play = play.lay(card)
        self.record("play", play.last, cards=(card,), points=play.points, play=play, claimed=claimed)
        return play if play.turn is not None else self._end_count(play)

    def go(self, play: Play) -> Play:
        play = play.go()
        self.record("go", play.passed[-1], play=play)
        return play if play.turn is not None else self._end_count(play)

    def show(self, showing: Showing, starter: Card, claimed: int | None = None) -> None:
        points = show_total(showing.cards, starter, showing.crib)
        type: EventType = "crib" if showing.crib else "show"
        self.record(type, showing.seat, cards=showing.cards, points=points, starter=starter, claimed=claimed)

    def _end_count(self, play: Play) -> Play:
        if play.total < LIMIT:
            if self.outcome:
                return play  # the card itself ended the game, so the count never closes
            self.record("last_card", play.last, points=1, play=play)
        return play.next_count()
