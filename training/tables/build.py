"""The order in which the tables are built, each from those before it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from cribbage.strategy.counting.rank_sets import Array, rank_sets
from cribbage.strategy.expert.search.beliefs import Opponent
from cribbage.strategy.expert.tables import (
    KEPT,
    ROLES,
    Book,
    CountMachine,
    Habits,
    Odds,
    Pegging,
    Tables,
    net_pegging,
)
from training.progress import Progress, run
from training.solver.tree import Contest, Turn
from training.tables.book import ROUNDS, BookTraining
from training.tables.habits import build_habits, with_firm_dealer
from training.tables.last_deals import LastDeals, needs_for
from training.tables.machine import build_machine
from training.tables.odds import build_odds
from training.tables.pegging import UNCORRECTED, fit_correction, search_keep
from training.tables.races import WALKS, build_races, walk_race
from training.tables.self_play import THE_PLAY, Deals, Trial, play_deal

# Play for points never looks at the odds that it is there to measure.
_NO_ODDS = Odds(*[np.empty(0)] * 4)

DEALS = 30_000

_FORESEEN = 6  # one deal in so many is searched at every card, to measure how the search overrates itself
_LAST_DEALS = 0.4  # the share of the deals that are played again, for the win


def build_tables(path: Path, seed: str, deal_count: int, progress: Progress) -> None:
    def peg(label: str, opponent: Opponent, habits: Habits) -> Array:
        keeps = range(len(rank_sets(KEPT)))
        return np.stack(run(progress, label, partial(search_keep, opponent, habits), keeps), axis=1)

    def play(label: str, tables: Tables, trials: list[Trial]) -> Deals:
        return Deals(
            *map(np.stack, zip(*run(progress, label, partial(play_deal, tables), trials), strict=True))
        )

    # What is kept depends on how it pegs, and that on what the other keeps, so go round twice.
    machine = build_machine()
    spread = peg(
        "Pegging, first pass ", Opponent(machine), build_habits(np.zeros((len(ROLES), len(rank_sets(KEPT)))))
    )
    first_pass = np.array([net_pegging(spread[role].astype(float), role) for role in ROLES])
    habits = build_habits(first_pass)
    book = _learn_book(machine, habits, progress)
    spread = peg("Pegging, second pass", Opponent(machine, book.theirs), habits)
    walked = run(progress, "Races to peg out    ", partial(walk_race, machine, spread), WALKS)
    races = build_races(spread, dict(zip(WALKS, walked, strict=True)))

    tables = Tables(machine, habits, book, Pegging(spread, UNCORRECTED), races, _NO_ODDS)
    deals = play("Play for points     ", tables, [for_points(seed, number) for number in range(deal_count)])
    tables = replace(tables, pegging=Pegging(spread, correction_from(spread, deals)), odds=build_odds(deals))
    trials = [for_the_win(seed, number) for number in range(int(_LAST_DEALS * deal_count))]
    replayed = play("Play for the win    ", tables, trials).scored
    odds = build_odds(deals, last_deals_from(replayed, deals))
    tables = replace(tables, habits=with_firm_dealer(habits, first_pass), odds=odds)
    tables.save(path, seed=np.array(seed), first_pass=first_pass, replayed=replayed, **deals._asdict())


def for_points(seed: str, number: int) -> Trial:
    return Trial(f"{seed}/{number}", foresee=number % _FORESEEN == 0)


def for_the_win(seed: str, number: int) -> Trial:
    return Trial(f"{seed}/{number}", needs_for(number))


def correction_from(spread: Array, deals: Deals) -> Array:
    return fit_correction(spread, deals.keeps, deals.scored[..., THE_PLAY].sum(axis=2))


def last_deals_from(replayed: Array, deals: Deals) -> LastDeals:
    needs = np.array([needs_for(number) for number in range(len(replayed))])
    return LastDeals(needs, replayed, deals.scored[: len(replayed)])


def _learn_book(machine: CountMachine, habits: Habits, progress: Progress) -> Book:
    training = BookTraining(Turn.first(Contest(machine)), habits.kept)
    list(progress(training.rounds(ROUNDS), ROUNDS, "The book            "))
    return training.book()
