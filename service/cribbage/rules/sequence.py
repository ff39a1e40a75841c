"""Checking and scoring a log of the play, which may leave out seats, suits and gos."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage.rules.board import LONG_GAME, Board
from cribbage.rules.cards import SUITS, VALUES, Card, Cards, OneDeck, without
from cribbage.rules.errors import IllegalMove, InvalidInput, described
from cribbage.rules.events import Event
from cribbage.rules.play import LIMIT, Entry, Play
from cribbage.rules.scorekeeper import Scorekeeper
from cribbage.rules.seating import KEPT, check_seat

LONGEST_LOG = 64


class Violation(NamedTuple):
    index: int  # type: ignore[assignment]
    code: str
    detail: str


class ScoredPlay(NamedTuple):
    """The legal part of a log, scored. `totals` is what each side pegged, even past the target."""

    valid: bool
    violation: Violation | None
    events: tuple[Event, ...]
    totals: tuple[int, ...]
    scores: tuple[int, ...]
    count: int  # type: ignore[assignment]
    series: Cards
    to_play: int | None
    complete: bool
    winner: int | None


def read_entry(seat: int | None = None, card: Card | None = None, go: bool = False) -> Entry:
    if go == (card is not None):
        raise InvalidInput("invalid_field", f"Give a card or go: true{', but not both' if go else ''}.")
    return Entry(seat, card)


def score_sequence(
    plays: Sequence[Entry],
    players: int = 2,
    dealer: int | None = None,
    hands: Sequence[Cards] | None = None,
    infer_gos: bool = False,
    starting_scores: Sequence[int] | None = None,
    target: int = LONG_GAME,
) -> ScoredPlay:
    """Raises InvalidInput for a log that cannot be read. A broken rule is an answer, not an error."""
    board = Board.at(starting_scores, players, target, "starting_scores")
    referee = Referee(plays, board, players, dealer, hands, infer_gos)
    play, board, events = referee.play, referee.keeper.board, referee.keeper.events
    totals = [0] * len(board.scores)
    for event in events:
        if event.points:
            totals[event.side] += event.points
    to_play = play.turn if board.winner is None else None
    return ScoredPlay(
        valid=referee.violation is None,
        violation=referee.violation,
        events=tuple(events),
        totals=tuple(totals),
        scores=board.scores,
        count=play.total,
        series=play.series,
        to_play=to_play,
        complete=to_play is None,
        winner=board.winner,
    )


class Referee:
    """Reads a log as far as its first violation."""

    def __init__(
        self,
        plays: Sequence[Entry],
        board: Board,
        players: int,
        dealer: int | None,
        hands: Sequence[Cards] | None = None,
        infer_gos: bool = False,
    ) -> None:
        _check_log(plays, players, hands, infer_gos)
        if dealer is None:
            leader = plays[0].seat if plays else None
            dealer = ((leader or 0) - 1) % players
        check_seat(dealer, players, "dealer")
        self.play = Play.begin(players, dealer)
        self.keeper = Scorekeeper(board)
        self.lowest_go = [LIMIT] * players
        self._held = None if hands is None else list(hands)
        self._infer_gos = infer_gos
        self._laid: list[Card] = []
        self.violation = self._read(plays)

    def _read(self, plays: Sequence[Entry]) -> Violation | None:
        for index, (seat, card) in enumerate(plays):
            try:
                if card:
                    self._read_card(index, seat, card)
                else:
                    self._read_go(index, seat)
            except IllegalMove as broken:
                return Violation(index, broken.code, broken.detail)
        while self._may_pass() and self._nobody_can_play():
            self.say_go()
        return None

    def _read_card(self, index: int, seat: int | None, card: Card) -> None:
        if seat is None and self._infer_gos and self._held:
            seat = next((holder for holder, hand in enumerate(self._held) if card in hand), None)
        while self._may_pass() and self._implies_go(seat, card):
            self.say_go()
        turn = self._check_turn(seat)
        self._check_unplayed(card)
        if self._held and card not in self._held[turn]:
            raise IllegalMove("card_not_in_hand", f"It is seat {turn}'s turn, and it does not hold {card}.")
        if self.play.fits(card):
            self.check_no_renege(turn, card)
        written = len(self.keeper.events)
        self.play = self.keeper.lay(self.play, card)
        self._number(written, index)
        self._laid.append(card)
        if self._held:
            self._held[turn] = without(self._held[turn], (card,))

    def _read_go(self, index: int, seat: int | None) -> None:
        between_counts = self._laid and not self.play.series
        if between_counts or (seat is not None and not self.play.in_count(seat)):
            return
        while self._infer_gos and seat not in (None, self.play.turn) and self._may_pass():
            self.say_go()
        turn = self._check_turn(seat)
        if not self._may_pass():
            card = self.play.playable(self._held[turn])[0] if self._held else "any card"
            detail = f"Seat {turn} cannot say go at {self.play.total}: {card} fits, so it must play."
            raise IllegalMove("must_play", detail)
        written = len(self.keeper.events)
        self.say_go()
        self._number(written, index)

    def say_go(self) -> None:
        seat = self.play.turn
        assert seat is not None
        self.lowest_go[seat] = min(self.lowest_go[seat], self.play.total)
        self.play = self.keeper.go(self.play)

    def check_no_renege(self, seat: int, card: Card) -> None:
        if self.lowest_go[seat] + card.value <= LIMIT:
            detail = f"Seat {seat} passed at {self.lowest_go[seat]} while holding {card}, which fitted."
            raise IllegalMove("must_play", detail)

    def only_closing_go_is_left(self) -> bool:
        return self._may_pass() and self.play.go().turn is None

    def _may_pass(self) -> bool:
        """Whether, for all that the log shows, the seat in turn could say go."""
        turn = self.play.turn
        if turn is None or self.play.total + VALUES[-1] <= LIMIT or self.keeper.board.winner is not None:
            return False
        return not (self._held and self.play.playable(self._held[turn]))

    def _implies_go(self, seat: int | None, card: Card) -> bool:
        fits = self.play.fits(card)
        if self._infer_gos and seat is not None and (seat != self.play.turn or not fits):
            return True
        return self._nobody_can_play() or (not fits and self.only_closing_go_is_left())

    def _nobody_can_play(self) -> bool:
        return self._held is not None and not any(map(self.play.playable, self._held))

    def _check_turn(self, seat: int | None) -> int:
        turn, winner = self.play.turn, self.keeper.board.winner
        if winner is not None:
            raise IllegalMove("game_over", f"Side {winner} has already won the game.")
        if turn is None:
            raise IllegalMove("play_finished", "Every card of this deal has already been played.")
        if seat is not None and seat != turn:
            raise IllegalMove("out_of_turn", f"It is seat {turn}'s turn, not seat {seat}'s.")
        return turn

    def _check_unplayed(self, card: Card) -> None:
        if card.suit and card in self._laid:
            raise IllegalMove("card_already_played", f"{card} has already been played.")
        if [laid.rank for laid in self._laid].count(card.rank) == len(SUITS):
            raise IllegalMove("card_already_played", f"{card} would be the fifth card of its rank.")

    def _number(self, written: int, index: int) -> None:
        event = self.keeper.events[written]
        self.keeper.events[written] = Event(event.type, index, *event[2:])


def _check_log(plays: Sequence[Entry], players: int, hands: Sequence[Cards] | None, infer_gos: bool) -> None:
    if hands is not None:
        OneDeck().take_hands(hands, players, KEPT)
    for index, (seat, card) in enumerate(plays):
        if seat is not None and not (type(seat) is int and 0 <= seat < players):
            detail = f"plays[{index}].seat must be from 0 to {players - 1}, not {described(seat)}."
            raise InvalidInput("invalid_field", detail, f"/plays/{index}/seat")
        if card and hands is not None and not card.suit:
            detail = f'plays[{index}].card: "{card}" has no suit, and suits matter when hands are given.'
            raise InvalidInput("invalid_card", detail, f"/plays/{index}/card")
        if card and infer_gos and hands is None and seat is None:
            detail = f"infer_gos needs hands, or a seat on every card, but plays[{index}] has no seat."
            raise InvalidInput("invalid_field", detail, f"/plays/{index}/seat")
