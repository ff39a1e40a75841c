"""The order in which the tables are built, each from those before it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from cribbage.hosting.cores import on_all_cores
from cribbage.strategy.counting.rank_sets import Array, rank_sets
from cribbage.strategy.expert.tables import KEPT, ROLES, Odds, Pegging, Tables, net_pegging
from cribbage.training.tables.habits import build_habits
from cribbage.training.tables.machine import build_machine
from cribbage.training.tables.odds import build_odds
from cribbage.training.tables.pegging import UNCORRECTED, fit_correction, search_keep
from cribbage.training.tables.self_play import THE_PLAY, Deals, play_deal

# Passes on items as they come, given how many there will be and a label.
Progress = Callable[[Iterable[Any], int, str], Iterable[Any]]

# Self-play is for points, so it never looks at the odds that it is there to measure.
NO_ODDS = Odds(*[np.empty(0)] * 4)


def build_tables(path: Path, seed: str, deal_count: int, progress: Progress) -> None:
    def run(label: str, job: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        return list(progress(on_all_cores(job, items), len(items), label))

    machine = build_machine()
    keeps = range(len(rank_sets(KEPT)))

    # What is kept depends on how it pegs, and that on what the other keeps, so go round twice.
    habits = build_habits(np.zeros((len(ROLES), len(keeps))))
    spread = np.stack(run("Pegging, first pass ", partial(search_keep, machine, habits), keeps), axis=1)
    first_pass = np.array([net_pegging(spread[role].astype(float), role) for role in ROLES])
    habits = build_habits(first_pass)
    spread = np.stack(run("Pegging, second pass", partial(search_keep, machine, habits), keeps), axis=1)

    for_points = Tables(machine, habits, Pegging(spread, UNCORRECTED), NO_ODDS)
    seeds = [f"{seed}/{number}" for number in range(deal_count)]
    deals = Deals(
        *map(np.stack, zip(*run("Self-play           ", partial(play_deal, for_points), seeds), strict=True))
    )

    tables = Tables(machine, habits, Pegging(spread, correction_from(spread, deals)), build_odds(deals))
    tables.save(path, seed=np.array(seed), first_pass=first_pass, **deals._asdict())


def correction_from(spread: Array, deals: Deals) -> Array:
    return fit_correction(spread, deals.keeps, deals.scored[..., THE_PLAY].sum(axis=2))
