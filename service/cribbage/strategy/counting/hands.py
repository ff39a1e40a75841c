"""What each kept hand scores with each starter."""

import numpy as np

from cribbage.strategy.counting.groups import Groups
from cribbage.strategy.counting.rank_sets import NOT_JACK, Array, show_table
from cribbage.strategy.counting.tally import Tally
from cribbage.strategy.counting.unseen import Unseen

_CERTAIN = 1 - 1e-9


class KeptHands:
    """A starter's suit either matches a keep's flush or jack, or does not. Only by rank is that in doubt."""

    def __init__(self, keeps: Groups, unseen: Unseen) -> None:
        size = len(keeps.cards[0])
        self.numbers = keeps.numbers
        self._unseen = unseen
        self._suit = np.maximum(keeps.flush, keeps.jack)  # [keep, suit]: the chance that it matches

        # Each is [keep, starter's rank].
        self._unmatched = show_table(size).take(keeps.numbers, axis=0)
        self._for_a_match = np.zeros(self._unmatched.shape, dtype=int)
        if keeps.with_a_jack:
            self._for_a_match[keeps.with_a_jack] = NOT_JACK
        for keep in keeps.flush.nonzero()[0]:
            self._unmatched[keep] += size
            self._for_a_match[keep] += 1
        self._matches = self._suit.dot(unseen.by_suit)  # how many starters do

    def sure_scores(self) -> Array:
        """[keep, starter]: without any point that hangs on an unwritten suit."""
        ranks, matches = self._unseen.ranks, self._suit @ self._unseen.suit_chances(self._unseen.cards).T
        scores: Array = self._unmatched[:, ranks] + self._for_a_match[:, ranks] * (matches > _CERTAIN)
        return scores

    def means(self) -> Array:
        """[keep]"""
        totals = self._unmatched @ self._unseen.by_rank + (self._for_a_match * self._matches).sum(axis=1)
        means: Array = totals / self._unseen.count
        return means

    def add_to(self, tally: Tally) -> None:
        cells = tally.zeros + self._unmatched
        tally.add(cells, self._unseen.by_rank - self._matches)
        tally.add(cells + self._for_a_match, self._matches)
