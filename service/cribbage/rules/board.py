"""The board: two pegs a side, and the hole that ends the game."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from cribbage.rules.english import described
from cribbage.rules.errors import InvalidInput, check_choice
from cribbage.rules.seating import check_players, side_count

LONG_GAME, SHORT_GAME = TARGETS = (121, 61)

# A loser on or below the first line is skunked; on or below the second, double-skunked.
SKUNK_LINES = {LONG_GAME: (90, 60), SHORT_GAME: (30,)}


class Result(NamedTuple):
    winner: int
    skunks: tuple[int, ...]


class Board(NamedTuple):
    target: int
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    winner: int | None = None

    @classmethod
    def at(cls, scores: Sequence[int] | None, players: int, target: int, name: str = "scores") -> Self:
        """A board in mid-game. Raises InvalidInput, blaming `name`, for scores that do not fit it."""
        check_game(players, target)
        sides = side_count(players)
        pegs = (0,) * sides if scores is None else tuple(scores)
        if len(pegs) != sides:
            detail = f"{name} must have one score for each of the {sides} sides, not {len(pegs)}."
            raise InvalidInput("invalid_field", detail, f"/{name}")
        for side, score in enumerate(pegs):
            check_score(score, target, f"{name}[{side}]", f"/{name}/{side}")
        return cls(target, pegs, pegs)

    def peg(self, side: int, points: int) -> "Board":
        target, scores, back_pegs = self.target, list(self.scores), list(self.back_pegs)
        back_pegs[side] = scores[side]
        scores[side] = min(scores[side] + points, target)
        return Board(target, tuple(scores), tuple(back_pegs), side if scores[side] == target else None)

    def side_of(self, seat: int) -> int:
        return seat % len(self.scores)

    def needs(self, side: int) -> int:
        return self.target - self.scores[side]

    @property
    def result(self) -> Result | None:
        if self.winner is None:
            return None
        lines = SKUNK_LINES[self.target]
        return Result(self.winner, tuple(sum(score <= line for line in lines) for score in self.scores))


def check_game(players: int, target: int) -> None:
    check_players(players)
    check_choice("target", target, TARGETS)


def check_score(score: int, target: int, name: str, pointer: str) -> None:
    if type(score) is not int or not 0 <= score < target:
        detail = (
            f"{name} must be from 0 to {target - 1}, below the target of {target}, not {described(score)}."
        )
        raise InvalidInput("invalid_field", detail, pointer)
