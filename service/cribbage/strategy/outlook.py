"""What each throw leads to in the show, counted over every unseen card: by rank, corrected for suits."""

from itertools import combinations

import numpy as np

from cribbage.rules.cards import JACK, Cards, without
from cribbage.rules.seating import KEPT
from cribbage.rules.show import BEST_SHOW
from cribbage.strategy.rank_sets import RANK_COUNT, Array, crib_table, rank_sets, show_table
from cribbage.strategy.unseen import Unseen

SCORES = np.arange(BEST_SHOW + 1)
CRIB_FLUSH = 5

_WIDTH = len(SCORES) + CRIB_FLUSH + 1  # room to add a flush and nobs to any score by rank
_ONE_RANK = np.eye(RANK_COUNT)
_NOT_JACK = np.arange(RANK_COUNT) != JACK
_CERTAIN = 1 - 1e-9


def possible_throws(hand: Cards) -> list[Cards]:
    return list(combinations(hand, len(hand) - KEPT))


class Outlook:
    """For every throw from a hand (the first axis of each array):

    - `hand[throw, starter]`: what the kept hand is sure to score with each of `starters`;
    - `crib[throw, rank, score]`: the chance that the starter has that rank and the crib that score.

    `bias[starter's rank, other ranks]` makes some company in the crib likelier than the deck alone would.
    """

    def __init__(self, hand: Cards, bias: Array | None = None) -> None:
        self.throws = possible_throws(hand)
        self.keeps = [without(hand, throw) for throw in self.throws]
        self._unseen = Unseen(hand)
        self.starters = self._unseen.cards
        self._thrown = self._unseen.suits_in(self.throws)
        self.keep_numbers = [rank_sets(KEPT).number(keep) for keep in self.keeps]
        self._count_hands()
        self.crib = self._count_cribs(bias)

    @property
    def hand(self) -> Array:
        return np.where(self._match > _CERTAIN, self._matched, self._unmatched)

    def hand_chances(self) -> Array:
        """[throw, rank, score]: the kept hand, laid out as `crib` is."""
        throws = np.arange(len(self.throws))[:, None]
        rows = (throws * RANK_COUNT + self._unseen.ranks) * _WIDTH
        cells = np.concatenate([rows + self._unmatched, rows + self._matched])
        counts = self._tally(cells, np.concatenate([1 - self._match, self._match]))
        return counts[..., : len(SCORES)] / len(self.starters)

    def crib_means(self) -> Array:
        """[throw, starter]: the crib's mean with each of `starters`."""
        ranks, suits = self._unseen.ranks, self._unseen.suits
        their_jack = suits @ self._unseen.by_suit[:, JACK] * _NOT_JACK[ranks] * self._with_jack[ranks]
        our_jack = self._thrown.jack @ suits.T * _NOT_JACK[ranks]
        flush = self._thrown.flush @ suits.T * self._flushes[:, ranks]
        points = self._by_rank[:, ranks] @ np.arange(_WIDTH) + their_jack + CRIB_FLUSH * flush
        means: Array = points / self._cribs[ranks] + our_jack
        return means

    def _count_hands(self) -> None:
        """[throw, starter]: the chance that its suit matches a flush or a jack, and the score either way."""
        ranks, suits = self._unseen.ranks, self._unseen.suits
        flush, jack = self._unseen.suits_in(self.keeps)
        is_flush, has_jack = flush.any(axis=1, keepdims=True), jack.any(axis=1, keepdims=True)
        self._match = np.where(is_flush, flush @ suits.T, jack @ suits.T * _NOT_JACK[ranks])
        self._unmatched = show_table()[self.keep_numbers][:, ranks] + KEPT * is_flush
        self._matched = self._unmatched + is_flush + has_jack

    def _count_cribs(self, bias: Array | None) -> Array:
        size = len(self.throws[0])
        others = rank_sets(KEPT - size)
        unseen, by_suit = self._unseen.by_rank, self._unseen.by_suit
        scores = crib_table(size)[[rank_sets(size).number(throw) for throw in self.throws]]
        cells = scores + _WIDTH * np.arange(len(scores) * RANK_COUNT).reshape(-1, RANK_COUNT, 1)

        # Given one starter of each rank: the ways to fill the crib, and those that take one certain jack.
        ways = others.ways(unseen - _ONE_RANK) * (1 if bias is None else bias)
        jacks = others.counts[JACK]
        some = jacks.nonzero()[0]
        jack_ways = ways[:, some] * jacks[some] / max(unseen[JACK], 1)
        self._cribs, self._with_jack = ways.sum(axis=1), jack_ways.sum(axis=1)
        self._by_rank = self._tally(cells, ways)

        # Nobs: the starter's suit matches a jack that we threw, or one that someone else did.
        matches_ours = self._thrown.jack @ by_suit * _NOT_JACK
        matches_unseen = by_suit[:, JACK] @ by_suit * _NOT_JACK
        nobs = matches_ours[..., None] * self._by_rank
        nobs += matches_unseen[:, None] * self._tally(cells[..., some], jack_ways)
        counts = unseen[:, None] * self._by_rank - nobs
        counts[..., 1:] += nobs[..., :-1]

        # A flush: the throw is of one suit, and so are the others and the starter.
        suited, suits = self._thrown.flush.nonzero()
        in_suit = others.ways(by_suit)[suits][:, None, :] * (others.counts == 0)
        in_suit *= 1 if bias is None else bias
        has_nobs = (self._thrown.jack[suited, suits][:, None, None] > 0) | (jacks > 0)
        flushes = self._tally(cells[suited] + has_nobs, in_suit)
        self._flushes = flushes.sum(axis=2)
        flushes *= (self._thrown.flush @ by_suit)[..., None]
        counts -= flushes
        counts[..., CRIB_FLUSH:] += flushes[..., :-CRIB_FLUSH]

        chances: Array = counts[..., : len(SCORES)] / (self._cribs[:, None] * len(self.starters))
        return chances

    def _tally(self, cells: Array, ways: Array) -> Array:
        shape = len(self.throws), RANK_COUNT, _WIDTH
        weights = np.empty(cells.shape)
        weights[...] = ways
        tally = np.bincount(cells.ravel(), weights.ravel(), shape[0] * RANK_COUNT * _WIDTH)
        return tally.reshape(shape).astype(float, copy=False)  # with no cells, bincount gives integers
