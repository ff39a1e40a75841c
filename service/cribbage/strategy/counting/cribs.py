"""What the crib may score after each throw, over every starter and every way to fill it."""

from math import comb

import numpy as np

from cribbage.rules.cards import JACK
from cribbage.strategy.counting.groups import Groups
from cribbage.strategy.counting.rank_sets import NOT_JACK, RANK_COUNT, Array, crib_table, rank_sets
from cribbage.strategy.counting.tally import Tally
from cribbage.strategy.counting.unseen import Unseen

_ONE_RANK = np.eye(RANK_COUNT)


class Cribs:
    """The *others* are the ranks that the rest of the table and the deck put in.

    `bias[rank, others]` makes some of them likelier, given the starter's rank, than the deck alone would.
    """

    def __init__(self, throws: Groups, unseen: Unseen, crib_size: int, bias: Array | None = None) -> None:
        thrown = len(throws.cards[0])
        self._unseen = unseen
        self._ours = throws
        self._others = others = rank_sets(crib_size - thrown)
        self._flush_points = crib_size + 1
        self._points = crib_table(thrown, crib_size).take(throws.numbers, axis=0)  # [throw, rank, others]

        # Each chance is of those others, given one starter of that rank.
        ways = others.ways(unseen.by_rank - _ONE_RANK)  # [rank, others]
        if bias is None:
            self._one_way = 1 / comb(unseen.count - 1, crib_size - thrown)
        else:
            self._one_way = bias / (ways * bias).sum(axis=1, keepdims=True)
        self._chances = ways * self._one_way

    def add_to(self, tally: Tally) -> None:
        cells = tally.zeros[..., None] + self._points
        tally.add(cells, self._chances * self._unseen.by_rank[:, None])
        self._add_nobs(tally, cells)
        self._add_flushes(tally, cells)

    def means_by_starter(self) -> Array:
        """[throw, starter]"""
        unseen = self._unseen
        ranks, suits = unseen.ranks, unseen.suit_chances(unseen.cards)
        by_rank = (self._points * self._chances).sum(axis=2)
        _, chances = self._with_their_jack()
        their_jack = suits @ unseen.by_suit[:, JACK] * chances.sum(axis=1)[ranks]
        nobs = (self._ours.jack @ suits.T + their_jack) * NOT_JACK[ranks]
        means: Array = by_rank[:, ranks] + nobs
        suited, their_suits, chances = self._flushes()
        flushes = suits.T[their_suits] * chances.sum(axis=2)[:, ranks]
        means[suited] += self._flush_points * flushes
        return means

    def _add_nobs(self, tally: Tally, cells: Array) -> None:
        """The starter may match a jack that someone else threw, or one that we did."""
        by_suit = self._unseen.by_suit
        starters_for_nobs = by_suit * NOT_JACK  # [suit, rank]
        jacks, chances = self._with_their_jack()
        matches = by_suit[:, JACK].dot(starters_for_nobs)  # [rank]
        tally.move_up(cells.take(jacks, axis=2), chances * matches[:, None], 1)

        if throws := self._ours.with_a_jack:
            matches = self._ours.jack.take(throws, axis=0).dot(starters_for_nobs)  # [throw, rank]
            tally.move_up(cells.take(throws, axis=0), self._chances * matches[..., None], 1)

    def _add_flushes(self, tally: Tally, cells: Array) -> None:
        """A jack in a flush is nobs, so that crib has been moved up already."""
        suited, suits, chances = self._flushes()
        starters = self._unseen.by_suit.take(suits, axis=0)  # [throw, rank]
        has_nobs = self._ours.jack[suited, suits][:, None, None] + self._others.counts[JACK] > 0
        flushes = cells.take(suited, axis=0) + has_nobs
        tally.move_up(flushes, chances * starters[..., None], self._flush_points)

    def _with_their_jack(self) -> tuple[Array, Array]:
        """The others that hold a jack, and `chances[rank, those]` that it is one particular unseen jack."""
        jacks = self._others.counts[JACK]
        some = jacks.nonzero()[0]
        share = jacks.take(some) / max(self._unseen.by_rank[JACK], 1)
        return some, self._chances.take(some, axis=1) * share

    def _flushes(self) -> tuple[Array, Array, Array]:
        """The throws of one suit, that suit, and `chances[those, rank, others]` that the others share it.

        The starter is taken to be of that suit, so they cannot hold its rank.
        """
        suited, suits = self._ours.flush.nonzero()
        ways = self._others.ways(self._unseen.by_suit.take(suits, axis=0))
        return suited, suits, ways[:, None, :] * (self._one_way * self._others.lacks)
