"""The last few holes: how likely the dealer is to peg out first from each keep, and so what is kept."""

from itertools import product

import numpy as np

from cribbage.rules.cards import DECK, SUITS
from cribbage.strategy.counting.rank_sets import Array, rank_sets, show_table
from cribbage.strategy.expert.tables import DEALER, KEPT, PONE, SEARCH_PEGS, CountMachine, Needs, Races
from training.solver.strategies import Soft
from training.solver.tree import Contest, Turn
from training.solver.walk import BestReply, Walk, keep_weights
from training.tables.habits import kept_for

# Beyond these, the dealer seldom pegs out, or the pone seldom counts out.
FURTHEST = Needs(pone=14, dealer=6)

# A pone who needs more than this so seldom pegs out that one walk serves for all those needs.
_PONE_PEGS_OUT = 4
_MORE = 6

WALKS = [
    Needs(*needs) for needs in product([*range(1, _PONE_PEGS_OUT + 1), _MORE], range(1, FURTHEST.dealer + 1))
]

_TEMPERATURE = 0.01  # in chances of winning
_NEARLY = 1e-4  # keeps odds finite


def walk_race(machine: CountMachine, spread: Array, needs: Needs) -> Array:
    """[role, kept ranks]: the dealer's chance of pegging out first, as the holder of that hand sees it."""
    first = Turn.first(Contest(machine, needs=needs))

    def best_reply(role: int, their_kept: Array) -> Array:
        return abs(Walk(role, BestReply(), [Soft()]).by_keep(first, their_kept[None].astype(np.float32)))

    for_points = spread[DEALER, :, needs.dealer :].sum(axis=(1, 2), dtype=float)
    pones_view = best_reply(PONE, _dealer_keeps(for_points))
    pone_kept = _pone_keeps(pones_view, spread, needs.pone)
    dealers_view = best_reply(DEALER, pone_kept)
    dealer_kept = _dealer_keeps(dealers_view)

    # Each flatters itself, having met a weaker opponent. Between equals the truth is taken to be halfway.
    views = np.array([pones_view, dealers_view]).clip(_NEARLY, 1 - _NEARLY)
    chances = [pone_kept * keep_weights(first, dealer_kept), dealer_kept * keep_weights(first, pone_kept)]
    halfway = np.average(views, axis=1, weights=chances).mean()
    return np.array([_leant(view, weights, halfway) for view, weights in zip(views, chances, strict=True)])


def build_races(spread: Array, walked: dict[Needs, Array]) -> Races:
    dealer_out = np.zeros((*FURTHEST, *spread.shape[:2]), dtype=np.float16)
    kept = dealer_out.copy()
    for pone, dealer in np.ndindex(FURTHEST):
        pone_need = pone + 1
        views = walked[Needs(pone_need if pone_need <= _PONE_PEGS_OUT else _MORE, dealer + 1)]
        dealer_out[pone, dealer] = views
        kept[pone, dealer] = _pone_keeps(views[PONE], spread, pone_need), _dealer_keeps(views[DEALER])
    return Races(kept, dealer_out)


def _dealer_keeps(dealer_out: Array) -> Array:
    """So near home, its hand and crib will do if they are ever counted."""
    return kept_for(dealer_out / _TEMPERATURE)


def _pone_keeps(dealer_out: Array, spread: Array, need: int) -> Array:
    """It must stop the dealer, and then have enough."""
    starters = (len(SUITS) - rank_sets(KEPT).counts.T) / (len(DECK) - KEPT)  # [kept ranks, rank]
    enough = show_table(KEPT)[..., None] + SEARCH_PEGS >= need  # [kept ranks, starter's rank, pegs]
    counts_out = np.einsum("kr,krp,kp->k", starters, enough, spread[PONE].sum(axis=1, dtype=float))
    return kept_for((1 - dealer_out) * counts_out / _TEMPERATURE)


def _leant(chances: Array, weights: Array, mean: float) -> Array:
    """The same chances, with their odds all scaled alike until they have that mean."""
    odds = chances / (1 - chances)
    for _ in range(50):
        now = np.average(odds / (1 + odds), weights=weights)
        odds *= mean / (1 - mean) * (1 - now) / now
    leant: Array = odds / (1 + odds)
    return leant
