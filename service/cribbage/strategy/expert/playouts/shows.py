"""What the hands and the crib may count, from what one seat can see during the play.

A card without a suit makes no flush, and nor does a crib.
"""

from math import comb

import numpy as np

from cribbage.rules.cards import DECK, JACK, RANKS, SUITS, Cards
from cribbage.rules.play import LIMIT
from cribbage.rules.suits import chance_of_nobs
from cribbage.strategy.counting.rank_sets import (
    RANK_COUNT,
    Array,
    numbers_of,
    rank_sets,
    show_table,
    unseen_ranks,
)
from cribbage.strategy.expert.hands import VALUE
from cribbage.strategy.expert.playouts.experience import Experience
from cribbage.strategy.positions import PlayPosition


def show_spreads(experience: Experience, position: PlayPosition) -> list[Array]:
    """In the order of counting."""
    rules, play = position.rules, position.play
    unseen = np.array(unseen_ranks(position.seen))
    spreads = []
    for role in range(rules.players):
        seat = (position.dealer + 1 + role) % rules.players
        known = position.kept if seat == position.seat else play.laid_by(seat)
        possible = unseen * (play.lowest_go[seat] + VALUE[:RANK_COUNT] > LIMIT)
        hands, ways = _filled(known, rules.kept, possible)
        by_rank = _by_rank(position, rules.kept, hands, ways * experience.kept[role, hands])
        with_nobs = np.convolve(by_rank, _nobs(position, known, rules.kept))
        spreads.append(np.convolve(with_nobs, _flush(experience, position, known)))
    if not position.thrown:
        return [*spreads, experience.spreads[-1]]
    cribs, ways = _filled(position.thrown, rules.crib_size, unseen)
    crib = _by_rank(position, rules.crib_size, cribs, ways * experience.crib[position.role])
    return [*spreads, np.convolve(crib, _nobs(position, position.thrown, rules.crib_size))]


def _filled(known: Cards, size: int, unseen: Array) -> tuple[Array, Array]:
    """The number of each set of ranks that these cards could become, and the ways to draw the rest of it."""
    rest = rank_sets(size - len(known))
    ours = np.array([card.rank for card in known], dtype=np.intp)[:, None].repeat(len(rest), axis=1)
    return numbers_of(np.vstack([ours, rest.ranks])), rest.ways(unseen)


def _by_rank(position: PlayPosition, size: int, sets: Array, weights: Array) -> Array:
    if position.starter:
        spread = np.bincount(show_table(size)[sets, position.starter.rank], weights)
    else:
        with_starters = np.outer(weights, unseen_ranks(position.seen))
        spread = np.bincount(show_table(size)[sets].ravel(), with_starters.ravel())
    chances: Array = spread / spread.sum()
    return chances


def _nobs(position: PlayPosition, known: Cards, size: int) -> list[float]:
    starter, seen = position.starter, position.seen
    hidden = (size - len(known)) / (len(DECK) - len(seen))
    if starter is None:
        chance = (sum(card.rank == JACK for card in known) + hidden * unseen_ranks(seen)[JACK]) / len(SUITS)
    elif starter.rank == JACK:
        chance = 0
    else:
        is_unseen = 1 - chance_of_nobs(seen, starter, seen)
        chance = chance_of_nobs(known, starter, seen) + hidden * is_unseen
    return [max(1 - chance, 0), min(chance, 1)]


def _flush(experience: Experience, position: PlayPosition, known: Cards) -> list[float]:
    suits, size = {card.suit for card in known}, position.rules.kept
    if len(suits) > 1 or not all(suits):
        return [1]
    shown = max(len(known), 1)
    at_random = comb(len(RANKS) - shown, size - shown) / comb(len(DECK) - shown, size - shown)
    liked = float(experience.flush_liking) * at_random
    chance = liked / (liked + 1 - at_random)
    starter = position.starter
    matches = float(starter.suit in suits) if suits and starter else 1 / len(SUITS)
    return [1 - chance, *[0] * (size - 1), chance * (1 - matches), chance * matches]
