"""How each kept hand pegs: one search for each, then a correction from self-play."""

import numpy as np

from cribbage.rules.cards import SUITS
from cribbage.strategy.counting.rank_sets import Array, rank_sets
from cribbage.strategy.expert.hands import FIRST_OF_SIZE
from cribbage.strategy.expert.search.beliefs import Opponent, Outlook, before_the_play
from cribbage.strategy.expert.search.expectimax import Search
from cribbage.strategy.expert.tables import (
    DEALER,
    KEPT,
    PONE,
    ROLES,
    SEARCH_PEGS,
    Habits,
    Pegging,
)

UNCORRECTED = np.ones((len(ROLES), len(SEARCH_PEGS), len(SEARCH_PEGS)))

_ROUNDS = 200
_STEP = 0.1  # how far each round leans, for each point by which the forecast falls short


def search_keep(opponent: Opponent, habits: Habits, keep: int) -> Array:
    """[role, dealer's pegs, pone's pegs]"""
    unseen = (len(SUITS) - rank_sets(KEPT).counts[:, keep]).tolist()
    spread = np.zeros(UNCORRECTED.shape)
    for role in ROLES:
        beliefs = before_the_play(habits.kept[1 - role], unseen)
        leaves = Search(Outlook(opponent, beliefs)).whole_play(
            FIRST_OF_SIZE[KEPT] + keep, we_lead=role == PONE
        )
        dealer, pone = (leaves.ours, leaves.theirs) if role == DEALER else (leaves.theirs, leaves.ours)
        np.add.at(
            spread[role], (dealer.clip(max=SEARCH_PEGS[-1]), pone.clip(max=SEARCH_PEGS[-1])), leaves.chance
        )
    return spread.astype(np.float16)


def fit_correction(spread: Array, keeps: Array, pegged: Array) -> Array:
    """The search flatters us, since its opponent is weaker than we are. Lean each spread just enough that
    over the hands kept in self-play (`keeps[deal, role]`) it forecasts what was `pegged[deal, role]`.
    """
    correction = UNCORRECTED.copy()
    for role in ROLES:
        kept, times = np.unique(keeps[:, role], return_counts=True)
        for _ in range(_ROUNDS):
            forecast = np.average(Pegging(spread, correction).of(role, kept), axis=0, weights=times)
            dealer_short = pegged[:, DEALER].mean() - forecast.sum(axis=1) @ SEARCH_PEGS
            pone_short = pegged[:, PONE].mean() - forecast.sum(axis=0) @ SEARCH_PEGS
            correction[role] *= np.exp(
                _STEP * (dealer_short * SEARCH_PEGS[:, None] + pone_short * SEARCH_PEGS)
            )
    return correction
