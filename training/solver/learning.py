"""Learning to play, by discounted counterfactual regret (Brown and Sandholm, 2019, with 1.5, 0 and 2)."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from cribbage.strategy.counting.rank_sets import Array
from training.solver.strategies import Soft, in_proportion
from training.solver.tree import Turn
from training.solver.walk import Strategy, Walk, first_reach

_UNTRIED = np.float32(1e-20)  # a regret that counts only where no other is above zero


@dataclass
class Learner(Strategy):
    """Lays each rank in proportion to its regret for not having laid it more often."""

    round: int = 0
    regrets: dict[Turn, Array] = field(default_factory=dict)

    def shares(self, turn: Turn) -> Array:
        return in_proportion(turn.fitting() * np.maximum(self.regrets.get(turn, _UNTRIED), _UNTRIED))

    def choose(self, turn: Turn, options: Array) -> Array:
        worth = super().choose(turn, options)
        regrets = self.regrets.setdefault(turn, np.zeros_like(options))
        regrets += options - worth[:, None]
        kept = self.round**1.5 / (self.round**1.5 + 1)
        np.add(np.maximum(regrets, 0) * kept, np.minimum(regrets, 0) / 2, out=regrets)
        return worth


@dataclass
class Average(Strategy):
    """How a strategy has played at the turns worth remembering. It is this that converges."""

    of: Strategy
    remembers: Callable[[Turn], bool]
    weight: int = 0  # of the present round
    flows: dict[Turn, Array] = field(default_factory=dict)

    def shares(self, turn: Turn) -> Array:
        return in_proportion(self.flows[turn])

    def flow(self, turn: Turn, reach: Array) -> Array:
        if not self.weight:
            return super().flow(turn, reach)
        flow = self.of.flow(turn, reach).astype(reach.dtype, copy=False)
        if self.remembers(turn):
            self.flows[turn] = self.flows.get(turn, 0) + self.weight * flow
        return flow


class Training:
    """A restricted Nash response (Johanson, Zinkevich and Bowling, 2007), for one role.

    It learns against an opponent who with chance `trust` is the expert's model, and otherwise a rival who
    learns against it in turn. With no trust, the two come to an equilibrium.
    """

    def __init__(
        self, first: Turn, kept: Array, role: int, trust: float, remembers: Callable[[Turn], bool]
    ) -> None:
        self._first, self._role = first, role
        reach = first_reach(kept.astype(np.float32))[:, None, None]  # [role, rival, node, hand]
        self._our_reach = reach[role]
        self._their_reach = np.concatenate([(1 - trust) * reach[1 - role], trust * reach[1 - role]])
        self._learners = Learner(), Learner()
        self.ours, self.rival, self.model = (Average(each, remembers) for each in (*self._learners, Soft()))

    def round(self) -> None:
        ours, rival = self._learners
        ours.round = rival.round = ours.round + 1
        self._weigh(ours.round**2)
        Walk(self._role, ours, [self.rival, self.model]).worth(self._first, self._their_reach)
        Walk(1 - self._role, rival, [self.ours]).worth(self._first, self._our_reach)
        self._weigh(0)

    def _weigh(self, weight: int) -> None:
        self.ours.weight = self.rival.weight = self.model.weight = weight
