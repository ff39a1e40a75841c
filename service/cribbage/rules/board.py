"""The board: two pegs a side, which stop at the target."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from cribbage.rules.errors import InvalidInput
from cribbage.rules.variants import Rules
from cribbage.rules.wording import described

_OUT_OF_REACH = 1_000


class Board(NamedTuple):
    target: int
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]

    @classmethod
    def at(cls, rules: Rules, scores: Sequence[int] | None = None, name: str = "scores") -> Self:
        """A board in mid-game. Raises InvalidInput, blaming `name`, for scores that do not fit it."""
        pegs = (0,) * rules.sides if scores is None else tuple(scores)
        if len(pegs) != rules.sides:
            detail = f"{name} must have one score for each of the {rules.sides} sides, not {len(pegs)}."
            raise InvalidInput("invalid_field", detail, f"/{name}")
        for side, score in enumerate(pegs):
            check_score(score, rules.target, f"{name}[{side}]", f"/{name}/{side}")
        return cls(rules.target, pegs, pegs)

    @classmethod
    def endless(cls, rules: Rules) -> Self:
        """For a deal whose scores are not known, so that nobody goes out."""
        return cls.at(rules)._replace(target=_OUT_OF_REACH)

    def peg(self, side: int, points: int) -> "Board":
        scores, back_pegs = list(self.scores), list(self.back_pegs)
        back_pegs[side] = scores[side]
        scores[side] += points
        if scores[side] > self.target:
            scores[side] = self.target
        return Board(self.target, tuple(scores), tuple(back_pegs))

    def needs(self, side: int) -> int:
        return self.target - self.scores[side]

    def needs_from(self, side: int) -> tuple[int, ...]:
        """Every side's need, going round the table from this one."""
        return tuple([self.target - score for score in (*self.scores[side:], *self.scores[:side])])


def check_score(score: int, target: int, name: str, pointer: str) -> None:
    if type(score) is not int or not 0 <= score < target:
        detail = (
            f"{name} must be from 0 to {target - 1}, below the target of {target}, not {described(score)}."
        )
        raise InvalidInput("invalid_field", detail, pointer)
