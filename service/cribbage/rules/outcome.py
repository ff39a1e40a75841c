"""Why a game ended, who won it, and what that is worth."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cribbage.rules.board import Board
from cribbage.rules.errors import InvalidInput
from cribbage.rules.variants import Rules
from cribbage.rules.wording import described

Ending = Literal["pegged_out", "resigned"]

HIGHEST_STAKE = 100


@dataclass(frozen=True)
class Stakes:
    """The game points for each kind of win."""

    win: int = 1
    skunk: int = 1
    double_skunk: int = 1

    def __post_init__(self) -> None:
        for name, points in vars(self).items():
            if type(points) is not int or not 1 <= points <= HIGHEST_STAKE:
                detail = f"{name} must be from 1 to {HIGHEST_STAKE}, not {described(points)}."
                raise InvalidInput("invalid_field", detail, f"/{name}")
        if not self.win <= self.skunk <= self.double_skunk:
            name = "skunk" if self.skunk < self.win else "double_skunk"
            raise InvalidInput("invalid_field", f"{name} must not pay less than a lesser win.", f"/{name}")

    @property
    def reward_skunks(self) -> bool:
        return self.double_skunk > self.win


EVEN_STAKES = Stakes()


def stakes_of(win: int = 1, skunk: int | None = None, double_skunk: int | None = None) -> Stakes:
    """A kind of win that is left out pays as the one before it does."""
    skunk = win if skunk is None else skunk
    return Stakes(win, skunk, skunk if double_skunk is None else double_skunk)


class Outcome(NamedTuple):
    """`skunks` is by side: how many skunk lines lie between it and the winner.

    `at_will` says that a player can bring such an end about when they choose, and so opens no sealed game.
    """

    winner: int
    reason: Ending
    skunks: tuple[int, ...]
    at_will: bool

    def game_points(self, stakes: Stakes) -> tuple[int, ...]:
        """By side."""
        prize = (stakes.win, stakes.skunk, stakes.double_skunk)[skunked(self.winner, self.skunks)]
        return tuple(prize if side == self.winner else 0 for side in range(len(self.skunks)))


def skunked(winner: int, skunks: tuple[int, ...]) -> int:
    """0 for a plain win, 1 for a skunk, 2 for a double. Of two losers, the nearer one decides."""
    return min(lines for side, lines in enumerate(skunks) if side != winner)


def pegged_out(rules: Rules, board: Board, side: int, by_muggins: bool = False) -> Outcome:
    winner = 1 - side if rules.lowest_wins else side
    return Outcome(
        winner, "pegged_out", _skunks(rules, board, winner), at_will=by_muggins or rules.lowest_wins
    )


def resigned(rules: Rules, board: Board, side: int) -> Outcome:
    return Outcome(1 - side, "resigned", _skunks(rules, board, 1 - side), at_will=True)


def _skunks(rules: Rules, board: Board, winner: int) -> tuple[int, ...]:
    passed = [line for line in rules.skunk_lines if line < board.scores[winner]]
    return tuple(sum(score <= line for line in passed) for score in board.scores)
