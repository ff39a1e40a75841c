"""Two levels play duplicate deals: the same cards once for each side that the first could take."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from cribbage.cores import on_all_cores
from cribbage.games.computers import let_computers_move
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import Setup
from cribbage.rules.variants import Rules

# What each figure means. All but the last two are about the first level named.
FIGURES = {
    "win_rate": "Games won",
    "margin": "Final margin, in points",
    "skunk_rate": "Wins that were skunks",
    "hand": "Kept hand",
    "crib": "Own crib",
    "pegging_as_dealer": "Pegging as dealer",
    "pegging_as_pone": "Pegging as non-dealer",
    "first_dealer_win_rate": "Games won by the first dealer",
    "deals_per_game": "Deals a game",
}

_Z95 = NormalDist().inv_cdf(0.975)

Observations = dict[str, list[float]]


class Estimate(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float


def play_game(rules: Rules, seats: tuple[str, ...], seed: str) -> Record:
    return let_computers_move(Record.begin(Setup(rules, seats, seed, (0,) * rules.sides, dealer=0)))


def pair_seeds(seed: str, pairs: int) -> list[str]:
    return [f"{seed}/{pair}" for pair in range(pairs)]


def play_pairs(rules: Rules, first: str, second: str, pairs: int, seed: str) -> Iterator[Observations]:
    return on_all_cores(partial(play_pair, rules, first, second), pair_seeds(seed, pairs))


def play_pair(rules: Rules, first: str, second: str, seed: str) -> Observations:
    seen: Observations = defaultdict(list)
    for side in range(rules.sides):
        seats = tuple(first if rules.side_of(seat) == side else second for seat in range(rules.players))
        for figure, value in _observe(play_game(rules, seats, seed), side):
            seen[figure].append(value)
    return seen


def _observe(record: Record, side: int) -> Iterator[tuple[str, float]]:
    rules, scores, outcome = record.game.rules, record.game.board.scores, record.game.outcome
    assert outcome is not None
    yield "win_rate", outcome.winner == side
    yield "margin", rules.point_worth * (scores[side] - (sum(scores) - scores[side]) / (rules.sides - 1))
    yield "first_dealer_win_rate", outcome.winner == record.game.setup.dealer
    yield "deals_per_game", record.game.number
    if outcome.winner == side:
        yield "skunk_rate", outcome.skunked > 0
    pegging = 0
    for event in record.events:
        if event.type == "crib":
            yield ("pegging_as_dealer" if event.side == side else "pegging_as_pone"), pegging
            pegging = 0
        if event.side == side and event.type in ("show", "crib"):
            yield ("hand" if event.type == "show" else "crib"), event.points
        elif event.side == side and event.play:
            pegging += event.points


def summarise(pairs: Iterable[Observations]) -> dict[str, Estimate | None]:
    played = list(pairs)
    return {figure: estimate([pair.get(figure, []) for pair in played]) for figure in FIGURES}


def estimate(groups: Sequence[Sequence[float]]) -> Estimate | None:
    """Values in a group share their cards, so the error is reckoned between groups (two or more)."""
    if not any(groups):
        return None
    mean = fmean(value for group in groups for value in group)
    residuals = [sum(group) - mean * len(group) for group in groups]
    error = _Z95 * stdev(residuals) / sqrt(len(groups)) / fmean(map(len, groups))
    return Estimate(mean, mean - error, mean + error)
