"""What each throw leads to in the show, counted over every unseen card: by rank, corrected for suits."""

from itertools import combinations

import numpy as np

from cribbage.rules.cards import DECK, JACK, SUITS, Cards, without
from cribbage.rules.seating import KEPT
from cribbage.rules.show import BEST_SHOW
from cribbage.strategy.rank_sets import RANK_COUNT, Array, crib_table, rank_sets, show_table

SCORES = np.arange(BEST_SHOW + 1)
CRIB_FLUSH = 5

_WIDTH = len(SCORES) + CRIB_FLUSH + 1  # room to add a flush and nobs to any score by rank
_ONE_RANK = np.eye(RANK_COUNT)
_NO_SUIT = -1


def possible_throws(hand: Cards) -> list[Cards]:
    return list(combinations(hand, len(hand) - KEPT))


class Outlook:
    """For every throw from a hand (the first axis of each array):

    - `hand[throw, starter]`: the kept hand's score with each of `starters`;
    - `crib[throw, rank, score]`: the chance that the starter has that rank and the crib that score.

    `bias[starter's rank, other ranks]` makes some company in the crib likelier than the deck alone would.
    """

    def __init__(self, hand: Cards, bias: Array | None = None) -> None:
        self.throws = possible_throws(hand)
        self.keeps = [without(hand, throw) for throw in self.throws]
        self.starters = without(DECK, hand)
        self.starter_ranks, self._starter_suits = np.divmod([card.order for card in self.starters], 4)
        self._unseen = np.zeros((len(SUITS), RANK_COUNT))
        self._unseen[self._starter_suits, self.starter_ranks] = 1
        self._thrown_suit, self._thrown_jacks = _suits(self.throws)
        self.keep_numbers = [rank_sets(KEPT).number(keep) for keep in self.keeps]
        self.hand = self._count_hands()
        self.crib = self._count_cribs(bias)

    def hand_chances(self) -> Array:
        """[throw, rank, score]: the kept hand, laid out as `crib` is."""
        throws = np.arange(len(self.throws))[:, None]
        cells = (throws * RANK_COUNT + self.starter_ranks) * len(SCORES) + self.hand
        counts = np.bincount(cells.ravel(), minlength=self.crib.size)
        return counts.reshape(self.crib.shape) / len(self.starters)

    def crib_means(self) -> Array:
        """[throw, starter]: the crib's mean with each of `starters`."""
        ranks, suits = self.starter_ranks, self._starter_suits
        their_jack = self._unseen[suits, JACK] * (ranks != JACK) * self._with_jack[ranks]
        flush = (self._thrown_suit[:, None] == suits) * self._flushes[:, ranks]
        points = self._by_rank[:, ranks] @ np.arange(_WIDTH) + their_jack + CRIB_FLUSH * flush
        means: Array = points / self._cribs[ranks] + self._thrown_jacks[:, suits]
        return means

    def _count_hands(self) -> Array:
        suit, jacks = _suits(self.keeps)
        flush = (suit[:, None] != _NO_SUIT) * (KEPT + (suit[:, None] == self._starter_suits))
        by_rank = show_table()[self.keep_numbers][:, self.starter_ranks]
        scores: Array = by_rank + flush + jacks[:, self._starter_suits]
        return scores

    def _count_cribs(self, bias: Array | None) -> Array:
        size = len(self.throws[0])
        others = rank_sets(KEPT - size)
        unseen = self._unseen.sum(axis=0)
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
        matches_ours = self._thrown_jacks @ self._unseen
        matches_unseen = self._unseen[:, JACK] @ self._unseen
        matches_unseen[JACK] = 0
        nobs = matches_ours[..., None] * self._by_rank
        nobs += matches_unseen[:, None] * self._tally(cells[..., some], jack_ways)
        counts = unseen[:, None] * self._by_rank - nobs
        counts[..., 1:] += nobs[..., :-1]

        # A flush: the throw is of one suit, and so are the others and the starter.
        suited = (self._thrown_suit != _NO_SUIT).nonzero()[0]
        suits = self._thrown_suit[suited]
        in_suit = self._unseen[suits][..., None] * others.ways(self._unseen)[suits][:, None, :]
        in_suit *= (others.counts == 0) * (1 if bias is None else bias)
        has_nobs = self._thrown_jacks[suited, suits][:, None, None] | (jacks > 0)
        flushes = self._tally(cells[suited] + has_nobs, in_suit)
        self._flushes = flushes.sum(axis=2)
        counts -= flushes
        counts[..., CRIB_FLUSH:] += flushes[..., :-CRIB_FLUSH]

        chances: Array = counts[..., : len(SCORES)] / (self._cribs[:, None] * len(self.starters))
        return chances

    def _tally(self, cells: Array, ways: Array) -> Array:
        shape = len(self.throws), RANK_COUNT, _WIDTH
        weights = np.empty(cells.shape)
        weights[...] = ways
        return np.bincount(cells.ravel(), weights.ravel(), shape[0] * RANK_COUNT * _WIDTH).reshape(shape)


def _suits(groups: list[Cards]) -> tuple[Array, Array]:
    """For each group: the suit that all its cards share, and [group, suit] whether it holds that jack."""
    ranks, suits = np.divmod([[card.order for card in group] for group in groups], 4)
    shared = np.where((suits == suits[:, :1]).all(axis=1), suits[:, 0], _NO_SUIT)
    jacks = np.zeros((len(groups), len(SUITS)), dtype=np.intp)
    groups_with, places = (ranks == JACK).nonzero()
    jacks[groups_with, suits[groups_with, places]] = 1
    return shared, jacks
