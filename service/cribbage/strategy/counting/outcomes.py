"""Every throw from a hand, with what it leaves and what it gives."""

from cribbage.rules.cards import Cards
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.cribs import Cribs
from cribbage.strategy.counting.groups import throws_and_keeps
from cribbage.strategy.counting.hands import KeptHands
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.counting.unseen import Unseen


class Outcomes:
    """`hand` and `crib` are [throw, rank, score]: the chance of a starter of that rank, and that score."""

    def __init__(self, rules: Rules, hand: Cards, bias: Array | None = None) -> None:
        self.unseen, scores = Unseen(hand), rules.best_show + 1
        throws, keeps = throws_and_keeps(rules, hand, self.unseen)
        self.throws, self.keeps = throws.cards, keeps.cards
        self.hands = KeptHands(keeps, self.unseen)
        self.cribs = Cribs(throws, self.unseen, rules.crib_size, scores, bias)
        self.hand = self.hands.chances(scores)
        self.crib = self.cribs.chances


def mean_hands(rules: Rules, hand: Cards) -> dict[Cards, float]:
    """By throw: what the cards kept score on average."""
    unseen = Unseen(hand)
    throws, keeps = throws_and_keeps(rules, hand, unseen)
    return dict(zip(throws.cards, KeptHands(keeps, unseen).means().tolist(), strict=True))
