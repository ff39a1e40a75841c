"""Every hand that can be held in the play, by rank, numbered so that arrays can follow it."""

from collections.abc import Iterable
from itertools import accumulate

import numpy as np

from cribbage.rules.cards import VALUES, Card
from cribbage.rules.play import LIMIT
from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, rank_sets
from cribbage.strategy.expert.tables import KEPT

# An action is a rank, or one of these. Sides act strictly in turn: one that cannot lay passes, and a pass
# in answer to a pass closes the count, which gives the point to whoever laid last.
PASS, CLOSE = RANK_COUNT, RANK_COUNT + 1
ACTIONS = RANK_COUNT + 2
VALUE = np.array([*VALUES, LIMIT + 1, LIMIT + 1], dtype=np.int8)

NOT_HELD = -1

_BY_SIZE = [rank_sets(size).sets for size in range(KEPT + 1)]
_HANDS = [hand for hands in _BY_SIZE for hand in hands]
_NUMBERS = {hand: number for number, hand in enumerate(_HANDS)}

FIRST_OF_SIZE = [0, *accumulate(map(len, _BY_SIZE))]
SIZE = np.array([len(hand) for hand in _HANDS])
COPIES = np.array([[hand.count(rank) for rank in range(RANK_COUNT)] for hand in _HANDS])  # [hand, rank]

# [slot, hand]: its different ranks, lowest first, padded with PASS.
CHOICES = np.array([[*sorted(set(hand)), *[PASS] * KEPT][:KEPT] for hand in _HANDS]).T.copy()


def _after(hand: tuple[int, ...]) -> list[int]:
    row = [NOT_HELD] * RANK_COUNT + [_NUMBERS[hand]] * 2
    for place, rank in enumerate(hand):
        row[rank] = _NUMBERS[hand[:place] + hand[place + 1 :]]
    return row


# [hand, action]: the hand that is left.
AFTER = np.array([_after(hand) for hand in _HANDS])


def unable_to_lay(other_passed: Array) -> Array:
    return np.where(other_passed, CLOSE, PASS)


def hand_number(cards: Iterable[Card]) -> int:
    return _NUMBERS[tuple(sorted([card.rank for card in cards]))]
