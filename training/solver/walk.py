"""One walk of the tree, which values every hand of one role against every hand of the other at once.

Down the tree goes the other's *reach*: for each hand that it may still hold, the weight of having kept it
and played it this way. Card removal is exact. Weights start divided by the orderings of a hand's equal
ranks, and each card laid multiplies them by the copies of its rank that were left.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, rank_sets
from cribbage.strategy.expert.hands import AFTER, CHOICES, FIRST_OF_SIZE, PASS
from cribbage.strategy.expert.tables import DEALER, KEPT
from training.solver.results import for_the_dealer
from training.solver.tree import Turn, hands_of


class Strategy:
    """How a role chooses, at turns where it holds two cards or more."""

    def shares(self, turn: Turn) -> Array:
        """[node, slot, hand]: how often it lays each rank. All are zero where none fits."""
        raise NotImplementedError

    def flow(self, turn: Turn, reach: Array) -> Array:
        """[node, slot, hand]: how `reach[node, hand]` divides between the ranks."""
        flow: Array = reach[:, None] * self.shares(turn)
        return flow

    def choose(self, turn: Turn, options: Array) -> Array:
        """[node, hand]: what it gets from `options[node, slot, hand]`."""
        worth: Array = (self.shares(turn) * options).sum(axis=1)
        return worth


class BestReply(Strategy):
    def choose(self, turn: Turn, options: Array) -> Array:
        best = np.where(turn.fitting(), options, -np.inf).max(axis=1)
        return np.where(turn.stuck(), 0, best)


class Walk(NamedTuple):
    """The other role follows any one of `rivals`, and we cannot tell which."""

    role: int
    strategy: Strategy
    rivals: Sequence[Strategy]
    on_ending: Callable[[int], None] = lambda nodes: None

    def by_keep(self, first: Turn, their_kept: Array) -> Array:
        """[our kept ranks]: the mean result, given weights for what they keep: [rival, kept ranks]."""
        worth = self.worth(first, first_reach(their_kept)[:, None])[0]
        weights = keep_weights(first, their_kept.sum(axis=0)) * rank_sets(KEPT).orderings
        by_keep: Array = worth / np.where(weights > 0, weights, 1)
        return by_keep

    def mean(self, first: Turn, kept: Array) -> float:
        """The mean result against a single rival, given `kept[role, kept ranks]`."""
        ours, theirs = kept[self.role], kept[1 - self.role]
        chances = ours * keep_weights(first, theirs)
        return float(np.average(self.by_keep(first, theirs[None]), weights=chances))

    def worth(self, turn: Turn, reach: Array) -> Array:
        """[node, our hand]: summed over their hands, from `reach[rival, node, their hand]`."""
        if turn.is_ending:
            return self._ending(turn, reach.sum(axis=0))
        return self._our_turn(turn, reach) if turn.role == self.role else self._their_turn(turn, reach)

    def options(self, turn: Turn, reach: Array) -> Array:
        """[node, slot, our hand]: the worth of laying each rank."""
        by_rank = np.zeros((len(turn), RANK_COUNT + 1, len(rank_sets(turn.holds - 1))), dtype=reach.dtype)
        for after in turn.after_cards:
            by_rank[after.rows, after.actions] = _copies(turn, after) * self.worth(
                after, reach[:, after.rows]
            )
        return by_rank.reshape(len(turn), -1).take(_cells_by_slot(turn.holds), axis=1)

    def _our_turn(self, turn: Turn, reach: Array) -> Array:
        if turn.holds == 0:
            worth = np.zeros((len(turn), 1), dtype=reach.dtype)
        elif turn.holds == 1:
            worth = self.options(turn, reach)[:, 0]
        else:
            worth = self.strategy.choose(turn, self.options(turn, reach))
        for after in turn.after_passing:
            worth[after.rows] += turn.stuck()[after.rows] * self.worth(after, reach[:, after.rows])
        return worth

    def _their_turn(self, turn: Turn, reach: Array) -> Array:
        worth = np.zeros((len(turn), len(rank_sets(turn.other_holds))), dtype=reach.dtype)
        if turn.holds > 1:
            flow = np.stack([rival.flow(turn, each) for rival, each in zip(self.rivals, reach, strict=True)])
        else:
            flow = reach[:, :, None]
        for after in turn.after_cards:
            found = self.worth(after, after_card(flow, after) * _copies(turn, after))
            rows, starts = np.unique(after.rows, return_index=True)
            worth[rows] += np.add.reduceat(found, starts)
        for after in turn.after_passing:
            worth[after.rows] += self.worth(after, (reach * turn.stuck())[:, after.rows])
        return worth

    def _ending(self, turn: Turn, reach: Array) -> Array:
        self.on_ending(len(turn))
        result = for_the_dealer(turn).astype(reach.dtype)
        our_copies, their_copies = (
            turn.nodes.left if turn.held[role] else 1 for role in (self.role, 1 - self.role)
        )
        weights = reach * their_copies
        if self.role == DEALER:
            worth = (weights[:, None] @ result)[:, 0]
        else:
            worth = (result @ weights[..., None])[..., 0]
        if all(turn.held):
            worth -= result.diagonal(axis1=1, axis2=2) * reach  # our own card is not among their copies
        signed: Array = worth * our_copies * (1 if self.role == DEALER else -1)
        return signed


def first_reach(kept: Array) -> Array:
    reach: Array = kept / rank_sets(KEPT).orderings.astype(kept.dtype)
    return reach


def keep_weights(first: Turn, their_kept: Array) -> Array:
    """[our kept ranks]: the ways to be dealt it, each counted once for every hand that they could keep."""
    keeps, deck = rank_sets(KEPT), np.array(first.contest.deck)
    weights: Array = keeps.ways(deck) * (_their_ways(first.contest.deck) @ their_kept)
    return weights


def after_card(by_slot: Array, after: Turn) -> Array:
    """[..., node after, hand left]: from [..., node, slot, hand], the entries for the ranks laid."""
    slots, hands = by_slot.shape[-2:]
    flat = by_slot.reshape(*by_slot.shape[:-2], slots * hands)
    return flat.take(_slots_by_rank(slots), axis=-1)[..., after.rows, after.actions, :]


def _copies(turn: Turn, after: Turn) -> Array:
    return turn.nodes.left[after.rows, after.actions, None]


@cache
def _their_ways(deck: tuple[int, ...]) -> Array:
    """[our kept ranks, theirs]"""
    keeps = rank_sets(KEPT)
    return np.array([keeps.ways(deck - counts) for counts in keeps.counts.T])


@cache
def _cells_by_slot(size: int) -> Array:
    """[slot, hand]: its place in a flat [rank, hand left]. An empty slot is past the last rank."""
    ranks, hands = CHOICES[:size, hands_of(size)], hands_of(size)
    left = np.where(ranks == PASS, 0, AFTER[hands, ranks] - FIRST_OF_SIZE[size - 1])
    cells: Array = ranks * len(rank_sets(size - 1)) + left
    return cells


@cache
def _slots_by_rank(size: int) -> Array:
    """[rank, hand left]: its place in a flat [slot, hand]."""
    cells, hands_left = _cells_by_slot(size).ravel(), len(rank_sets(size - 1))
    places = np.zeros((RANK_COUNT + 1) * hands_left, dtype=np.intp)
    places[cells] = np.arange(len(cells))
    return places.reshape(-1, hands_left)[:RANK_COUNT]
