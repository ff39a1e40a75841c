"""The order in which a table's experience is built."""

from dataclasses import replace
from functools import partial
from zlib import crc32

import numpy as np

from cribbage.rules.variants import Rules
from cribbage.strategy.counting.rank_sets import rank_sets
from cribbage.strategy.expert.playouts.experience import Experience
from training.experience.habits import Habits, sample_habits
from training.experience.pegging import pegging_of
from training.experience.self_play import play_deal
from training.progress import Progress, run

DEALS = 4_000

# For each deal of self-play, so many are thrown for the habits, and so many played out for each keep.
_THROWN, _PLAYED_OUT = 50, 0.4


def build_experience(rules: Rules, seed: str, deals: int, progress: Progress) -> Experience:
    habits = habits_for(rules, seed, deals)
    keeps = range(len(rank_sets(rules.kept)))
    pegging = np.stack(run(progress, "Pegging  ", partial(pegging_of, rules, habits.keeps), keeps), axis=1)
    unplayed = Experience(
        habits.kept, habits.rank_kept, habits.crib, pegging, habits.flush_liking, np.empty(0)
    )
    seeds = [f"{seed}/{number}" for number in range(deals)]
    return replace(
        unplayed, scored=np.array(run(progress, "Self-play", partial(play_deal, rules, unplayed), seeds))
    )


def habits_for(rules: Rules, seed: str, deals: int) -> Habits:
    habits = sample_habits(rules, _THROWN * deals, np.random.default_rng(crc32(seed.encode())))
    return habits._replace(keeps=habits.keeps[..., : int(_PLAYED_OUT * deals)])
