"""What each way that the play can end is worth to the dealer."""

from functools import cache

import numpy as np

from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.hands import CHOICES
from cribbage.strategy.expert.search.last_cards import LastCards, peg_last_cards
from cribbage.strategy.expert.tables import DEALER, PONE, CountMachine
from training.solver.tree import Turn, hands_of


def for_the_dealer(ending: Turn) -> Array:
    """[node, pone's hand, dealer's hand]: its pegs less the pone's or, in a race, whether it wins."""
    table = _dealers_last_cards(ending.contest.machine, ending.role, ending.held, ending.passed)
    state, pegs = ending.nodes.state, ending.nodes.pegs[..., None, None]
    dealer = table.ours.take(state, axis=0) + pegs[:, DEALER]
    pone = table.theirs.take(state, axis=0) + pegs[:, PONE]
    needs = ending.contest.needs
    if needs is None:
        net: Array = dealer - pone
        return net
    first = table.we_score_first.take(state, axis=0) & (pegs[:, PONE] < needs.pone)
    first |= pegs[:, DEALER] >= needs.dealer
    wins: Array = (dealer >= needs.dealer) & (first | (pone < needs.pone))
    return wins


@cache
def _dealers_last_cards(machine: CountMachine, role: int, held: tuple[int, ...], passed: bool) -> LastCards:
    """Each is [state, pone's hand, dealer's hand]."""
    pones, dealers = (CHOICES[0, hands_of(size)].astype(np.int8) for size in held)
    states = np.arange(len(machine.room), dtype=np.int32)[:, None, None]
    return peg_last_cards(machine, states, dealers, pones[:, None], role == DEALER, np.array(passed))
