"""What the cards gave a seat, in points of its hand, whatever it then did with them."""

from dataclasses import dataclass
from typing import Annotated

from cribbage.rules.cards import Card, Cards, in_order
from cribbage.rules.show import show_total
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.outcomes import mean_hands

# The mean hand of the best keep, over every deal, by the cards dealt and kept and whether the lowest is best.
# `python -m scripts.average_deal` works them out exactly.
AVERAGE_DEAL = {
    (5, 3, False): 4.9994769430,
    (5, 4, False): 6.6472756042,
    (6, 4, False): 8.2939375280,
    (6, 4, True): 2.4274117517,
    (7, 5, False): 13.2174842133,
}


@dataclass(frozen=True)
class Luck:
    """What the cards gave the viewer's hand, in points, over each hand dealt and each starter turned.

    For a viewer who counts their own hands, the deal in progress is left out.
    """

    deal: Annotated[
        float,
        "The mean hand of the best keep, less that of an average deal (8.29 in `six_card`). "
        "In `lowball`, less is luckier.",
    ]
    cut: Annotated[float, "What the kept hand is worth, less its mean."]


def luck_of(rules: Rules, kept: Cards, thrown: Cards, starter: Card | None) -> Luck:
    """Before the throw, `kept` is all that was dealt. Without a starter, the cut brings no luck."""
    means = mean_hands(rules, in_order((*kept, *thrown)))
    best_mean = min(means.values()) if rules.lowest_wins else max(means.values())
    average = AVERAGE_DEAL[rules.dealt, rules.kept, rules.lowest_wins]
    cut = show_total(kept, starter) - means[in_order(thrown)] if starter else 0
    return Luck(deal=best_mean - average, cut=cut)
