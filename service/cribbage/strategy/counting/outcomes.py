"""Every throw from a hand, with what it leaves and what it gives."""

from itertools import combinations

from cribbage.rules.cards import Cards, without
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.cribs import Cribs
from cribbage.strategy.counting.hands import KeptHands
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.counting.unseen import Unseen


def possible_throws(rules: Rules, hand: Cards) -> list[Cards]:
    return list(combinations(hand, rules.thrown))


class Outcomes:
    """`hand` and `crib` are [throw, rank, score]: the chance of a starter of that rank, and that score."""

    def __init__(self, rules: Rules, hand: Cards, bias: Array | None = None) -> None:
        unseen, scores = Unseen(hand), rules.best_show + 1
        self.throws = possible_throws(rules, hand)
        self.keeps = [without(hand, throw) for throw in self.throws]
        self.starters = unseen.cards
        self.hands = KeptHands(self.keeps, unseen)
        self.cribs = Cribs(self.throws, unseen, rules.crib_size, scores, bias)
        self.hand = self.hands.chances(scores)
        self.crib = self.cribs.chances
