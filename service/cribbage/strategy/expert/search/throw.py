"""The expert's throw: hand, a realistic crib and the pegging, put together in counting order.

A table holds the joint spread of both sides' pegging for each kept hand. For each rank of starter, that is
combined with heels, both hands and the crib. The method makes three approximations:

- Given the starter's rank, the pegging, the two hands and the crib are taken to be independent.
- Outside a race, who pegs out first when both could comes from self-play as a whole, not from the cards kept.
- When a side pegs out, a skunk is judged as if the loser had pegged all that it would have.
"""

import numpy as np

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
)
from cribbage.strategy.expert.search.prospects import Prospects, prospects
from cribbage.strategy.expert.spreads import add, shifts, trimmed
from cribbage.strategy.expert.tables import KEPT, RULES, SEARCH_PEGS, Needs, Tables, net_pegging
from cribbage.strategy.expert.worth import forecast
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
    tables: Tables, position: ThrowPosition, ours_first: tuple[int, ...], outcomes: Outcomes, pegging: Array
) -> Array:
    """[measure, throw]. Given the starter's rank, the pegging, the hands and the crib are independent."""
    role = int(position.own_crib)
    needs = Needs(pone=ours_first[role], dealer=ours_first[1 - role])
    unseen = outcomes.unseen.by_rank
    given_starter = np.maximum(unseen / unseen.sum(), 1e-9)[:, None]  # [rank, 1]
    ours = trimmed(outcomes.hand) / given_starter  # [throw, rank, score]
    theirs = trimmed(_their_hand(tables, tables.kept(1 - role, needs), unseen))  # [rank, score]
    dealer_hand, pone = (ours, theirs) if position.own_crib else (theirs, ours)
    dealer = add(dealer_hand, trimmed(outcomes.crib))  # [throw, rank, score]: with the rank's own chance
    ahead = prospects(tables.odds, position.rules, position.stakes, needs)

    worth = np.zeros((len(ahead.prize), len(pegging)))
    for ranks, heels in ((NOT_JACK, 0), (~NOT_JACK, HEELS)):
        after_heels = needs._replace(dealer=needs.dealer - heels)
        dealer_out, otherwise = split_pegging(tables, after_heels, role, outcomes.hands.numbers, pegging)
        chance = unseen[ranks].sum() / unseen.sum()
        worth += chance * _when_pegged_out(ahead, after_heels, dealer_out, otherwise)
        worth += _when_shown(ahead, after_heels, otherwise, dealer[:, ranks], pone[..., ranks, :])
    return worth if position.own_crib else -worth


def split_pegging(
    tables: Tables, needs: Needs, role: int, keeps: list[int] | Array, pegging: Array
) -> tuple[Array, Array]:
    """`pegging[throw, dealer's pegs, pone's]`, in two parts: where the dealer is out first, and the rest.

    The spreads come from play for points. In a race, each part is scaled to its chance in that race.
    """
    most = SEARCH_PEGS[-1]
    first = tables.odds.dealer_first[np.clip(needs.dealer, 0, most), min(needs.pone, most)]
    dealer_out = (
        pegging * (needs.dealer <= SEARCH_PEGS[:, None]) * np.where(needs.pone <= SEARCH_PEGS, first, 1)
    )
    otherwise = pegging - dealer_out
    if race := tables.races.place(needs):
        chance = tables.races.dealer_out[race][role, keeps].astype(float)
        return _scaled(dealer_out, chance, most, 0), _scaled(otherwise, 1 - chance, 0, most)
    return dealer_out, otherwise


def _scaled(part: Array, chance: Array, dealer_pegs: int, pone_pegs: int) -> Array:
    """The pegs given stand in for a part that play for points never reaches."""
    part[:, dealer_pegs, pone_pegs] += 1e-12
    scaled: Array = part * (chance / part.sum(axis=(1, 2)))[:, None, None]
    return scaled


def _their_hand(tables: Tables, kept: Array, unseen: Array) -> Array:
    """[starter's rank, score]"""
    keeps, scores = rank_sets(KEPT), RULES.best_show + 1
    weights = kept * keeps.ways(unseen)
    with_starter = weights * np.maximum(unseen[:, None] - keeps.counts, 0)
    cells = show_table(KEPT).T + scores * np.arange(RANK_COUNT)[:, None]
    by_rank = np.bincount(cells.ravel(), with_starter.ravel(), RANK_COUNT * scores).reshape(RANK_COUNT, -1)
    return add(by_rank / np.maximum(by_rank.sum(axis=1, keepdims=True), 1e-300), tables.odds.suit_points)


def _when_pegged_out(ahead: Prospects, needs: Needs, dealer_out: Array, otherwise: Array) -> Array:
    """[measure, throw]: the dealer's worth from the deals that end before the show."""
    if needs.dealer <= 0:
        return ahead.prize[:, [needs.pone]]
    # [measure, the loser's pegs]
    won, lost = (ahead.prize[:, np.maximum(need - SEARCH_PEGS, 1)] for need in needs)
    worth: Array = won @ dealer_out.sum(axis=1).T - lost @ otherwise[..., needs.pone :].sum(axis=2).T
    return worth


def _when_shown(ahead: Prospects, needs: Needs, pegging: Array, dealer: Array, pone: Array) -> Array:
    """The same, from the deals that reach it. `dealer` and `pone` are the spreads of what each shows."""
    pone_need, dealer_need = needs
    throws = len(pegging)
    # [throw, dealer's pegs, pone's]
    reached = pegging * ((dealer_need > SEARCH_PEGS[:, None]) & (pone_need > SEARCH_PEGS))

    # [throw, rank, pone's pegs, a side's total]. The opponent's lacks the first axis if it is the pone.
    dealer_totals = reached.swapaxes(1, 2)[:, None] @ shifts(dealer, len(SEARCH_PEGS))
    pone_totals = shifts(pone, len(SEARCH_PEGS))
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
        "md,tdp,tp->mt", ahead.prize[:, dealer_left[: len(SEARCH_PEGS)]], reached, pone_out
    )
    return worth
