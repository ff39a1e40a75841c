"""What a level foresees of the play: its options, and its reading of the other hands."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, get_args

from cribbage.strategy.advice import PlayOption
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.reasons import PlayFigure

FIGURES: tuple[PlayFigure, ...] = get_args(PlayFigure)


class PossibleHands(NamedTuple):
    """What one seat may still hold."""

    chance: Array  # [hand]
    holds: Array  # [rank, hand]: whether it has one

    def chance_of_each_rank(self) -> list[float]:
        chances: list[float] = (self.holds @ self.chance).tolist()
        return chances


class Reading(NamedTuple):
    """A *case* is one way that the cards may lie. If there is a `seat`, each is one of its possible hands."""

    hands: Mapping[int, PossibleHands]  # for each other seat that has cards
    seat: int | None
    chance: Array  # [case]
    figures: Mapping[int, Array]  # by the rank that we lay: [figure, case]

    def means(self, rank: int) -> list[float]:
        """[figure]"""
        means: list[float] = (self.figures[rank] @ self.chance).tolist()
        return means


class Foresight(NamedTuple):
    """The reading is made only when it is asked for, since a computer chooses without it."""

    options: list[PlayOption]
    read: Callable[[], Reading]
