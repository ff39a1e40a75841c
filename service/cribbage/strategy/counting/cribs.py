"""What the crib may score after each throw, over every starter and every way to fill it."""

from math import prod

import numpy as np

from cribbage.rules.cards import JACK
from cribbage.strategy.counting.groups import Groups
from cribbage.strategy.counting.rank_sets import NOT_JACK, RANK_COUNT, Array, crib_table, rank_sets
from cribbage.strategy.counting.unseen import Unseen

_ONE_RANK = np.eye(RANK_COUNT)


class Cribs:
    """`chances[throw, rank, score]` is the chance that the starter has that rank and the crib that score.

    The *others* are the ranks that the rest of the table and the deck put in. `bias[rank, others]` makes
    some of them likelier than the deck alone would.
    """

    def __init__(
        self, throws: Groups, unseen: Unseen, crib_size: int, scores: int, bias: Array | None = None
    ) -> None:
        thrown = len(throws.cards[0])
        self._unseen = unseen
        self._ours = throws
        self._others = rank_sets(crib_size - thrown)
        self._bias = 1 if bias is None else bias
        self._flush_points = crib_size + 1
        self._shape = (
            len(throws.cards),
            RANK_COUNT,
            scores + self._flush_points + 1,
        )  # room for a flush and nobs

        # [throw, rank, others]: where each crib falls in a tally, by its points for ranks alone.
        self._cells = crib_table(thrown, crib_size).take(throws.numbers, axis=0)
        self._cells += np.arange(0, prod(self._shape), self._shape[2]).reshape(-1, RANK_COUNT, 1)

        ways = self._others.ways(unseen.by_rank - _ONE_RANK) * self._bias  # [rank, others], for one starter
        self._cribs = ways.sum(axis=1)  # [rank]
        self._by_rank = self._tally(self._cells, ways)  # [throw, rank, score]
        self._with_their_jack = self._tally_with_one_jack(ways)  # the same
        self._flushes = self._tally_flushes()  # the same, for a starter of the throw's suit

        counts = unseen.by_rank[:, None] * self._by_rank
        _move_up(counts, self._nobs(), 1)
        _move_up(counts, self._flushes * (self._ours.flush @ unseen.by_suit)[..., None], self._flush_points)
        self.chances: Array = counts[..., :scores] / (self._cribs[:, None] * unseen.count)

    def means_by_starter(self) -> Array:
        """[throw, starter]"""
        ranks, suits = self._unseen.ranks, self._unseen.suit_chances(self._unseen.cards)
        their_jack = suits @ self._unseen.by_suit[:, JACK] * self._with_their_jack.sum(axis=2)[:, ranks]
        nobs = (self._ours.jack @ suits.T * self._cribs[ranks] + their_jack) * NOT_JACK[ranks]
        flushes = self._ours.flush @ suits.T * self._flushes.sum(axis=2)[:, ranks]
        by_rank = self._by_rank[:, ranks] @ np.arange(self._shape[2])
        means: Array = (by_rank + nobs + self._flush_points * flushes) / self._cribs[ranks]
        return means

    def _tally_with_one_jack(self, ways: Array) -> Array:
        """The cribs in which the others include one particular unseen jack."""
        jacks = self._others.counts[JACK]
        some = jacks.nonzero()[0]
        share = jacks[some] / max(self._unseen.by_rank[JACK], 1)
        return self._tally(self._cells[..., some], ways[:, some] * share)

    def _nobs(self) -> Array:
        """The cribs whose starter matches a jack that we threw, or one that someone else did."""
        by_suit = self._unseen.by_suit
        matches_ours = self._ours.jack @ by_suit * NOT_JACK  # [throw, rank]
        matches_theirs = by_suit[:, JACK] @ by_suit * NOT_JACK  # [rank]
        nobs: Array = (
            matches_ours[..., None] * self._by_rank + matches_theirs[:, None] * self._with_their_jack
        )
        return nobs

    def _tally_flushes(self) -> Array:
        """The cribs all of one suit. A jack among them is nobs, so they are tallied with that point."""
        suited, suits = self._ours.flush.nonzero()
        lacks_starters_rank = self._others.counts == 0  # [rank, others]
        ways = self._others.ways(self._unseen.by_suit)[suits][:, None, :] * (lacks_starters_rank * self._bias)
        has_nobs = (self._ours.jack[suited, suits][:, None, None] > 0) | (self._others.counts[JACK] > 0)
        return self._tally(self._cells[suited] + has_nobs, ways)

    def _tally(self, cells: Array, ways: Array) -> Array:
        weights = np.empty(cells.shape)
        weights[...] = ways
        throws, ranks, width = self._shape
        return np.bincount(cells.ravel(), weights.ravel(), throws * ranks * width).reshape(self._shape)


def _move_up(counts: Array, some: Array, points: int) -> None:
    """Give some of the cribs in `counts[..., score]` more points."""
    counts -= some
    counts[..., points:] += some[..., :-points]
