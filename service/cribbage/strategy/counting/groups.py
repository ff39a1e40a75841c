"""Every way to throw from a dealt hand, and what each keeps."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cribbage.rules.cards import JACK, Cards
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.rank_sets import Array, rank_sets
from cribbage.strategy.counting.unseen import WRITTEN_SUIT, Unseen


class Groups(NamedTuple):
    """Several groups of cards from one hand, with what they have that a starter's suit could match."""

    cards: list[Cards]
    numbers: list[int]  # [group]: of its ranks
    flush: Array  # [group, suit]: 1 if every card is written with that suit
    jack: Array  # [group, suit]: the chance that it holds that jack
    with_a_jack: list[int]  # which groups


def possible_throws(rules: Rules, hand: Cards) -> list[Cards]:
    return list(combinations(hand, rules.thrown))


def throws_and_keeps(rules: Rules, hand: Cards, unseen: Unseen) -> tuple[Groups, Groups]:
    """The hand is in order."""
    ranks = [card.rank for card in hand]
    written = WRITTEN_SUIT.take([card.place for card in hand], axis=0)
    jacks = np.zeros(written.shape)
    if JACK in ranks:
        jacks = unseen.suit_chances(hand) * np.equal(ranks, JACK)[:, None]

    def groups(size: int, step: int) -> Groups:
        members = _members(len(hand), size, step)
        their_ranks = list(combinations(ranks, size))[::step]
        return Groups(
            cards=list(combinations(hand, size))[::step],
            numbers=list(map(rank_sets(size).numbers.__getitem__, their_ranks)),
            flush=np.floor(members.dot(written) / size),
            jack=members.dot(jacks),
            with_a_jack=[group for group, held in enumerate(their_ranks) if JACK in held],
        )

    # Combinations come in lexicographic order, so their complements come in the reverse.
    return groups(rules.thrown, 1), groups(rules.kept, -1)


@cache
def _members(cards: int, size: int, step: int) -> Array:
    """[group, card]: 1 if it belongs."""
    return np.array(
        [[place in group for place in range(cards)] for group in combinations(range(cards), size)][::step],
        dtype=float,
    )
