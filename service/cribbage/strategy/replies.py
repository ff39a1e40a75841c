"""What the next seat could peg in answer to a card."""

from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from cribbage.rules.cards import SUITLESS, Card
from cribbage.rules.play import Play
from cribbage.strategy.advice import Reply
from cribbage.strategy.counting.rank_sets import Array, unseen_ranks
from cribbage.strategy.positions import PlayPosition


class Replies(NamedTuple):
    """The next seat is as likely to hold any of the unseen cards that its gos leave possible."""

    after: Play
    seat: int
    by_partner: bool
    unseen: dict[Card, int]  # by rank
    points: dict[Card, int]  # by rank, for those that fit

    def scoring(self, chances: Sequence[float]) -> tuple[Reply, ...]:
        """The highest scoring first. `chances` are those of holding each rank."""
        found = [Reply(rank, points, chances[rank.rank]) for rank, points in self.points.items() if points]
        return tuple(sorted(found, key=lambda reply: -reply.points))

    def from_each(self, holds: Array) -> Array:
        """[hand]: what it pegs with the card that suits it best, from `holds[rank, hand]`."""
        pegs = np.zeros(holds.shape[1])
        worst_first = sorted(self.points, key=self.points.__getitem__, reverse=self.after.rules.lowest_wins)
        for rank in worst_first:
            if self.points[rank] or self.after.rules.lowest_wins:
                pegs[holds[rank.rank]] = self.points[rank]
        return pegs

    def expected(self) -> float:
        """What it pegs with the card that suits it best, averaged over every hand that it could hold."""
        cards: Counter[int] = Counter()
        for rank, points in self.points.items():
            cards[points] += self.unseen[rank]
        total, better = 0.0, 0
        for points, count in sorted(cards.items(), reverse=not self.after.rules.lowest_wins):
            total += points * (self._chance_of_holding(better + count) - self._chance_of_holding(better))
            better += count
        return total

    def _chance_of_holding(self, cards: int) -> float:
        """At least one of so many cards."""
        possible, held = sum(self.unseen.values()), self.after.left[self.seat]
        hands = comb(possible, held)
        return 1 - comb(possible - cards, held) / hands if hands else 0.0


def replies_to(position: PlayPosition, card: Card) -> Replies | None:
    """None if no other seat has a turn in this count."""
    after = position.play.lay(card)
    seat = after.turn
    if seat is None or seat == position.seat:
        return None
    counts = zip(SUITLESS, unseen_ranks(position.seen), strict=True)
    unseen = {rank: count for rank, count in counts if count and after.could_hold(seat, rank)}
    points = {rank: after.would_peg(rank) for rank in unseen if after.fits(rank)}
    return Replies(after, seat, position.is_partner(seat), unseen, points)
