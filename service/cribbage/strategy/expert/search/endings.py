"""What each way that the play can end is worth, once both hands and the crib have been counted in order.

Pegging out ends the game before any show. The opponent's flush and nobs are an average, not read from their
suits, and the crib is reckoned by rank, apart from a jack that we threw. The search expects an opponent
weaker than itself, so they are credited with the fraction of a point by which it overrated itself in
self-play.
"""

from typing import NamedTuple, Self

import numpy as np

from cribbage.rules.cards import SUITLESS, Card
from cribbage.rules.show import show_points
from cribbage.rules.suits import chance_of_nobs
from cribbage.strategy.counting.rank_sets import Array, crib_table, rank_sets, show_table, unseen_ranks
from cribbage.strategy.expert.search.prospects import prospects
from cribbage.strategy.expert.spreads import scoring
from cribbage.strategy.expert.tables import KEPT, RULES, Tables
from cribbage.strategy.positions import PlayPosition


class Endings(NamedTuple):
    """The *extras* are what is in doubt in a show: the crib, and points for suits that we cannot see."""

    we_deal: bool
    needs: tuple[int, int]  # ours and theirs, now
    our_hand: int
    their_hands: Array  # [kept ranks]
    prize: Array  # [measure, loser's need]: what a win pays
    pone_out: Array  # [pone's need before its extras]: the chance that they meet it
    otherwise: (
        Array  # [measure, dealer's need, pone's need], before the extras: the rest of the dealer's worth
    )

    @classmethod
    def of(cls, tables: Tables, position: PlayPosition, starter: Card, needs: tuple[int, int]) -> Self:
        prize, after_show = prospects(tables.odds, position.rules, position.stakes, needs)
        size = prize.shape[1]
        *points, nobs = show_points(position.kept, starter)
        unwritten_nobs = chance_of_nobs(position.kept, starter, position.seen) - nobs
        overrating = tables.odds.overrating[position.play.left[1 - position.seat]]
        ours = np.array([1 - unwritten_nobs, unwritten_nobs])  # [points]
        theirs = np.convolve(tables.odds.suit_points, [1 - overrating, overrating])  # [points]

        we_deal = position.seat == position.dealer
        dealers, pones = (ours, theirs) if we_deal else (theirs, ours)
        dealer_steps = scoring(np.convolve(dealers, _crib_spread(tables, position, starter)), size)
        pone_steps = scoring(pones, size)
        return cls(
            we_deal=we_deal,
            needs=needs,
            our_hand=sum(points) + nobs,
            their_hands=show_table(KEPT)[:, starter.rank].copy(),
            prize=prize,
            pone_out=pone_steps[:, 0].copy(),
            otherwise=dealer_steps @ after_show @ pone_steps.T,
        )

    def blended(self, weights: Array) -> Self:
        """The same, in a single measure and with no axis for it."""
        return self._replace(prize=weights @ self.prize, otherwise=np.tensordot(weights, self.otherwise, 1))

    def worth(self, ours: Array, theirs: Array, keep: Array) -> Array:
        """[measure, ending]: to us, given our pegs, their pegs and the ranks that they kept."""
        us = np.maximum(self.needs[0] - ours.astype(np.intp), 0)
        them = np.maximum(self.needs[1] - theirs.astype(np.intp), 0)
        us_shown, them_shown = (
            np.maximum(us - self.our_hand, 0),
            np.maximum(them - self.their_hands.take(keep), 0),
        )
        if self.we_deal:
            return self._for_the_dealer(us, them, us_shown, them_shown)
        return -self._for_the_dealer(them, us, them_shown, us_shown)

    def _for_the_dealer(self, dealer: Array, pone: Array, dealer_shown: Array, pone_shown: Array) -> Array:
        """From each side's need after the play, and after its hand. A pone who is out stops all counting."""
        size = len(self.pone_out)
        cells = self.otherwise.reshape(*self.prize.shape[:-1], -1)
        lost = self.pone_out.take(pone_shown) * self.prize.take(dealer, axis=-1)
        shown = cells.take(dealer_shown * size + pone_shown, axis=-1) - lost
        return np.where(dealer == 0, self.prize.take(pone, axis=-1), shown)


class AnyStarter(NamedTuple):
    """The same where the starter is not known: the mean over its ranks, given what they kept."""

    each: list[Endings]
    chance: Array  # [starter, kept ranks]

    @classmethod
    def of(cls, tables: Tables, position: PlayPosition, needs: tuple[int, int]) -> Self:
        # What they have laid is both seen and among the ranks that they kept, so it is taken out only once.
        ours = (*position.kept, *position.thrown)
        left = np.maximum(np.array(unseen_ranks(ours))[:, None] - rank_sets(KEPT).counts, 0)
        ranks = np.flatnonzero(unseen_ranks(position.seen))
        starters = [SUITLESS[rank] for rank in ranks]
        each = [Endings.of(tables, position._replace(starter=card), card, needs) for card in starters]
        return cls(each, left[ranks] / left[ranks].sum(axis=0))

    def blended(self, weights: Array) -> Self:
        return self._replace(each=[endings.blended(weights) for endings in self.each])

    def worth(self, ours: Array, theirs: Array, keep: Array) -> Array:
        # Many endings are alike, and each costs thirteen times as much here.
        sizes = (int(ours.max(initial=0)) + 1, int(theirs.max(initial=0)) + 1, self.chance.shape[1])
        cells = np.ravel_multi_index((ours, theirs, keep), sizes)
        is_met = np.zeros(np.prod(sizes), dtype=bool)
        is_met[cells] = True
        different = np.flatnonzero(is_met)
        ours, theirs, keep = np.unravel_index(different, sizes)
        by_starter = zip(self.each, self.chance, strict=True)
        mean = sum(endings.worth(ours, theirs, keep) * chance.take(keep) for endings, chance in by_starter)
        place_of = np.empty(len(is_met), dtype=np.intp)
        place_of[different] = np.arange(len(different))
        worth: Array = np.take(mean, place_of.take(cells), axis=-1)
        return worth


def endings_of(tables: Tables, position: PlayPosition, needs: tuple[int, int]) -> Endings | AnyStarter:
    if position.starter:
        return Endings.of(tables, position, position.starter, needs)
    return AnyStarter.of(tables, position, needs)


def _crib_spread(tables: Tables, position: PlayPosition, starter: Card) -> Array:
    """[score]: the crib's chances, if both throws are as likely as good players make them."""
    pairs = rank_sets(RULES.thrown)
    role = int(position.seat == position.dealer)
    likely = tables.habits.thrown[:, starter.rank] * pairs.ways(np.array(unseen_ranks(position.seen)))
    ours = np.eye(len(pairs))[pairs.number(position.thrown)] if position.thrown else likely[role]
    scores = crib_table(RULES.thrown, RULES.crib_size)[:, starter.rank]
    weights = np.bincount(scores.ravel(), np.outer(ours, likely[1 - role]).ravel())
    nobs = chance_of_nobs(position.thrown, starter, position.seen)
    return np.convolve(weights / weights.sum(), [1 - nobs, nobs])
