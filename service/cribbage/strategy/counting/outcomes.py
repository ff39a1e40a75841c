"""Every throw from a hand, with what it leaves and what it gives."""

from cribbage.rules.cards import Cards
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.cribs import Cribs
from cribbage.strategy.counting.groups import throws_and_keeps
from cribbage.strategy.counting.hands import KeptHands
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.counting.tally import Tally
from cribbage.strategy.counting.unseen import Unseen


class Outcomes:
    """`hand` and `crib` are [throw, rank, score]: the chance of a starter of that rank, and that score.

    Unless it is `by_rank`, all starters count as one rank.
    """

    def __init__(self, rules: Rules, hand: Cards, bias: Array | None = None, by_rank: bool = True) -> None:
        self.unseen = Unseen(hand)
        throws, keeps = throws_and_keeps(rules, hand, self.unseen)
        self.throws, self.keeps = throws.cards, keeps.cards
        self.hands = KeptHands(keeps, self.unseen)
        self.cribs = Cribs(throws, self.unseen, rules.crib_size, bias)

        def chances(shows: KeptHands | Cribs) -> Array:
            tally = Tally(len(self.throws), rules.best_show + 1, by_rank)
            shows.add_to(tally)
            return tally.chances(self.unseen.count)

        self.hand, self.crib = chances(self.hands), chances(self.cribs)


def mean_hands(rules: Rules, hand: Cards) -> dict[Cards, float]:
    """By throw: what the cards kept score on average."""
    unseen = Unseen(hand)
    throws, keeps = throws_and_keeps(rules, hand, unseen)
    return dict(zip(throws.cards, KeptHands(keeps, unseen).means().tolist(), strict=True))
