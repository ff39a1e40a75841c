"""The show: counting a hand or crib with the starter."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import combinations, product
from operator import itemgetter
from typing import Annotated, NamedTuple

from cribbage.rules.assumptions import Assumptions
from cribbage.rules.calls import show_call
from cribbage.rules.cards import JACK, RANKS, VALUES, Card, Cards, in_order
from cribbage.rules.combinations import SHORTEST_RUN, Combination, Kind
from cribbage.rules.wording import columns

Ranks = tuple[int, ...]
Places = tuple[int, ...]
Missed = Annotated[int | None, "`total` less any `claimed`, so negative for an overclaim."]

# One number, with a digit for how many there are of each rank, is quicker to look up than the ranks in order.
_BASE = 7
_ONE_OF = [_BASE**rank for rank in RANKS]


@dataclass(frozen=True)
class Points:
    """A show's total, by kind."""

    fifteens: int
    pairs: int
    runs: int
    flush: int
    nobs: int


@dataclass(frozen=True)
class Show:
    """A hand, counted."""

    hand: Annotated[Cards, "The hand, in the order given."]
    starter: Annotated[Card, "The starter."]
    crib: Annotated[bool, "Whether it was counted as a crib."]
    total: Annotated[int, "From 0 to 29, or to 46 in `seven_card`."]
    points: Points
    combinations: Annotated[tuple[Combination, ...], "The fifteens, pairs and runs, then any flush and nobs."]
    call: Annotated[str, "The count as it is said at the table."]
    assumptions: Assumptions = ()
    missed: Missed = None

    def __repr__(self) -> str:
        heading = f"{'Crib' if self.crib else 'Hand'} {' '.join(self.hand)}, starter {self.starter}"
        rows = [(each.kind, " ".join(each.cards), str(each.points)) for each in self.combinations]
        lines = [heading, *columns(rows, "<<>"), self.call, *map(str, self.assumptions)]
        claim = "" if self.missed is None else f", against a claim of {self.total - self.missed}"
        return "\n".join([*lines, f"Total: {self.total}{claim}"])


def show_points(hand: Cards, starter: Card, crib: bool = False) -> tuple[int, int, int, int, int]:
    """The five kinds of `Points`, without itemising them."""
    made = _pattern_of(hand, starter)
    return made.fifteens, made.pairs, made.runs, _flush(hand, starter, crib), 1 if _nobs(hand, starter) else 0


def show_total(hand: Cards, starter: Card, crib: bool = False) -> int:
    return sum(show_points(hand, starter, crib))


def rank_total(ranks: Ranks) -> int:
    """What the ranks of a hand and starter, in order, score whatever their suits."""
    made = _pattern(ranks)
    return made.fifteens + made.pairs + made.runs


def points_missed(total: int, claimed: int | None) -> int | None:
    return None if claimed is None else total - claimed


def count_show(
    hand: Cards, starter: Card, crib: bool = False, assumptions: Assumptions = (), claimed: int | None = None
) -> Show:
    made, flush, jack = _pattern_of(hand, starter), _flush(hand, starter, crib), _nobs(hand, starter)
    found = _combinations(hand, starter, made, flush, jack)
    if (counted := made.counted.get((flush, bool(jack)))) is None:
        points = show_points(hand, starter, crib)
        counted = made.counted[flush, bool(jack)] = sum(points), Points(*points), show_call(found)
    total, by_kind, call = counted
    return Show(hand, starter, crib, total, by_kind, found, call, assumptions, points_missed(total, claimed))


def show_combinations(hand: Cards, starter: Card, crib: bool) -> tuple[Combination, ...]:
    made, flush, jack = _pattern_of(hand, starter), _flush(hand, starter, crib), _nobs(hand, starter)
    return _combinations(hand, starter, made, flush, jack)


def _combinations(
    hand: Cards, starter: Card, made: "_Pattern", flush: int, jack: Card | None
) -> tuple[Combination, ...]:
    shown = in_order((*hand, starter))
    found = [Combination(kind, pick(shown), points) for kind, pick, points in made.picks]
    if flush:
        found.append(Combination("flush", shown if flush == len(shown) else in_order(hand), flush))
    if jack:
        found.append(Combination("nobs", (jack,), 1))
    return tuple(found)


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


class _Pick(NamedTuple):
    """A combination, as the way to pick its cards from those shown."""

    kind: Kind
    cards_from: Callable[[Cards], Cards]
    points: int


@dataclass(frozen=True, slots=True)
class _Pattern:
    """`counted` remembers the total, the points and the call, by the flush and the nobs that went with it."""

    fifteens: int
    pairs: int
    runs: int
    picks: tuple[_Pick, ...]
    counted: dict[tuple[int, bool], tuple[int, Points, str]] = field(default_factory=dict)


def _pattern_of(hand: Cards, starter: Card) -> _Pattern:
    counts = _ONE_OF[starter.rank]
    for card in hand:
        counts += _ONE_OF[card.rank]
    return _known_pattern(counts)


@cache
def _known_pattern(counts: int) -> _Pattern:
    """There are only 6,175 patterns of five, and 18,395 of six."""
    return _pattern(tuple([rank for rank in RANKS for _ in range(counts // _ONE_OF[rank] % _BASE)]))


def _pattern(ranks: Ranks) -> _Pattern:
    """What these ranks, in order, make."""
    places = range(len(ranks))
    fifteens = [_pick("fifteen", each, 2) for each in _fifteens(tuple([VALUES[rank] for rank in ranks]))]
    pairs = [_pick("pair", (i, j), 2) for i, j in combinations(places, 2) if ranks[i] == ranks[j]]
    runs = [_pick("run", each, len(each)) for each in _runs(ranks)]
    run_points = sum([run.points for run in runs])
    return _Pattern(2 * len(fifteens), 2 * len(pairs), run_points, (*fifteens, *pairs, *runs))


@cache
def _pick(kind: Kind, places: Places, points: int) -> _Pick:
    return _Pick(kind, itemgetter(*places), points)


@lru_cache(maxsize=2048)
def _fifteens(values: tuple[int, ...]) -> list[Places]:
    return [
        places
        for size in range(2, len(values) + 1)
        for places, some in zip(
            combinations(range(len(values)), size), combinations(values, size), strict=True
        )
        if sum(some) == 15
    ]


def _runs(ranks: Ranks) -> list[Places]:
    stretches: list[list[list[int]]] = []  # in each, for every consecutive rank, the places that hold it
    for place, rank in enumerate(ranks):
        step = rank - ranks[place - 1] if place else None
        if step == 0:
            stretches[-1][-1].append(place)
        elif step == 1:
            stretches[-1].append([place])
        else:
            stretches.append([[place]])
    return [run for stretch in stretches if len(stretch) >= SHORTEST_RUN for run in product(*stretch)]
