"""All that a strategy is told: what one seat can see. A request and a view both become a position."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards
from cribbage.rules.outcome import EVEN_STAKES, Stakes
from cribbage.rules.play import LIMIT, Play
from cribbage.rules.variants import Rules


class ThrowPosition(NamedTuple):
    """`needs` is how far each side is from going out, round the table from ours. It comes with a `role`."""

    rules: Rules
    hand: Cards
    own_crib: bool
    needs: tuple[int, ...] | None
    stakes: Stakes = EVEN_STAKES
    role: int | None = None  # our place in the order of counting
    seat_guessed: bool = False

    @property
    def possible_roles(self) -> list[int]:
        if self.role is not None:
            return [self.role]
        dealers = self.rules.sides - 1
        return [
            role
            for role in range(self.rules.players)
            if (self.rules.side_of(role) == dealers) == self.own_crib
        ]


def throw_at(
    rules: Rules, seat: int, dealer: int, hand: Cards, board: Board | None, stakes: Stakes
) -> ThrowPosition:
    side = rules.side_of(seat)
    needs = board.needs_from(side) if board else None
    return ThrowPosition(
        rules, hand, side == rules.side_of(dealer), needs, stakes, rules.role_of(seat, dealer)
    )


def out_of_the_race(rules: Rules) -> int:
    """A need that leaves a side no chance."""
    return 2 * rules.target


class PlayPosition(NamedTuple):
    """`thrown`, `starter` and `board` may be unknown."""

    seat: int
    dealer: int
    hand: Cards
    play: Play
    thrown: Cards
    starter: Card | None
    board: Board | None
    stakes: Stakes = EVEN_STAKES

    @property
    def needs(self) -> tuple[int, ...] | None:
        return self.board.needs_from(self.rules.side_of(self.seat)) if self.board else None

    @property
    def role(self) -> int:
        return self.rules.role_of(self.seat, self.dealer)

    @property
    def rules(self) -> Rules:
        return self.play.rules

    @property
    def legal_cards(self) -> Cards:
        return self.play.playable(self.hand)

    @property
    def others_with_cards(self) -> list[int]:
        """Round the table from us."""
        seats = [(self.seat + step) % self.rules.players for step in range(1, self.rules.players)]
        return [seat for seat in seats if self.play.left[seat]]

    def is_partner(self, seat: int) -> bool:
        return self.rules.side_of(seat) == self.rules.side_of(self.seat)

    @property
    def kept(self) -> Cards:
        return (*self.hand, *self.play.laid_by(self.seat))

    @property
    def seen(self) -> Cards:
        laid = [card for _, card in self.play.entries if card]
        return (*self.hand, *self.thrown, *laid, *([self.starter] if self.starter else []))

    def sure_points(self, card: Card) -> int:
        """What a card pegs, with the point for the go when no other seat can stop it."""
        play = self.play
        alone = not any(play.in_count(seat) for seat in range(self.rules.players) if seat != self.seat)
        return play.would_peg(card) + (alone and play.total + card.value < LIMIT)

    def goes_out_with(self, card: Card) -> bool:
        side = self.rules.side_of(self.seat)
        return self.board is not None and self.sure_points(card) >= self.board.needs(side)


class PlayAccount(NamedTuple):
    """A position as a caller told it. `others` are those that other gos would have led to."""

    position: PlayPosition
    others: Sequence[PlayPosition] = ()
    gos_mended: bool = False
