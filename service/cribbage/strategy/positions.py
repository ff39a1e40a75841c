"""All that a strategy is told: what one seat can see. A request and a view both become a position."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from cribbage.rules.board import LONG_GAME, Board, check_game, check_score
from cribbage.rules.cards import Card, Cards, OneDeck, in_order
from cribbage.rules.errors import IllegalMove, InvalidInput, counted
from cribbage.rules.play import LIMIT, Entry, Play
from cribbage.rules.seating import KEPT, check_seat, deal_size, side_of, throw_size
from cribbage.rules.sequence import Referee


class ThrowPosition(NamedTuple):
    """`needs` is how far our side and the other are from going out, if known."""

    hand: Cards
    own_crib: bool
    players: int
    needs: tuple[int, int] | None

    @classmethod
    def read(
        cls,
        hand: Cards,
        own_crib: bool,
        players: int = 2,
        own_score: int | None = None,
        opponent_score: int | None = None,
        target: int = LONG_GAME,
    ) -> Self:
        """Raises InvalidInput for a position that cannot arise."""
        check_game(players, target)
        OneDeck().take_all(hand, f"a hand dealt with {players} players", "/hand", deal_size(players))
        if own_score is None and opponent_score is None:
            return cls(in_order(hand), own_crib, players, None)
        needs = _need("own_score", own_score, target), _need("opponent_score", opponent_score, target)
        return cls(in_order(hand), own_crib, players, needs)


def _need(name: str, score: int | None, target: int) -> int:
    if score is None:
        raise InvalidInput("invalid_field", f"{name} is missing: give both scores or neither.", f"/{name}")
    check_score(score, target, name, f"/{name}")
    return target - score


class PlayPosition(NamedTuple):
    """`lowest_go` is the lowest count at which each seat has passed: it holds nothing that fitted there."""

    seat: int
    dealer: int
    hand: Cards
    play: Play
    lowest_go: tuple[int, ...]
    thrown: Cards
    starter: Card | None
    board: Board | None

    @classmethod
    def read(
        cls,
        seat: int,
        dealer: int,
        hand: Cards,
        plays: Sequence[Entry] = (),
        players: int = 2,
        thrown: Cards = (),
        starter: Card | None = None,
        scores: Sequence[int] | None = None,
        target: int = LONG_GAME,
    ) -> Self:
        """Raises InvalidInput for a position that cannot arise, or in which it is not this seat's turn."""
        board = Board.at(scores, players, target)
        check_seat(seat, players)
        referee = Referee(plays, Board.at(None, players, LONG_GAME), players, dealer)
        _check_turn(referee, seat)
        _check_cards(plays, hand, thrown, starter, players)
        _check_hand(referee, seat, hand)
        known = None if scores is None else board
        gos = tuple(referee.lowest_go)
        return cls(seat, dealer, in_order(hand), referee.play, gos, in_order(thrown), starter, known)

    @property
    def players(self) -> int:
        return len(self.play.left)

    @property
    def legal_cards(self) -> Cards:
        return self.play.playable(self.hand)

    @property
    def seen(self) -> Cards:
        laid = [card for _, card in self.play.entries if card]
        return (*self.hand, *self.thrown, *laid, *([self.starter] if self.starter else []))

    def sure_points(self, card: Card) -> int:
        """What a card pegs, with the point for the go when no other seat can stop it."""
        after = self.play.lay(card)
        alone = not any(after.in_count(seat) for seat in range(self.players) if seat != self.seat)
        return after.points + (alone and after.total < LIMIT)

    def wins_with(self, card: Card) -> bool:
        side = side_of(self.seat, self.players)
        return self.board is not None and self.sure_points(card) >= self.board.needs(side)


def _check_turn(referee: Referee, seat: int) -> None:
    if broken := referee.violation:
        detail = f"plays[{broken.index}] breaks a rule. {broken.detail}"
        raise InvalidInput("illegal_sequence", detail, f"/plays/{broken.index}")
    turn = referee.play.turn
    if turn != seat and referee.only_closing_go_is_left():
        referee.say_go()
    if referee.play.turn != seat:
        state = "every card has been played" if turn is None else f"it is seat {turn}'s turn"
        raise InvalidInput("illegal_sequence", f"Seat {seat} has no move: after plays, {state}.", "/seat")


def _check_cards(
    plays: Sequence[Entry], hand: Cards, thrown: Cards, starter: Card | None, players: int
) -> None:
    deck = OneDeck()
    for index, (_, card) in enumerate(plays):
        if card:
            deck.take(card, "the cards played", f"/plays/{index}/card")
    deck.take_all(hand, "the hand", "/hand")
    if thrown:
        deck.take_all(thrown, "the throw", "/thrown", throw_size(players))
    if starter:
        deck.take(starter, "the starter", "/starter")


def _check_hand(referee: Referee, seat: int, hand: Cards) -> None:
    left = referee.play.left[seat]
    if len(hand) != left:
        played = counted(KEPT - left, "card")
        detail = f"Seat {seat} has played {played}, so its hand must have {left}, not {len(hand)}."
        raise InvalidInput("wrong_card_count", detail, "/hand")
    for index, card in enumerate(hand):
        try:
            referee.check_no_renege(seat, card)
        except IllegalMove as renege:
            raise InvalidInput("illegal_sequence", renege.detail, f"/hand/{index}") from None
