"""The cards that are not in a hand, allowing for any in it whose suits were not written."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage.rules.cards import DECK, JACK, PLACES_A_RANK, SUITLESS, SUITS, Cards, without
from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, unseen_ranks

_NO_SUIT = len(SUITS)
_WRITTEN_SUITS = np.tile(np.eye(PLACES_A_RANK, len(SUITS)), (RANK_COUNT, 1, 1))  # [rank, place, suit]


class Suits(NamedTuple):
    """What several groups of cards have that a starter's suit could match."""

    flush: Array  # [group, suit]: 1 if every card is written with that suit
    jack: Array  # [group, suit]: the chance that it holds that jack


class Unseen:
    """A card without a suit is as likely to be any that the hand does not name. All else is certain."""

    def __init__(self, hand: Cards) -> None:
        doubtful = {card.rank for card in hand if not card.suit}
        cards = without(DECK, [card for card in hand if card.suit])
        ranks, places = _split(cards)
        possible = np.zeros((RANK_COUNT, len(SUITS)))
        possible[ranks, places] = 1
        self._suit_chances = _WRITTEN_SUITS.copy()
        self._suit_chances[:, _NO_SUIT] = possible / np.maximum(possible.sum(axis=1, keepdims=True), 1)
        if doubtful:
            cards = without(tuple(SUITLESS[c.rank] if c.rank in doubtful else c for c in cards), hand)
            ranks, places = _split(cards)

        self.cards = cards
        self.ranks = ranks  # [card]
        self.suits = self._suit_chances[ranks, places]  # [card, suit]: the chance that it is of that suit
        self.by_rank = np.array(unseen_ranks(hand))  # [rank]: how many are unseen
        self.by_suit = self._suit_chances[:, _NO_SUIT].T * self.by_rank  # [suit, rank]: the chance of that

    def suits_in(self, groups: Sequence[Cards]) -> Suits:
        """The groups are cards from the hand."""
        numbers = np.array([[card.place for card in group] for group in groups])
        ranks, places = np.divmod(numbers, PLACES_A_RANK)
        flush = _WRITTEN_SUITS[ranks, places].min(axis=1)
        jack = (self._suit_chances[ranks, places] * (ranks == JACK)[..., None]).sum(axis=1)
        return Suits(flush, jack)


def _split(cards: Cards) -> tuple[Array, Array]:
    return np.divmod([card.place for card in cards], PLACES_A_RANK)
