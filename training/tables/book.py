"""The book: the first two cards of a restricted Nash response, and of the opponent that it learnt against.

A player who always lays the same card from the same hand can be read. A pure equilibrium cannot be, but it
takes much less from ordinary players. A restricted Nash response (Johanson, Zinkevich and Bowling, 2007)
lies between the two. It is learnt against a blend: the model of `expert/opponent.py` with the chance `TRUST`,
and otherwise a rival who learns to beat it.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.search.book import CELLS
from cribbage.strategy.expert.tables import FULL_SHARE, KEPT, ROLES, Book
from training.solver.learning import Training
from training.solver.strategies import Soft, book_cells, in_proportion, in_the_book
from training.solver.tree import Turn
from training.solver.walk import after_card

TRUST = 0.6
ROUNDS = 20

# Where neither the model nor the rival would have come, they are taken to go on as the model does.
_STRAY = 1e-6


class BookTraining:
    def __init__(self, first: Turn, kept: Array, trust: float = TRUST) -> None:
        self._first = first
        self._trainings = [Training(first, kept, role, trust, in_the_book) for role in ROLES]

    def rounds(self, count: int) -> Iterator[None]:
        self._first.count_endings()  # grows the tree, which the threads then share
        with ThreadPoolExecutor(len(ROLES)) as threads:
            for _ in range(count):
                list(threads.map(Training.round, self._trainings))
                yield

    def book(self) -> Book:
        ours, theirs = np.zeros((2, KEPT, CELLS), dtype=np.uint8)
        for role, training in zip(ROLES, self._trainings, strict=True):
            _write_ours(ours, training, role, self._first, np.ones((1, 1), dtype=bool))
            for turn, flow in training.rival.flows.items():
                blend = flow + training.model.flows[turn] + _STRAY * Soft().shares(turn)
                _write(theirs, turn, blend)
        return Book.of(ours, theirs)


def _write_ours(table: Array, training: Training, role: int, turn: Turn, comes_here: Array) -> None:
    """`comes_here[node, hand]`. What was learnt for other hands is mostly noise, and is left out."""
    if not in_the_book(turn):
        return
    if turn.role == role:
        laid = _write(table, turn, training.ours.flows[turn] * comes_here[:, None]) > 0
    for after in turn.after_cards:
        _write_ours(
            table,
            training,
            role,
            after,
            after_card(laid, after) if turn.role == role else comes_here[after.rows],
        )


def _write(table: Array, turn: Turn, flow: Array) -> Array:
    shares: Array = np.rint(FULL_SHARE * in_proportion(flow))
    table[: turn.holds, book_cells(turn)] = shares.swapaxes(0, 1)
    return shares
