"""How the play goes for each keep, against the hands that good players keep."""

import numpy as np

from cribbage.rules.play import Play
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.rank_sets import Array, numbers_of, rank_sets
from cribbage.strategy.expert.playouts.experience import CERTAIN, PLAY_OUT_PEGS
from cribbage.strategy.expert.playouts.play_out import play_out
from cribbage.strategy.expert.tables import NO_END, load
from training.experience.habits import WHOLE_DECK


def pegging_of(rules: Rules, hands: Array, keep: int) -> Array:
    """[role, side from ours on, pegs], from `hands[role, card, deal]`. A seat's number is its role."""
    sets, deals = rank_sets(rules.kept), hands.shape[-1]
    still_possible = sets.ways(WHOLE_DECK - sets.counts[:, keep]) / sets.ways(WHOLE_DECK)
    by_role = []
    for role in range(rules.players):
        # The sample gave every role the same cards, so each takes its deals in another order.
        table = [np.roll(hand, seat, axis=1) for seat, hand in enumerate(hands)]
        weights = np.prod(
            [still_possible[numbers_of(hand)] for hand in table[:role] + table[role + 1 :]], axis=0
        )
        table[role] = sets.ranks[:, [keep]].repeat(deals, axis=1)
        pegs = play_out(load().machine, Play.begin(rules, rules.players - 1), table, [NO_END] * rules.sides)
        ours_first = np.roll(pegs, -role, axis=0)
        by_role.append(weights @ (ours_first[..., None] >= PLAY_OUT_PEGS) / weights.sum())
    in_bytes: Array = np.rint(CERTAIN * np.array(by_role)).astype(np.uint8)
    return in_bytes
