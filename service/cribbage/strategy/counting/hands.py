"""What each kept hand scores with each starter."""

import numpy as np

from cribbage.rules.cards import Cards
from cribbage.strategy.counting.rank_sets import NOT_JACK, RANK_COUNT, Array, rank_sets, show_table
from cribbage.strategy.counting.unseen import Unseen

_CERTAIN = 1 - 1e-9


class KeptHands:
    """A starter's suit either matches a keep's flush or jack, or does not. Only by rank is that in doubt."""

    def __init__(self, keeps: list[Cards], unseen: Unseen) -> None:
        size = len(keeps[0])
        self.numbers = [rank_sets(size).number(keep) for keep in keeps]
        flush, jack = unseen.suits_in(keeps)
        is_flush, has_jack = flush.any(axis=1, keepdims=True), jack.any(axis=1, keepdims=True)
        nobs = jack @ unseen.suits.T * NOT_JACK[unseen.ranks]

        self._starter_ranks = unseen.ranks
        # Each is [keep, starter].
        self._match_chance = np.where(is_flush, flush @ unseen.suits.T, nobs)
        self._unmatched = show_table(size)[self.numbers][:, unseen.ranks] + size * is_flush
        self._matched = self._unmatched + is_flush + has_jack

    def sure_scores(self) -> Array:
        """[keep, starter]: without any point that hangs on an unwritten suit."""
        return np.where(self._match_chance > _CERTAIN, self._matched, self._unmatched)

    def means(self) -> Array:
        """[keep]"""
        means: Array = (self._unmatched + self._match_chance * (self._matched - self._unmatched)).mean(axis=1)
        return means

    def chances(self, scores: int) -> Array:
        """[keep, rank, score]: the chance that the starter has that rank and the hand that score."""
        keeps, starters = self._matched.shape
        width = scores + 2  # a match that cannot happen may still add two to the highest score
        rows = (np.arange(keeps)[:, None] * RANK_COUNT + self._starter_ranks) * width
        cells = np.concatenate([rows + self._unmatched, rows + self._matched])
        chances = np.concatenate([1 - self._match_chance, self._match_chance]) / starters
        tally = np.bincount(cells.ravel(), chances.ravel(), keeps * RANK_COUNT * width)
        return tally.reshape(keeps, RANK_COUNT, width)[..., :scores]
