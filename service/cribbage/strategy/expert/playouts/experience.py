"""What is known in advance about one table: a variant, and a number of players.

`python -m training build-tables --variant NAME --players N` makes it.
"""

from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from cribbage.rules.variants import Rules
from cribbage.strategy.counting.rank_sets import Array

SHIPPED = Path(__file__).with_name("tables")

PLAY_OUT_PEGS = np.arange(24)  # a side is taken never to peg the last of these in one play
CERTAIN = 255  # a chance is stored in a byte


@dataclass(frozen=True, eq=False)
class Experience:
    kept: Array  # [role, kept ranks]: a weight for one such set of cards, against any other
    rank_kept: Array  # [role, rank]: how often a card of that rank is kept
    crib: Array  # [role, the ranks that the other seats and the deck put in the crib]: a weight, as `kept` is
    pegging: Array  # [role, kept ranks, side from ours on, pegs]: the chance of that many or more
    flush_liking: Array  # the odds that a kept hand is a flush, over those of a random hand
    scored: Array  # [deal, step]: the points of the expert's own deals. `scorers` says whose they are

    @cached_property
    def spreads(self) -> Array:
        """[step, points]"""
        return spreads_of(self.scored)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **asdict(self))


def scorers(rules: Rules) -> list[int]:
    """[step]: the side that can score at each step of a deal.

    The steps are heels, each card with any go that it takes, each hand, and the crib. The cards are taken to
    go round the table in turn.
    """
    dealer, in_turn = rules.sides - 1, list(map(rules.side_of, range(rules.players)))
    return [dealer, *in_turn * rules.kept, *in_turn, dealer]


def first_show(rules: Rules) -> int:
    return 1 + rules.players * rules.kept


def spreads_of(points: Array) -> Array:
    """[step, points], from `points[deal, step]`."""
    counts = [np.bincount(step, minlength=int(points.max()) + 1) for step in points.T]
    return np.array(counts) / len(points)


def path_for(rules: Rules) -> Path:
    return SHIPPED / f"{rules.variant}_for_{rules.players}.npz"


@cache
def experience_of(rules: Rules) -> Experience:
    return _read(path_for(rules))


@cache
def _read(path: Path) -> Experience:
    with np.load(path) as arrays:
        return Experience(**arrays)
