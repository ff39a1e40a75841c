"""The play as a machine, built from the plain rules."""

from math import comb

import numpy as np

from cribbage.rules.cards import DECK, RANKS, SUITS, VALUES
from cribbage.rules.play import LIMIT, pegged
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.hands import ACTIONS, PASS, VALUE
from cribbage.strategy.expert.tables import KEPT, CountMachine

State = tuple[int, tuple[int, ...]]

_EMPTY: State = (0, ())

_GO = 0.5  # what the go point weighs with the opponent, since not everyone plays for it


def build_machine() -> CountMachine:
    states, numbers = [_EMPTY], {_EMPTY: 0}
    following, points = [], []
    for number, (total, tail) in enumerate(states):  # the list grows as new states turn up
        following.append([number] * (ACTIONS - 1) + [0])
        points.append([0] * (ACTIONS - 1) + [int(total > 0)])
        for rank in RANKS:
            count = total + VALUES[rank]
            if count <= LIMIT and tail.count(rank) < len(SUITS):
                state = _EMPTY if count == LIMIT else (count, _tail((*tail, rank), count))
                if state not in numbers:
                    numbers[state] = len(states)
                    states.append(state)
                following[-1][rank], points[-1][rank] = numbers[state], pegged((*tail, rank), count)
    room = np.array([LIMIT - total for total, _ in states], dtype=np.int8)
    pegs = np.array(points, dtype=np.int8)
    scorers = (pegs[:, :PASS] >= np.arange(pegs.max() + 2)[:, None, None]).sum(axis=2, dtype=np.int8)
    holding = np.array([[_holding(held, ranks) for ranks in range(PASS + 1)] for held in range(KEPT + 1)])
    danger = _danger(scorers, holding, room)
    return CountMachine(np.array(following, dtype=np.int32), pegs, room, danger, scorers, holding)


def _tail(ranks: tuple[int, ...], count: int) -> tuple[int, ...]:
    """As many of the latest ranks as could still be part of a pair or a run."""
    if len(ranks) > 1 and ranks[-1] == ranks[-2]:
        return ranks if len(set(ranks)) == 1 else ranks[-2:]
    for length in range(len(ranks), 1, -1):
        tail = ranks[-length:]
        low, high = min(tail), max(tail)
        gaps = [rank for rank in range(low, high) if rank not in tail]
        wanted = gaps or [low - 1 if low else high + 1]
        if len(set(tail)) == length and count + sum(VALUES[rank] for rank in wanted) <= LIMIT:
            return tail
    return ranks[-1:]


def _holding(held: int, ranks: int) -> float:
    return 1 - comb(len(DECK) - len(SUITS) * ranks, held) / comb(len(DECK), held)


def _danger(scorers: Array, holding: Array, room: Array) -> Array:
    """Against any cards from a whole deck. Each point is as likely as holding a card that pegs that many."""
    fitting = (VALUE[:PASS] <= room[:, None]).sum(axis=1)
    danger: Array = holding[:, scorers[1:]].sum(axis=1) - _GO * (1 - holding[:, fitting])
    danger[0, 0] = 0  # 31 leaves no go to take
    return danger.astype(np.float32, order="C")
