"""The expert's throw: hand, a realistic crib and the pegging, put together in counting order."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage.rules.cards import JACK
from cribbage.rules.combinations import HEELS
from cribbage.strategy.advice import ThrowOption
from cribbage.strategy.counting.options import as_options
from cribbage.strategy.counting.outcomes import Outcomes
from cribbage.strategy.counting.rank_sets import RANK_COUNT, Array, rank_sets, show_table, unseen_ranks
from cribbage.strategy.expert.odds import after_the_show
from cribbage.strategy.expert.tables import KEPT, PEGS, RULES, Tables, net_pegging
from cribbage.strategy.positions import ThrowPosition


def throw_options(tables: Tables, position: ThrowPosition, detail: bool = False) -> list[ThrowOption]:
    role = int(position.own_crib)
    outcomes = Outcomes(position.rules, position.hand, bias=tables.habits.thrown[1 - role])
    pegging = tables.pegging.of(role, outcomes.hands.numbers)
    wins = (
        None if position.needs is None else _win_chances(tables, position, position.needs, outcomes, pegging)
    )
    return as_options(outcomes, position.own_crib, detail, net_pegging(pegging, role), wins)


def _win_chances(
    tables: Tables, position: ThrowPosition, needs: tuple[int, int], outcomes: Outcomes, pegging: Array
) -> Array:
    """Given the starter's rank, the pegging, each hand and the crib are taken to be independent."""
    unseen = np.array(unseen_ranks(position.hand))
    starters = unseen / unseen.sum()  # [rank]
    given_starter = np.maximum(starters, 1e-9)[:, None]
    ours, crib = outcomes.hand / given_starter, outcomes.crib / given_starter  # [throw, rank, score]
    theirs = _their_hand(tables, 1 - position.own_crib, unseen)
    dealer_hand, pone_hand = (ours, theirs) if position.own_crib else (theirs, ours)
    dealer_need, pone_need = needs if position.own_crib else needs[::-1]
    dealer_show = _add(dealer_hand, crib)

    # [throw, starter's rank, dealer's pegs, pone's pegs]: the chance that the dealer wins.
    needs_after_heels = dealer_need - HEELS * (np.arange(RANK_COUNT) == JACK)
    shown = _after_counting(tables, needs_after_heels, pone_need, dealer_show, pone_hand)
    dealer_wins = _unless_pegged_out(tables, needs_after_heels, pone_need, shown)

    chances: Array = np.einsum("trdp,tdp->tr", dealer_wins, pegging) @ starters
    return (chances if position.own_crib else 1 - chances).clip(0, 1)


def _their_hand(tables: Tables, role: int, unseen: Array) -> Array:
    """[starter's rank, score]"""
    keeps, scores = rank_sets(KEPT), RULES.best_show + 1
    weights = tables.habits.kept[role] * keeps.ways(unseen)
    with_starter = weights * np.maximum(unseen[:, None] - keeps.counts, 0)
    cells = show_table(KEPT).T + scores * np.arange(RANK_COUNT)[:, None]
    by_rank = np.bincount(cells.ravel(), with_starter.ravel(), RANK_COUNT * scores).reshape(RANK_COUNT, -1)
    return _add(by_rank / np.maximum(by_rank.sum(axis=1, keepdims=True), 1e-300), tables.odds.suit_points)


def _after_counting(tables: Tables, dealer_needs: Array, pone_need: int, dealer: Array, pone: Array) -> Array:
    dealer, pone = _shifts(dealer, len(PEGS)), _shifts(pone, len(PEGS))
    dealer_left = np.maximum(dealer_needs[:, None] - np.arange(dealer.shape[-1]), 0)
    pone_left = np.maximum(pone_need - np.arange(pone.shape[-1]), 0)
    chances: Array = dealer @ (after_the_show(tables.odds)[:, pone_left][dealer_left] @ pone.swapaxes(-1, -2))
    return chances


def _unless_pegged_out(tables: Tables, dealer_needs: Array, pone_need: int, shown: Array) -> Array:
    dealer_out = (dealer_needs[:, None] <= PEGS)[..., None]
    race = tables.odds.dealer_first[dealer_needs.clip(0, PEGS[-1]), min(pone_need, PEGS[-1])][:, None, None]
    return np.where(pone_need <= PEGS, dealer_out * race, np.where(dealer_out, 1, shown))


def _shifts(spread: Array, count: int) -> Array:
    """[..., shift, score]: the spread, moved up by each number of points below `count`."""
    width = spread.shape[-1]
    padded = np.zeros((*spread.shape[:-1], width + 2 * (count - 1)))
    padded[..., count - 1 : count - 1 + width] = spread
    return np.ascontiguousarray(sliding_window_view(padded, width + count - 1, axis=-1)[..., ::-1, :])


def _add(first: Array, second: Array) -> Array:
    """The spread of the sum of two independent scores."""
    total: Array = (second[..., None, :] @ _shifts(first, second.shape[-1]))[..., 0, :]
    return total
