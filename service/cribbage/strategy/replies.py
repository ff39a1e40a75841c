"""What the next seat could peg in answer to a card."""

from collections import Counter
from math import comb
from typing import NamedTuple

from cribbage.rules.cards import SUITLESS, Card
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.rank_sets import unseen_ranks
from cribbage.strategy.positions import PlayPosition


class Replies(NamedTuple):
    """`cards[points]` is how many of the cards that the seat could hold would peg that many.

    `stuck` is how many more would not fit.
    """

    by_partner: bool
    held: int
    cards: Counter[int]
    stuck: int

    def scoring(self) -> int:
        return self.cards.total() - self.cards[0]

    def expected(self, rules: Rules) -> float:
        """What it pegs with the card that suits it best, averaged over every hand that it could hold."""
        worse = self.cards.total() + self.stuck
        hands = comb(worse, self.held)
        total = 0
        for points, count in sorted(self.cards.items(), reverse=not rules.lowest_wins):
            total += points * (comb(worse, self.held) - comb(worse - count, self.held))
            worse -= count
        return total / hands if hands else 0.0


def replies_to(position: PlayPosition, card: Card) -> Replies | None:
    """None if no other seat has a turn in this count."""
    after = position.play.lay(card)
    seat = after.turn
    if seat is None or seat == position.seat:
        return None
    cards: Counter[int] = Counter()
    stuck = 0
    for reply, unseen in zip(SUITLESS, unseen_ranks(position.seen), strict=True):
        if not after.could_hold(seat, reply):
            continue
        if after.fits(reply):
            cards[after.lay(reply).points] += unseen
        else:
            stuck += unseen
    partners = position.rules.side_of(seat) == position.rules.side_of(position.seat)
    return Replies(partners, after.left[seat], cards, stuck)
