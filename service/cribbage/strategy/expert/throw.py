"""The expert's throw: hand, a realistic crib and the pegging, put together in counting order."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage.rules.combinations import HEELS
from cribbage.strategy.advice import ThrowOption
from cribbage.strategy.counting.options import as_options
from cribbage.strategy.counting.outcomes import Outcomes
from cribbage.strategy.counting.rank_sets import (
    NOT_JACK,
    RANK_COUNT,
    Array,
    rank_sets,
    show_table,
    unseen_ranks,
)
from cribbage.strategy.expert.odds import Prospects, forecast, prospects
from cribbage.strategy.expert.tables import KEPT, PEGS, RULES, Tables, net_pegging
from cribbage.strategy.positions import ThrowPosition


def throw_options(tables: Tables, position: ThrowPosition, detail: bool = False) -> list[ThrowOption]:
    role = int(position.own_crib)
    outcomes = Outcomes(position.rules, position.hand, bias=tables.habits.thrown[1 - role])
    pegging = tables.pegging.of(role, outcomes.hands.numbers)
    forecasts = None
    if position.needs:
        worth = _worth(tables, position, position.needs, outcomes, pegging)
        forecasts = list(map(forecast, worth.T.tolist()))
    return as_options(outcomes, position.own_crib, detail, net_pegging(pegging, role), forecasts)


def _worth(
    tables: Tables, position: ThrowPosition, needs: tuple[int, int], outcomes: Outcomes, pegging: Array
) -> Array:
    """[measure, throw]. Given the starter's rank, the pegging, the hands and the crib are independent."""
    unseen = np.array(unseen_ranks(position.hand))
    given_starter = np.maximum(unseen / unseen.sum(), 1e-9)[:, None]  # [rank, 1]
    ours = outcomes.hand / given_starter  # [throw, rank, score]
    theirs = _their_hand(tables, 1 - position.own_crib, unseen)  # [rank, score]
    dealer_hand, pone = (ours, theirs) if position.own_crib else (theirs, ours)
    dealer = _add(dealer_hand, outcomes.crib)  # [throw, rank, score]: with the rank's own chance
    dealer_need, pone_need = needs if position.own_crib else needs[::-1]
    ahead = prospects(tables.odds, position.rules, position.stakes, needs)

    worth = np.zeros((len(ahead.prize), len(pegging)))
    for ranks, heels in ((NOT_JACK, 0), (~NOT_JACK, HEELS)):
        after_heels = dealer_need - heels, pone_need
        chance = unseen[ranks].sum() / unseen.sum()
        worth += chance * _when_pegged_out(tables, ahead, after_heels, pegging)
        worth += _when_shown(ahead, after_heels, pegging, dealer[:, ranks], pone[..., ranks, :])
    return worth if position.own_crib else -worth


def _their_hand(tables: Tables, role: int, unseen: Array) -> Array:
    """[starter's rank, score]"""
    keeps, scores = rank_sets(KEPT), RULES.best_show + 1
    weights = tables.habits.kept[role] * keeps.ways(unseen)
    with_starter = weights * np.maximum(unseen[:, None] - keeps.counts, 0)
    cells = show_table(KEPT).T + scores * np.arange(RANK_COUNT)[:, None]
    by_rank = np.bincount(cells.ravel(), with_starter.ravel(), RANK_COUNT * scores).reshape(RANK_COUNT, -1)
    return _add(by_rank / np.maximum(by_rank.sum(axis=1, keepdims=True), 1e-300), tables.odds.suit_points)


def _when_pegged_out(tables: Tables, ahead: Prospects, needs: tuple[int, int], pegging: Array) -> Array:
    """[measure, throw]: the dealer's worth from the deals that end before the show. Its need is first."""
    dealer_need, pone_need = needs
    if dealer_need <= 0:
        return ahead.prize[:, [pone_need]]
    dealer_left, pone_left = dealer_need - PEGS[:, None], pone_need - PEGS[None, :]  # [dealer's pegs, pone's]
    race = tables.odds.dealer_first[min(dealer_need, PEGS[-1]), min(pone_need, PEGS[-1])]
    dealer_wins = (dealer_left <= 0) * np.where(pone_left <= 0, race, 1)
    pone_wins = (pone_left <= 0) * (1 - dealer_wins)
    won, lost = (ahead.prize[:, np.maximum(left, 1)] for left in (pone_left, dealer_left))
    return np.tensordot(dealer_wins * won - pone_wins * lost, pegging, axes=((1, 2), (1, 2)))


def _when_shown(
    ahead: Prospects, needs: tuple[int, int], pegging: Array, dealer: Array, pone: Array
) -> Array:
    """The same, from the deals that reach it. `dealer` and `pone` are the spreads of what each shows."""
    dealer_need, pone_need = needs
    throws = len(pegging)
    reached = pegging * ((dealer_need > PEGS[:, None]) & (pone_need > PEGS))  # [throw, dealer's pegs, pone's]

    # [throw, rank, pone's pegs, a side's total]. The opponent's lacks the first axis if it is the pone.
    dealer_totals = reached.swapaxes(1, 2)[:, None] @ _shifts(dealer, len(PEGS))
    pone_totals = _shifts(pone, len(PEGS))
    dealer_left = np.maximum(dealer_need - np.arange(dealer_totals.shape[-1]), 0)
    pone_left = np.maximum(pone_need - np.arange(pone_totals.shape[-1]), 0)

    # [throw, dealer's total, pone's total], summed over the starter's rank and the pone's pegs.
    both = dealer_totals.reshape(throws, -1, len(dealer_left)).swapaxes(1, 2) @ pone_totals.reshape(
        *pone.shape[:-2], -1, len(pone_left)
    )
    goes_on = np.tensordot(ahead.after_show[:, dealer_left[:, None], pone_left], both, axes=((1, 2), (1, 2)))

    # The pone counts first, so if it goes out the dealer has only what it pegged. [throw, pone's pegs]
    pone_out = (dealer.sum(axis=2, keepdims=True) * (pone_totals @ (pone_left == 0))).sum(axis=1)
    worth: Array = goes_on - np.einsum(
        "md,tdp,tp->mt", ahead.prize[:, dealer_left[: len(PEGS)]], reached, pone_out
    )
    return worth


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
