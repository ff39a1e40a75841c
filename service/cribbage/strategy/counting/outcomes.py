"""Every throw from a hand, with what it leaves and what it gives."""

from itertools import combinations

import numpy as np

from cribbage.rules.cards import Cards, without
from cribbage.rules.seating import KEPT
from cribbage.rules.show import BEST_SHOW
from cribbage.strategy.counting.cribs import Cribs
from cribbage.strategy.counting.hands import KeptHands
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.counting.unseen import Unseen

SCORES = np.arange(BEST_SHOW + 1)


def possible_throws(hand: Cards) -> list[Cards]:
    return list(combinations(hand, len(hand) - KEPT))


class Outcomes:
    """`hand` and `crib` are [throw, rank, score]: the chance of a starter of that rank, and that score."""

    def __init__(self, hand: Cards, bias: Array | None = None) -> None:
        unseen = Unseen(hand)
        self.throws = possible_throws(hand)
        self.keeps = [without(hand, throw) for throw in self.throws]
        self.starters = unseen.cards
        self.hands = KeptHands(self.keeps, unseen)
        self.cribs = Cribs(self.throws, unseen, KEPT, len(SCORES), bias)
        self.hand = self.hands.chances(len(SCORES))
        self.crib = self.cribs.chances
