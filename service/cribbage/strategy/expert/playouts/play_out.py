"""Many deals played out at once, each seat laying the card that the model in `opponent` likes best."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from cribbage.rules.play import Play
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.hands import ACTIONS, CLOSE, PASS
from cribbage.strategy.expert.opponent import appeal_under
from cribbage.strategy.expert.tables import CountMachine

# A card's key orders it in its hand. From the top, it has whether it fits and goes out, the model's liking,
# its rank, and its place, which tells a pair apart.
_RANK_BITS, _PLACE_BITS = 4, 3
_FITS, _GOES_OUT = np.int16(2**13), np.int16(2**12)

_MOST_FOR_A_CARD = 14  # four threes that make fifteen


def play_out(
    machine: CountMachine,
    play: Play,
    hands: Sequence[Array],
    needs: Sequence[int],
    state: int = 0,
    first: Array | None = None,
) -> Array:
    """[side, deal]: what is pegged from each seat's `[card, deal]`, if the next card has any `first` rank.

    Every deal goes round the table in step, since a seat that cannot lay simply lets the turn pass. A deal
    stops when a side has pegged what it needs.
    """
    rules, seat, deals = play.rules, play.turn, hands[0].shape[1]
    assert seat is not None
    likings = _likings(machine, rules.lowest_wins)
    held = [np.array(hand, dtype=np.int8) for hand in hands]  # PASS marks a card that has been laid
    places = np.arange(rules.kept, dtype=np.int16)[:, None]
    holds = [np.full(deals, left, dtype=np.int32) for left in play.left]
    pegs = np.zeros((rules.sides, deals), dtype=np.int32)
    states, last = np.full(deals, state, dtype=np.int32), np.full(deals, seat)
    is_live = np.ones(deals, dtype=bool)
    while is_live.any():
        side, following, hand = rules.side_of(seat), rules.next_seat(seat), held[seat]
        cells = states * ACTIONS + hand
        if first is None:
            liking = likings.take(np.minimum(holds[following], len(likings) - 1) * likings.shape[1] + cells)
        else:
            liking, first = (hand == first) * (2**_RANK_BITS + hand), None
        keys = (liking.astype(np.int16) << _PLACE_BITS) + places[: len(hand)] + _FITS * (liking > 0)
        if needs[side] - pegs[side].max() <= _MOST_FOR_A_CARD:
            goes_out = (machine.points.take(cells) >= needs[side] - pegs[side]) & (liking > 0)
            keys += rules.point_worth * _GOES_OUT * goes_out
        best = keys.max(axis=0, initial=0)
        lays, rank = best >= _FITS - _GOES_OUT, (best >> _PLACE_BITS) % 2**_RANK_BITS
        # Once the turn is back with whoever laid last, and they cannot lay again, the count is over.
        actions = np.where(lays, rank, np.where(last == seat, CLOSE, PASS))
        np.putmask(hand, (keys == best) & lays, PASS)
        np.putmask(last, lays, seat)
        holds[seat] -= lays
        cells = states * ACTIONS + actions
        pegs[side] += machine.points.take(cells) * is_live
        states = machine.following.take(cells)
        goes_on = states > 0 if rules.single_count else (states > 0) | (sum(holds) > 0)
        is_live &= goes_on & (pegs[side] < needs[side])
        seat = following
    return pegs


@cache
def _likings(machine: CountMachine, lowest_wins: bool) -> Array:
    """[cards that the next seat holds, cell]: the liking and the rank, or 0 if it does not fit."""
    states, ranks = np.arange(len(machine.room))[:, None], np.arange(ACTIONS)
    likings = np.empty((len(machine.danger), len(states), ACTIONS), dtype=np.uint8)
    for held, liking in enumerate(likings):
        for some in np.array_split(states, 20):  # so that a worker's memory does not swell
            weights = appeal_under(lowest_wins, machine, some, ranks, np.array(held))
            order = 1 + weights.argsort(kind="stable").argsort()
            liking[some[:, 0]] = ((order << _RANK_BITS) + ranks) * (weights > 0)
    return likings.reshape(len(likings), -1)
