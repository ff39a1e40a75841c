"""Work out `AVERAGE_DEAL` in games/luck.py, over every deal: python -m scripts.average_deal"""

from collections import Counter
from itertools import combinations, product
from math import comb

import numpy as np

from cribbage.rules.cards import JACK
from cribbage.rules.variants import EVERY_PRESET
from cribbage.strategy.counting.rank_sets import rank_sets, show_table


def ways_to_suit(ranks):
    """[way, card]: the suits that these ranks can have. Suits are alike, so the first rank's are fixed."""
    first, *others = (list(combinations(range(4), count)) for count in Counter(ranks).values())
    return np.array([sum(way, ()) for way in product(first[:1], *others)]), len(first)


def average_deal(dealt, kept, lowest_wins):
    places = np.array(list(combinations(range(dealt), kept)))  # [keep, place]
    suitings, total = {}, 0
    for ranks in rank_sets(dealt).sets:
        shape = tuple(Counter(ranks).values())
        if shape not in suitings:
            suits, times = ways_to_suit(ranks)
            left_in_suit = 13 - (suits[:, :, None] == suits[:, None, :]).sum(axis=2)  # [way, card]
            is_flush = np.ptp(suits[:, places], axis=2) == 0  # [way, keep]
            flushes = is_flush * (kept * (52 - dealt) + left_in_suit[:, places[:, 0]])
            suitings[shape] = left_in_suit, flushes, times
        left_in_suit, flushes, times = suitings[shape]
        numbers = [rank_sets(kept).numbers[keep] for keep in combinations(ranks, kept)]
        by_rank = show_table(kept)[numbers] @ (4 - np.bincount(ranks, minlength=13))
        nobs = (left_in_suit * (np.array(ranks) == JACK))[:, places].sum(axis=2) if JACK in ranks else 0
        over_starters = by_rank + flushes + nobs  # [way, keep]
        total += times * int((over_starters.min(axis=1) if lowest_wins else over_starters.max(axis=1)).sum())
    return total / comb(52, dealt) / (52 - dealt)


if __name__ == "__main__":
    for game in sorted({(rules.dealt, rules.kept, rules.lowest_wins) for rules in EVERY_PRESET}):
        print(f"    {game}: {average_deal(*game):.10f},")
