"""What good players keep and throw: a soft choice by value, over every six ranks that can be dealt."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from cribbage.rules.cards import DECK, JACK, SUITS
from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, crib_table, rank_sets, show_table
from cribbage.strategy.expert.tables import DEALER, KEPT, PONE, ROLES, RULES, Habits

TEMPERATURE = 0.25  # in points
WHIM = 0.02  # the share of throws made at random, so that no hand is ever ruled out
# What a dealer really throws to its own crib is better fitted by a much firmer choice.
FIRM_TEMPERATURE, FIRM_WHIM = 0.02, 0.002
ROUNDS = 5  # a crib's value depends on the other's throws, and theirs on ours

_NOBS = 1 / len(SUITS)
_DECK = np.full(RANK_COUNT, len(SUITS))


def build_habits(pegging: Array, temperature: float = TEMPERATURE, whim: float = WHIM) -> Habits:
    """`pegging[role, kept ranks]` is what each keep nets in the play."""
    dealt, fours, pairs = rank_sets(RULES.dealt), rank_sets(KEPT), rank_sets(RULES.thrown)
    keep, throw = _splits()
    starters = (_DECK - dealt.counts.T) / (len(DECK) - RULES.dealt)
    hand = np.einsum("dtr,dr->dt", show_table(KEPT)[keep], starters) + _NOBS * fours.counts[JACK][keep]
    pair_ways = pairs.ways(_DECK - np.eye(RANK_COUNT))

    kept = np.empty((len(ROLES), len(fours)))
    thrown = np.ones((len(ROLES), RANK_COUNT, len(pairs)))
    for _ in range(ROUNDS):
        for role in ROLES:
            theirs = thrown[1 - role] * pair_ways
            cribs = (crib_table(RULES.thrown, RULES.crib_size) * theirs).sum(axis=2) / theirs.sum(axis=1)
            crib = np.einsum("dtr,dr->dt", cribs[throw], starters) + _NOBS * pairs.counts[JACK][throw]
            value = hand + (crib if role == DEALER else -crib) + pegging[role][keep]
            ways = _chosen(value / temperature, whim)
            kept[role] = _kept(ways)
            for rank in range(RANK_COUNT):
                with_starter = np.bincount(throw.ravel(), (ways * starters[:, rank, None]).ravel())
                thrown[role, rank] = with_starter / pair_ways[rank]
    return Habits(kept / kept.mean(), thrown / thrown.mean())


def with_firm_dealer(habits: Habits, pegging: Array) -> Habits:
    """For forecasts of the crib. What is kept stays soft, since that only guides guesses at a hidden hand."""
    firm = build_habits(pegging, FIRM_TEMPERATURE, FIRM_WHIM)
    return replace(habits, thrown=np.array([habits.thrown[PONE], firm.thrown[DEALER]]))


def kept_for(appeal: Array) -> Array:
    """As `Habits.kept`, where all that matters is `appeal[kept ranks]`. One less is kept 1/e as often."""
    keep, _ = _splits()
    return _kept(_chosen(appeal[keep], WHIM))


def _chosen(appeal: Array, whim: float) -> Array:
    """[dealt ranks, way to throw]: the ways to be dealt those, times the chance of throwing so."""
    _, throw = _splits()
    distinct = 1 / (throw[:, :, None] == throw[:, None, :]).sum(axis=2)  # equal throws count once
    liking = distinct * np.exp(appeal - appeal.max(axis=1, keepdims=True))
    chosen = (1 - whim) * liking / liking.sum(axis=1, keepdims=True) + whim / liking.shape[1]
    ways: Array = chosen * rank_sets(RULES.dealt).ways(_DECK)[:, None]
    return ways


def _kept(ways: Array) -> Array:
    keep, _ = _splits()
    kept: Array = np.bincount(keep.ravel(), ways.ravel()) / rank_sets(KEPT).ways(_DECK)
    return kept / comb(len(DECK) - KEPT, RULES.thrown)


@cache
def _splits() -> tuple[Array, Array]:
    """[dealt ranks, way to throw]: the ranks kept, and the ranks thrown."""
    fours, pairs = rank_sets(KEPT).numbers, rank_sets(RULES.thrown).numbers
    dealt = rank_sets(RULES.dealt).sets
    # Combinations come in lexicographic order, so their complements come in the reverse.
    keep = np.array([[fours[ranks] for ranks in combinations(six, KEPT)] for six in dealt])[:, ::-1]
    return keep, np.array([[pairs[ranks] for ranks in combinations(six, 2)] for six in dealt])
