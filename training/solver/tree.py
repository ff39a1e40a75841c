"""Every way that the play can go, as anyone at the table sees it: ranks and gos, but no hands."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cribbage.rules.cards import SUITS, VALUES
from cribbage.rules.play import LIMIT
from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array
from cribbage.strategy.expert.hands import CHOICES, CLOSE, FIRST_OF_SIZE, PASS, VALUE
from cribbage.strategy.expert.search.book import FIRST_LINE, line_after
from cribbage.strategy.expert.tables import KEPT, PONE, ROLES, CountMachine, Needs

WHOLE_DECK = (len(SUITS),) * RANK_COUNT

_BATCH = 4096  # nodes: enough to keep NumPy busy, and few enough to stay in the processor's cache


class Contest(NamedTuple):
    """A play for points or, given `needs`, a race that the dealer wins only by pegging out first."""

    machine: CountMachine
    deck: tuple[int, ...] = WHOLE_DECK  # [rank]: how many there are
    needs: Needs | None = None


class Nodes(NamedTuple):
    state: Array
    line: Array
    pegs: Array  # [node, role]
    lowest_go: Array  # [node, role]
    left: Array  # [node, rank]: the cards not yet laid


@dataclass(eq=False)
class Turn:
    """A batch of nodes at which one role is to act. Each came from one of `parent`'s `rows` by an action."""

    contest: Contest
    role: int
    held: tuple[int, ...]  # [role]
    nodes: Nodes = field(repr=False)
    parent: "Turn | None" = field(default=None, repr=False)
    rows: Array = field(default_factory=lambda: np.zeros(1, dtype=int))
    actions: Array = field(default_factory=lambda: np.full(1, CLOSE))

    @classmethod
    def first(cls, contest: Contest) -> "Turn":
        nodes = Nodes(
            state=np.zeros(1, dtype=np.int32),
            line=np.full(1, FIRST_LINE, dtype=np.int16),
            pegs=np.zeros((1, len(ROLES)), dtype=np.int8),
            lowest_go=np.full((1, len(ROLES)), LIMIT, dtype=np.int8),
            left=np.array([contest.deck], dtype=np.int8),
        )
        return cls(contest, PONE, (KEPT, KEPT), nodes)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def holds(self) -> int:
        return self.held[self.role]

    @property
    def other_holds(self) -> int:
        return self.held[1 - self.role]

    @property
    def passed(self) -> bool:
        """Whether the other role has just passed."""
        return bool(self.actions[0] == PASS)

    @property
    def is_ending(self) -> bool:
        return max(self.held) <= 1

    @property
    def room(self) -> Array:
        return self.contest.machine.room.take(self.nodes.state)

    @property
    def hands(self) -> Array:
        return hands_of(self.holds)

    @property
    def choices(self) -> Array:
        """[slot, hand]: the ranks in each hand that the role could hold."""
        return CHOICES[: max(self.holds, 1), self.hands]

    def fitting(self) -> Array:
        """[node, slot, hand]"""
        fits: Array = VALUE[self.choices] <= self.room[:, None, None]
        return fits

    def stuck(self) -> Array:
        """[node, hand]: whether it has nothing to lay."""
        stuck: Array = VALUE[self.choices[0]] > self.room[:, None]
        return stuck

    def could_hold(self, role: int) -> Array:
        """[node, rank]: whether the cards laid and the role's gos leave it possible."""
        possible: Array = (self.nodes.left > 0) & (self.nodes.lowest_go[:, role, None] + VALUE[:PASS] > LIMIT)
        return possible

    @cached_property
    def after_cards(self) -> list["Turn"]:
        fits = VALUE[:PASS] <= self.room[:, None]
        rows, ranks = (fits & self.could_hold(self.role) & (self.holds > 0)).nonzero()
        batches = (slice(start, start + _BATCH) for start in range(0, len(rows), _BATCH))
        return [self.after(rows[batch], ranks[batch]) for batch in batches]

    @cached_property
    def after_passing(self) -> list["Turn"]:
        (rows,) = ((self.room < max(VALUES)) | (self.holds == 0)).nonzero()
        return [self.after(rows, np.full(len(rows), CLOSE if self.passed else PASS))] if len(rows) else []

    def count_endings(self) -> int:
        if self.is_ending:
            return len(self)
        return sum(turn.count_endings() for turn in self.after_cards + self.after_passing)

    def after(self, rows: Array, actions: Array) -> "Turn":
        """The actions are all ranks, or all the same pass."""
        machine, needs = self.contest.machine, self.contest.needs
        state, line, pegs, lowest_go, left = (column[rows] for column in self.nodes)
        racing = (pegs < needs).all(axis=1) if needs else True
        pegs[:, self.role] += machine.points[state, actions] * racing
        held = list(self.held)
        if actions[0] < PASS:
            left[np.arange(len(rows)), actions] -= 1
            held[self.role] -= 1
        else:
            lowest_go[:, self.role] = np.minimum(lowest_go[:, self.role], LIMIT - machine.room[state])
        line = line_after(line, actions).astype(line.dtype)
        nodes = Nodes(machine.following[state, actions], line, pegs, lowest_go, left)
        rows, actions = rows.astype(np.int16), actions.astype(np.int8)  # there are millions
        return Turn(self.contest, 1 - self.role, tuple(held), nodes, self, rows, actions)


def hands_of(size: int) -> Array:
    """The numbers of all hands of one size. An axis called *hand* runs over just those."""
    return np.arange(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1])
