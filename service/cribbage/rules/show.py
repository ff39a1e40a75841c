"""The show: counting four cards with the starter."""

from collections.abc import Callable
from functools import cache
from itertools import combinations, product
from operator import itemgetter
from typing import NamedTuple

from cribbage.rules.assumptions import Assumption
from cribbage.rules.calls import show_call
from cribbage.rules.cards import JACK, VALUES, Card, Cards, in_order
from cribbage.rules.combinations import SHORTEST_RUN, Combination, Kind
from cribbage.rules.seating import KEPT

BEST_SHOW = 29

Ranks = tuple[int, ...]


class Points(NamedTuple):
    fifteens: int
    pairs: int
    runs: int
    flush: int
    nobs: int


class Show(NamedTuple):
    hand: Cards
    starter: Card
    crib: bool
    total: int
    points: Points
    combinations: tuple[Combination, ...]
    assumptions: tuple[Assumption, ...]

    @property
    def call(self) -> str:
        return show_call(self.combinations)


def show_points(hand: Cards, starter: Card, crib: bool = False) -> tuple[int, int, int, int, int]:
    """The five kinds of `Points`, without itemising them."""
    a, b, c, d = hand
    fifteens, pairs, runs, _ = _pattern(tuple(sorted((a.rank, b.rank, c.rank, d.rank, starter.rank))))
    return fifteens, pairs, runs, _flush(hand, starter, crib), 1 if _nobs(hand, starter) else 0


def show_total(hand: Cards, starter: Card, crib: bool = False) -> int:
    return sum(show_points(hand, starter, crib))


def rank_total(ranks: Ranks) -> int:
    """What five ranks, in order, score whatever their suits."""
    return sum(_pattern(ranks)[:3])


def count_show(
    hand: Cards, starter: Card, crib: bool = False, assumptions: tuple[Assumption, ...] = ()
) -> Show:
    a, b, c, d, e = five = in_order((*hand, starter))
    fifteens, pairs, runs, picks = _pattern((a.rank, b.rank, c.rank, d.rank, e.rank))
    found = [Combination(kind, pick(five), points) for kind, pick, points in picks]
    if flush := _flush(hand, starter, crib):
        found.append(Combination("flush", five if flush > KEPT else in_order(hand), flush))
    nobs = 0
    if jack := _nobs(hand, starter):
        nobs = 1
        found.append(Combination("nobs", (jack,), nobs))
    points = Points(fifteens, pairs, runs, flush, nobs)
    return Show(hand, starter, crib, sum(points), points, tuple(found), assumptions)


def flush_points(held: int, with_starter: bool, crib: bool) -> int:
    """What a hand all of one suit scores for it."""
    if with_starter:
        return held + 1
    return 0 if crib else held


def _flush(hand: Cards, starter: Card, crib: bool) -> int:
    suit = hand[0].suit
    for card in hand:
        if card.suit != suit:
            return 0
    return flush_points(len(hand), starter.suit == suit, crib) if suit else 0


def _nobs(hand: Cards, starter: Card) -> Card | None:
    for card in hand:
        if card.rank == JACK and card.suit == starter.suit != "":
            return card
    return None


_Pick = tuple[Kind, Callable[[Cards], Cards], int]

_SUBSETS = [
    (places, itemgetter(*places)) for size in range(2, KEPT + 2) for places in combinations(range(5), size)
]
_PICKERS = dict(_SUBSETS)
_TWOS = [(places, pick) for places, pick in _SUBSETS if len(places) == 2]


@cache
def _pattern(ranks: Ranks) -> tuple[int, int, int, tuple[_Pick, ...]]:
    """Points for fifteens, pairs and runs, and which places make each. There are only 6,175 patterns."""
    values = [VALUES[rank] for rank in ranks]
    fifteens: list[_Pick] = [("fifteen", pick, 2) for _, pick in _SUBSETS if sum(pick(values)) == 15]
    pairs: list[_Pick] = [("pair", pick, 2) for (i, j), pick in _TWOS if ranks[i] == ranks[j]]
    runs: list[_Pick] = [("run", _PICKERS[places], len(places)) for places in _runs(ranks)]
    return 2 * len(fifteens), 2 * len(pairs), sum(run[2] for run in runs), (*fifteens, *pairs, *runs)


def _runs(ranks: Ranks) -> list[tuple[int, ...]]:
    stretch: list[list[int]] = []  # for each consecutive rank, the places that hold it
    for place, rank in enumerate(ranks):
        step = rank - ranks[place - 1] if place else None
        if step == 0:
            stretch[-1].append(place)
        elif step == 1:
            stretch.append([place])
        elif len(stretch) >= SHORTEST_RUN:
            break
        else:
            stretch = [[place]]
    return list(product(*stretch)) if len(stretch) >= SHORTEST_RUN else []
