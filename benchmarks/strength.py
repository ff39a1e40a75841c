"""Fails unless each level beats the last, and the expert is hard to exploit: python -m benchmarks.strength"""

import json
import subprocess
import sys
from itertools import pairwise

import cribbage
from cribbage.rules.variants import VARIANTS
from cribbage.strategy.levels import SEAT_LEVELS

MOST_EXPLOITED = 0.12

# The stronger, the weaker, the pairs to play, and the table.
MATCHES = [
    *((stronger, weaker, 100, {}) for weaker, stronger in pairwise(SEAT_LEVELS[:-1])),
    ("greedy", "easy", 100, {}),
    ("standard", "greedy", 100, {}),
    *(("standard", "easy", 50, {"variant": variant}) for variant in VARIANTS[1:]),
    *(("expert", "standard", 150, {"players": players}) for players in (2, 3, 4)),
    *(("expert", "standard", 300, {"variant": variant}) for variant in VARIANTS[1:]),
]

if __name__ == "__main__":
    all_won = True
    for stronger, weaker, pairs, table in MATCHES:
        margin = cribbage.arena(stronger, weaker, pairs, seed="1", all_cores=True, **table).margin
        print(f"{stronger} over {weaker} {table or ''}: {margin.low:.1f} to {margin.high:.1f} points a game")
        all_won &= margin.low > 0
    command = [sys.executable, "-m", "training", "exploit", "expert", "--json"]
    exploit = json.loads(subprocess.check_output(command))["points_a_deal"]
    print(f"The best counter-strategy takes {exploit:.3f} points a deal from the expert")
    sys.exit(not (all_won and 0 < exploit <= MOST_EXPLOITED))
