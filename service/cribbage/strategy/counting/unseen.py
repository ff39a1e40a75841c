"""The cards that are not in a hand, allowing for any in it whose suits were not written.

A card without a suit makes no flush, and is as likely to be of any suit that is still free.
"""

from functools import cached_property

import numpy as np

from cribbage.rules.cards import DECK, PLACES_A_RANK, SUITLESS, SUITS, Cards, without
from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, unseen_ranks

WRITTEN_SUIT = np.tile(np.eye(PLACES_A_RANK, len(SUITS)), (RANK_COUNT, 1))  # [a card's place, suit]

_EACH_SUIT, _WHOLE_DECK = np.ones(len(SUITS)), np.ones((len(SUITS), RANK_COUNT))


class Unseen:
    """A card without a suit is as likely to be any that the hand does not name. All else is certain."""

    def __init__(self, hand: Cards) -> None:
        self._hand = hand
        free = _WHOLE_DECK.copy()
        for card in hand:
            if card.suit:
                free[SUITS.index(card.suit), card.rank] = 0
        self._free = free / np.maximum(_EACH_SUIT.dot(free), 1.0)  # [suit, rank]: its chance

        self.count = len(DECK) - len(hand)
        self.by_rank = np.array(unseen_ranks(hand), dtype=float)  # [rank]: how many are unseen
        self.by_suit = self._free * self.by_rank  # [suit, rank]: the chance that that card is unseen

    @cached_property
    def cards(self) -> Cards:
        """Where the hand leaves a rank's suits in doubt, its cards have none."""
        doubtful = {card.rank for card in self._hand if not card.suit}
        left = without(DECK, [card for card in self._hand if card.suit])
        return without(
            tuple(SUITLESS[card.rank] if card.rank in doubtful else card for card in left), self._hand
        )

    @cached_property
    def ranks(self) -> Array:
        """[card]"""
        return np.array([card.rank for card in self.cards])

    def suit_chances(self, cards: Cards) -> Array:
        """[card, suit]"""
        return np.array(
            [WRITTEN_SUIT[card.place] if card.suit else self._free[:, card.rank] for card in cards]
        )
