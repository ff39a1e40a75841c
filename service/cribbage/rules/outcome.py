"""Why a game ended, who won it, and what that is worth."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cribbage.rules.board import Board
from cribbage.rules.errors import InvalidInput
from cribbage.rules.variants import Rules

Reason = Literal["pegged_out", "resigned"]


@dataclass(frozen=True, slots=True)
class Stakes:
    """The game points for each kind of win. Raises InvalidInput if a better win would pay less."""

    win: int = 1
    skunk: int = 1
    double_skunk: int = 1

    def __post_init__(self) -> None:
        if not self.win <= self.skunk <= self.double_skunk:
            name = "skunk" if self.skunk < self.win else "double_skunk"
            raise InvalidInput("invalid_field", f"{name} must not pay less than a lesser win.", f"/{name}")


class Outcome(NamedTuple):
    """`skunks` is by side: how many skunk lines lie between it and the winner.

    `at_will` says that a player could have brought this end about whenever they chose.
    """

    winner: int
    reason: Reason
    skunks: tuple[int, ...]
    at_will: bool

    def game_points(self, stakes: Stakes) -> tuple[int, ...]:
        """By side. Of two losers, the nearer one pays."""
        sides = range(len(self.skunks))
        skunked = min(self.skunks[side] for side in sides if side != self.winner)
        prize = (stakes.win, stakes.skunk, stakes.double_skunk)[skunked]
        return tuple(prize if side == self.winner else 0 for side in sides)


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
