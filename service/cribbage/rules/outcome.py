"""Why a game ended, and who won it."""

from typing import Literal, NamedTuple

from cribbage.rules.board import Board
from cribbage.rules.variants import Rules

Reason = Literal["pegged_out"]


class Outcome(NamedTuple):
    """`skunks` is by side: how many skunk lines lie between it and the winner."""

    winner: int
    reason: Reason
    skunks: tuple[int, ...]


def pegged_out(rules: Rules, board: Board, side: int) -> Outcome:
    return _won_by(1 - side if rules.lowest_wins else side, "pegged_out", rules, board)


def _won_by(winner: int, reason: Reason, rules: Rules, board: Board) -> Outcome:
    passed = [line for line in rules.skunk_lines if line < board.scores[winner]]
    return Outcome(winner, reason, tuple(sum(score <= line for line in passed) for score in board.scores))
