"""Every level's play for points, as the solver needs it: for all hands and all nodes of a turn at once."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import comb

import numpy as np

from cribbage.rules.cards import DECK
from cribbage.strategy.counting.rank_sets import Array, rank_sets
from cribbage.strategy.expert.hands import COPIES, PASS, VALUE
from cribbage.strategy.expert.opponent import appeal
from cribbage.strategy.expert.search.beliefs import SURPRISE
from cribbage.strategy.expert.search.book import OFF_BOOK, cell
from cribbage.strategy.expert.search.expectimax import UNLIKELY
from cribbage.strategy.expert.tables import Book, BookSide
from cribbage.strategy.players import Looseness
from training.solver.tree import Turn
from training.solver.walk import BestReply, Strategy, Walk, after_card, first_reach

_RANKS = np.arange(PASS + 1)  # with the pass that marks an empty slot

_TIE = 1e-9  # values closer than this are equal, and the lower rank is laid


@dataclass
class Soft(Strategy):
    """The opponent that the expert expects, less any card under `unlikely` of its likeliest."""

    book: BookSide | None = None
    unlikely: float = 0

    def shares(self, turn: Turn) -> Array:
        weights = self._weights(turn)
        if self.unlikely:
            weights *= weights > self.unlikely * weights.max(axis=1, keepdims=True)
        return in_proportion(weights)

    def _weights(self, turn: Turn) -> Array:
        if self.book is not None and in_the_book(turn):
            return _look_up(self.book, turn)
        contest, state = turn.contest, turn.nodes.state[:, None]
        needs = (
            (contest.needs - turn.nodes.pegs).T[[turn.role, 1 - turn.role], :, None] if contest.needs else ()
        )
        weights = appeal(contest.machine, state, _RANKS, np.array(turn.other_holds), *needs)
        return weights.take(turn.choices, axis=1)


class Expert(Strategy):
    """With no book, the search alone."""

    def __init__(self, kept: Array, book: Book | None) -> None:
        self._kept = kept
        self._ours = book.ours if book else None
        self._theirs = book.theirs if book else None
        self._beliefs = lru_cache(maxsize=64)(self._believe)

    def shares(self, turn: Turn) -> Array:
        if self._ours is not None and in_the_book(turn):
            return in_proportion(_look_up(self._ours, turn))
        beliefs = self._beliefs(turn, 1 - turn.role)
        search = Walk(turn.role, BestReply(), [Soft(self._theirs, UNLIKELY[turn.other_holds])])
        return _best(turn, search.options(turn, in_proportion(beliefs)[None]))

    def _believe(self, turn: Turn, role: int) -> Array:
        """[node, hand]: what the other thinks that the role holds."""
        before = turn.parent
        if before is None:
            return first_reach(self._kept[role].astype(float))[None]
        beliefs = self._beliefs(before, role)
        if before.role != role:
            return beliefs.take(turn.rows, axis=0)
        if turn.actions[0] >= PASS:
            return (beliefs * before.stuck()).take(turn.rows, axis=0)
        return after_card(beliefs[:, None] * (Soft(self._theirs).shares(before) + SURPRISE), turn)


class AnyCard(Strategy):
    def shares(self, turn: Turn) -> Array:
        return in_proportion(turn.fitting() * _copies_held(turn))


class Greedy(Strategy):
    def shares(self, turn: Turn) -> Array:
        points = turn.contest.machine.points[turn.nodes.state].take(turn.choices, axis=1)
        return _best(turn, points + turn.choices / PASS)


class Standard(Strategy):
    def shares(self, turn: Turn) -> Array:
        return _best(turn, _sure_points(turn) - _likely_reply(turn))


@dataclass
class Loose(Strategy):
    looseness: Looseness
    sees_the_reply: bool

    def shares(self, turn: Turn) -> Array:
        points = _sure_points(turn) - (_likely_reply(turn) if self.sees_the_reply else 0)
        fitting = turn.fitting()
        losses = np.where(fitting, points, -np.inf).max(axis=1, keepdims=True).clip(-PASS) - points
        weights = np.exp(-losses / self.looseness.temperature) * (losses <= self.looseness.limit + _TIE)
        return in_proportion(weights * fitting * _copies_held(turn))


def in_proportion(weights: Array) -> Array:
    """Scaled to add up to one along the second axis, unless all are zero."""
    totals = weights.sum(axis=1, keepdims=True)
    shares: Array = weights / (totals + (totals == 0))
    return shares


def in_the_book(turn: Turn) -> bool:
    return bool(turn.nodes.line[0] < OFF_BOOK)


def book_cells(turn: Turn) -> Array:
    """[node, hand]"""
    return cell(turn.nodes.line[:, None], turn.hands)


def _look_up(shares: BookSide, turn: Turn) -> Array:
    return shares(book_cells(turn))[: turn.holds].swapaxes(0, 1).astype(float)


def _best(turn: Turn, values: Array) -> Array:
    """The whole share goes to the rank of the highest value that fits."""
    fitting, slots = turn.fitting(), np.arange(turn.holds)[:, None]
    best = np.where(fitting, values - _TIE * slots, -np.inf).argmax(axis=1, keepdims=True)
    chosen: Array = fitting & (best == slots)
    return chosen


def _copies_held(turn: Turn) -> Array:
    """[slot, hand]"""
    return np.pad(COPIES, ((0, 0), (0, 1)))[turn.hands, turn.choices]


def _is_alone(turn: Turn) -> bool:
    return turn.passed or turn.other_holds == 0


def _sure_points(turn: Turn) -> Array:
    """[node, slot, hand]"""
    takes_the_go = _is_alone(turn) & (turn.room[:, None] > VALUE)
    points: Array = turn.contest.machine.points[turn.nodes.state] + takes_the_go
    return points.take(turn.choices, axis=1)


def _likely_reply(turn: Turn) -> Array:
    """[node, slot, hand]: each point is as likely as holding a card that pegs that many or more."""
    reply = np.zeros((len(turn), *turn.choices.shape))
    if _is_alone(turn):
        return reply
    machine, ours = turn.contest.machine, rank_sets(turn.holds)
    possible = turn.could_hold(1 - turn.role)  # [node, rank]
    unseen = (possible * turn.nodes.left).sum(axis=1, keepdims=True) - possible @ ours.counts  # [node, hand]
    chances, rows = _chance_of_holding(turn.other_holds), unseen.clip(0)[:, None] * len(DECK)
    points = machine.points[machine.following[turn.nodes.state, : len(_RANKS)], :PASS] * possible[:, None]
    levels = np.unique(points[:, :PASS])
    for least, step in zip(levels, np.diff(levels, prepend=0), strict=True):
        scoring = (points >= max(least, 1)).astype(np.int8)  # [node, our rank, their rank]
        cards = (scoring * turn.nodes.left[:, None]).sum(axis=2, dtype=np.int8).take(turn.choices, axis=1)
        for held in ours.ranks:
            cards -= scoring.reshape(len(turn), -1).take(turn.choices * PASS + held, axis=1)
        reply += step * chances.take(rows + cards.clip(0))
    return reply


@cache
def _chance_of_holding(held: int) -> Array:
    """[unseen cards, how many of them are wanted]"""
    chances = np.zeros((len(DECK), len(DECK)))
    for unseen in range(held, len(DECK)):
        for wanted in range(unseen + 1):
            chances[unseen, wanted] = 1 - comb(unseen - wanted, held) / comb(unseen, held)
    return chances
