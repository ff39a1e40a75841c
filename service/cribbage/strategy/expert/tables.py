"""What the search knows before it sees a card. `python -m training build-tables` makes it."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

import numpy as np

from cribbage.rules.cards import Card
from cribbage.rules.play import Play
from cribbage.rules.variants import SIX_CARD, Rules
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.worth import margins

SHIPPED = Path(__file__).with_name("tables.npz")

# The tables are built for one game. Its short form is the second half of the same board.
RULES = SIX_CARD
KEPT = RULES.kept

PONE, DEALER = ROLES = (0, 1)

MARGINS = margins(RULES)

# Pegging beyond this in one deal is rare enough to be counted as this.
SEARCH_PEGS = np.arange(16)

SHARE_BITS = 4
FULL_SHARE = 2**SHARE_BITS - 1

BookSide = Callable[[Array], Array]  # `Book.ours` or `Book.theirs`

NO_END = 127  # a need that no play can meet


class Needs(NamedTuple):
    """The points that each role has still to go."""

    pone: int
    dealer: int


@dataclass(frozen=True, eq=False)
class CountMachine:
    """The play as a machine. A state is a count and the tail that could still join a pair or a run."""

    following: Array  # [state, action]: the next state
    points: Array  # [state, action]: what that pegs
    room: Array  # [state]: the highest card that fits
    danger: Array  # [cards held, state]: what the best reply is likely to peg, less the chance of a go
    scorers: Array  # [points, state]: how many ranks would peg that many or more
    holding: Array  # [cards held, ranks]: the chance of one of so many ranks, from a whole deck

    def chance_of_pegging(self, points: Array, state: Array, held: Array) -> Array:
        """That many or more, with the next card."""
        ranks = self.scorers.take(
            points.clip(1, len(self.scorers) - 1).astype(np.intp) * len(self.room) + state
        )
        chance: Array = self.holding.take(held * self.holding.shape[1] + ranks)
        return chance

    def state_after(self, state: int, card: Card | None, play: Play) -> int:
        """After a card or a go, given the play that it led to."""
        if not play.series:
            return 0
        return int(self.following[state, card.rank]) if card else state


@dataclass(frozen=True)
class Habits:
    """What good players keep and throw: weights for one particular set of cards, against any other."""

    kept: Array  # [role, kept ranks]
    thrown: Array  # [role, starter's rank, thrown ranks]


@dataclass(frozen=True)
class Book:
    """Shares for each side's first two cards. `book.py` finds a cell, whose slots are the `CHOICES`."""

    shares: Array  # [slot, cell]: ours in a byte's high bits, and theirs in its low ones

    @classmethod
    def of(cls, ours: Array, theirs: Array) -> Self:
        return cls(ours << SHARE_BITS | theirs)

    def ours(self, cells: Array) -> Array:
        """[slot, ...]"""
        return self.shares.take(cells, axis=1) >> SHARE_BITS

    def theirs(self, cells: Array) -> Array:
        """The same, for the opponent that ours was learnt against."""
        shares: Array = self.shares.take(cells, axis=1) & FULL_SHARE
        return shares


@dataclass(frozen=True)
class Races:
    """The last few holes, where the dealer's hope is to peg out before the pone can count."""

    kept_to_race: Array  # [pone's need - 1, dealer's need - 1, role, kept ranks]: as `Habits.kept`
    dealer_out: Array  # the same axes: the chance that the dealer pegs out first

    def place(self, needs: Needs) -> tuple[int, int] | None:
        is_race = all(0 < need <= most for need, most in zip(needs, self.dealer_out.shape, strict=False))
        return (needs.pone - 1, needs.dealer - 1) if is_race else None


@dataclass(frozen=True)
class Pegging:
    """How the play goes for each kept hand."""

    spread: Array  # [role, kept ranks, dealer's pegs, pone's pegs]: chances against the modelled opponent
    correction: Array  # [role, dealer's pegs, pone's pegs]: for an opponent as strong as we are

    def of(self, role: int, keeps: list[int] | Array) -> Array:
        weights = self.spread[role, keeps] * self.correction[role]
        chances: Array = weights / weights.sum(axis=(1, 2), keepdims=True)
        return chances


@dataclass(frozen=True, eq=False)
class Odds:
    """What self-play showed."""

    wins: Array  # [role, margin, dealer's need, pone's need]: before a deal, its chance of at least that
    dealer_first: Array  # [dealer's need, pone's need]: who pegs out first, when both would in one play
    suit_points: Array  # [points]: the chance that a flush and nobs add that much to a kept hand
    overrating: Array  # [cards that they hold]: the points by which a search overrates us against an equal


@dataclass(frozen=True)
class Tables:
    machine: CountMachine
    habits: Habits
    book: Book
    pegging: Pegging
    races: Races
    odds: Odds

    def kept(self, role: int, needs: Needs) -> Array:
        """[kept ranks]: what good players keep when dealt their cards at that score."""
        race = self.races.place(needs)
        kept: Array = self.races.kept_to_race[race][role].astype(float) if race else self.habits.kept[role]
        return kept

    def save(self, path: Path, **workings: Array) -> None:
        """The workings are kept only so that a test can recompute a sample from them."""
        arrays = {name: array for part in asdict(self).values() for name, array in part.items()}
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays, **workings)


Part = TypeVar("Part", CountMachine, Habits, Book, Pegging, Races, Odds)


@cache
def load() -> Tables:
    with np.load(SHIPPED) as arrays:

        def read(part: type[Part]) -> Part:
            # `take` would copy the whole of an array in any other order, at every call.
            return part(*(np.ascontiguousarray(arrays[field.name]) for field in fields(part)))

        return Tables(read(CountMachine), read(Habits), read(Book), read(Pegging), read(Races), read(Odds))


@cache
def has_tables(rules: Rules) -> bool:
    """Whether this is the game that the tables were built for, to either target."""
    return replace(rules, target=RULES.target) == RULES


def net_pegging(chances: Array, role: int) -> Array:
    """The mean of our pegging less theirs, from [..., dealer's pegs, pone's pegs]."""
    for_dealer: Array = (chances * (SEARCH_PEGS[:, None] - SEARCH_PEGS)).sum(axis=(-2, -1))
    return for_dealer if role == DEALER else -for_dealer
