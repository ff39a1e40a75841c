"""What the cards gave a seat, in points of its hand, whatever it then did with them."""

from typing import NamedTuple

from cribbage.rules.cards import Card, Cards, without
from cribbage.rules.show import show_total
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.hands import KeptHands
from cribbage.strategy.counting.outcomes import possible_throws
from cribbage.strategy.counting.unseen import Unseen

# The mean hand of the best keep, over every deal, by the cards dealt and kept and whether the lowest is best.
# `python -m scripts.average_deal` works them out exactly.
AVERAGE_DEAL = {
    (5, 3, False): 4.9994769430,
    (5, 4, False): 6.6472756042,
    (6, 4, False): 8.2939375280,
    (6, 4, True): 2.4274117517,
    (7, 5, False): 13.2174842133,
}


class Luck(NamedTuple):
    deal: float
    cut: float


def luck_of(rules: Rules, kept: Cards, thrown: Cards, starter: Card) -> Luck:
    dealt = (*kept, *thrown)
    keeps = [kept, *(without(dealt, throw) for throw in possible_throws(rules, dealt))]
    kept_mean, *means = KeptHands(keeps, Unseen(dealt)).means().tolist()
    best_mean = min(means) if rules.lowest_wins else max(means)
    average = AVERAGE_DEAL[rules.dealt, rules.kept, rules.lowest_wins]
    return Luck(deal=best_mean - average, cut=show_total(kept, starter) - kept_mean)
