"""Following a log of the play entry by entry, as far as the first rule broken."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Annotated, Self

from cribbage.rules.board import Board
from cribbage.rules.cards import SUITS, Card, Cards
from cribbage.rules.errors import IllegalMove
from cribbage.rules.logs.log import Log
from cribbage.rules.play import Play
from cribbage.rules.scorekeeper import Scorekeeper
from cribbage.rules.suits import left_after

_MENDED_BY_A_GO = ("count_exceeds_31", "card_not_in_hand", "out_of_turn")


@dataclass(frozen=True)
class Violation:
    """The first rule broken."""

    index: Annotated[int, "The entry of `plays` at fault. For a wrong go, it may be the card that shows it."]
    code: Annotated[
        str,
        "The first of these that applies: `game_over`, if a side has reached the target; `play_finished`; "
        "`out_of_turn`; `card_already_played`, if that card or four of its rank came earlier; "
        "`card_not_in_hand`, if `hands` shows that the seat in turn does not hold it; `count_exceeds_31`; "
        "`must_play`, for a go with a card that fitted, or a `|` where the count could not end.",
    ]
    detail: Annotated[str, "The cause, in a sentence."]


class Referee:
    """`hands` are the kept cards of any seats whose cards are known, and `aside` any known to be in no hand.

    `claims` are what people claimed for cards that they miscounted.

    Raises InvalidInput for a seat that is not at the table.
    """

    def __init__(
        self,
        log: Log,
        keeper: Scorekeeper,
        dealer: int,
        infer_gos: bool | None = None,
        hands: Sequence[Cards] = (),
        aside: Cards = (),
        claims: Mapping[Card, int] | None = None,
    ) -> None:
        log.check_seats(keeper.rules.players)
        keeper.rules.check_seat(dealer, "dealer")
        self.log = log
        self.play = Play.begin(keeper.rules, dealer)
        self.keeper = keeper
        self.infer_gos = log.leaves_gos_out if infer_gos is None else infer_gos
        self.may_mend_gos = log.is_text and infer_gos is not False
        self.mends_gos = False
        self.hands = hands or [()] * keeper.rules.players
        self.knows_every_hand = all(self.hands)
        self.violation: Violation | None = None
        self._known = sum(hands, aside)
        self._placed = {card for card in self._known if card.suit}
        self._claims = claims or {}
        self._held = list(self.hands)
        self._laid: Cards = ()

    def fork(self) -> Self:
        """A referee who goes on from here alone."""
        twin = copy(self)
        twin.keeper, twin._held = self.keeper.fork(), [*self._held]
        return twin

    def past_any_win(self) -> Self:
        """A fork on a board where nobody goes out, which therefore reads every card."""
        twin = self.fork()
        twin.keeper.board = Board.endless(self.keeper.rules)
        return twin

    @property
    def layers(self) -> tuple[int, ...]:
        """Who laid each card."""
        return tuple(event.seat for event in self.keeper.events if event.type == "play")

    def read_all(self) -> Self:
        for index in range(len(self.log.entries) + 1):
            self.read(index)
            if self.violation:
                break
        return self

    def read(self, index: int) -> None:
        """Take in one entry, or with the index after the last, the end of the log."""
        try:
            if index in self.log.count_ends:
                self._end_count()
            if index == len(self.log.entries):
                self._read_end()
                return
            seat, card = self.log.entries[index]
            if card:
                self._read_card(index, seat, card)
            else:
                self._read_go(index, seat)
        except IllegalMove as broken:
            about_a_go = self._why_no_go() if broken.code in _MENDED_BY_A_GO else ""
            self.violation = Violation(index, broken.code, broken.detail + about_a_go)

    def _why_no_go(self) -> str:
        turn, count = self.play.turn, self.play.total
        if turn is None or not self.play.allows_a_go:
            return ""
        if fitting := self.play.playable(self._held[turn]):
            return f" Seat {turn} holds {fitting[0]}, which fits at {count}, so it must play."
        return "" if self.infer_gos else " If the log leaves gos out, set infer_gos to true."

    def may_pass(self) -> bool:
        """Whether, for all that the log shows, the seat in turn could say go."""
        turn = self.play.turn
        if turn is None or not self.play.allows_a_go or self.keeper.outcome:
            return False
        return not self.play.playable(self._held[turn])

    def only_closing_go_is_left(self) -> bool:
        return self.may_pass() and self.play.go().turn is None

    def say_go(self) -> None:
        self.play = self.keeper.go(self.play)

    def check_no_renege(self, seat: int, card: Card) -> None:
        if not self.play.could_hold(seat, card):
            detail = f"Seat {seat} passed at {self.play.lowest_go[seat]} while holding {card}, which fitted."
            raise IllegalMove("must_play", detail)

    def _read_card(self, index: int, seat: int | None, card: Card) -> None:
        if seat is None and self.infer_gos and self.knows_every_hand:
            seat = self._holder(card)
        while self.may_pass() and self._implies_go(seat, card):
            self.say_go()
        turn = self._check_turn(seat)
        self._check_unplayed(card)
        held = self._held_after(turn, card) if self.hands[turn] else self._from_unknown_hand(card)
        if held is None:
            raise IllegalMove("card_not_in_hand", f"It is seat {turn}'s turn, and it does not hold {card}.")
        self.play.check_fits(card)
        self.check_no_renege(turn, card)
        written = len(self.keeper.events)
        self.play = self.keeper.lay(self.play, card, self._claims.get(card))
        self._number(written, index)
        self._laid += (card,)
        self._held[turn] = held

    def _read_go(self, index: int, seat: int | None) -> None:
        between_counts = self._laid and not self.play.series
        if between_counts or (seat is not None and not self.play.in_count(seat)):
            return
        while self.infer_gos and seat not in (None, self.play.turn) and self.may_pass():
            self.say_go()
        self._check_may_pass(self._check_turn(seat))
        written = len(self.keeper.events)
        self.say_go()
        self._number(written, index)

    def _read_end(self) -> None:
        while self.may_pass() and (self._nobody_can_play() or self._go_point_is_marked()):
            self.say_go()

    def _end_count(self) -> None:
        while self.play.series and not self.keeper.outcome:
            self._check_may_pass(self._check_turn(None))
            self.say_go()

    def _go_point_is_marked(self) -> bool:
        """Without hands, only a mark on the last card can show that the log ends with its count."""
        if self.knows_every_hand or not self.log.marks:
            return False
        mark = self.log.marks[-1]
        on_last_card = all(entry.go for entry in self.log.entries[mark.entry + 1 :])
        return on_last_card and mark.has_the_go(self.play.points)

    def _holder(self, card: Card) -> int | None:
        """Where several seats hold its rank, the gos that their hands force show whose it is."""
        holders = [seat for seat in range(len(self.hands)) if self._held_after(seat, card) is not None]
        while len(holders) > 1 and self.may_pass():
            self.say_go()
        return holders[0] if len(holders) == 1 else None

    def _held_after(self, seat: int, card: Card) -> Cards | None:
        if card in self._placed and card not in self.hands[seat]:
            return None
        return left_after(self.hands[seat], (*self.play.laid_by(seat), card))

    def _from_unknown_hand(self, card: Card) -> Cards | None:
        """What is known to be left, which is nothing; or None if the card is known to be elsewhere."""
        unknown = [laid for seat, laid in self.play.entries if laid and not self.hands[seat or 0]]
        of_its_rank = sum(each.rank == card.rank for each in (*self._known, *unknown))
        return None if card in self._placed or of_its_rank >= len(SUITS) else ()

    def _implies_go(self, seat: int | None, card: Card) -> bool:
        fits = self.play.fits(card)
        if self.infer_gos and seat is not None and (seat != self.play.turn or not fits):
            return True
        return self._nobody_can_play() or (not fits and self.only_closing_go_is_left())

    def _nobody_can_play(self) -> bool:
        return self.knows_every_hand and not any(map(self.play.playable, self._held))

    def _check_turn(self, seat: int | None) -> int:
        turn, winner = self.play.turn, self.keeper.winner
        if winner is not None:
            raise IllegalMove("game_over", f"Side {winner} has already won the game.")
        if turn is None:
            raise IllegalMove("play_finished", "The play of this deal is already over.")
        if seat is not None and seat != turn:
            raise IllegalMove("out_of_turn", f"It is seat {turn}'s turn, not seat {seat}'s.")
        return turn

    def _check_may_pass(self, seat: int) -> None:
        if not self.may_pass():
            card = next(iter(self.play.playable(self._held[seat])), "any card")
            detail = f"Seat {seat} cannot say go at {self.play.total}: {card} fits, so it must play."
            raise IllegalMove("must_play", detail)

    def _check_unplayed(self, card: Card) -> None:
        if card.suit and card in self._laid:
            raise IllegalMove("card_already_played", f"{card} has already been played.")
        if [laid.rank for laid in self._laid].count(card.rank) == len(SUITS):
            raise IllegalMove("card_already_played", f"{card} would be the fifth card of its rank.")

    def _number(self, written: int, index: int) -> None:
        self.keeper.events[written] = self.keeper.events[written]._replace(index=index)
