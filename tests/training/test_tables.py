"""The shipped tables are what the code now builds. If not, run `make tables`."""

import numpy as np
import pytest

from cribbage.strategy.expert.tables import SHIPPED, Pegging, Tables, load
from cribbage.training.tables.build import NO_ODDS, correction_from
from cribbage.training.tables.habits import build_habits
from cribbage.training.tables.machine import build_machine
from cribbage.training.tables.odds import build_odds
from cribbage.training.tables.pegging import UNCORRECTED, search_keep
from cribbage.training.tables.self_play import STEPS, Deals, play_deal


@pytest.fixture(scope="module")
def workings():
    with np.load(SHIPPED) as arrays:
        return dict(arrays)


@pytest.fixture(scope="module")
def deals(workings):
    return Deals(*(workings[name] for name in Deals._fields))


def assert_same(built, shipped):
    for name, array in vars(built).items():
        np.testing.assert_allclose(array, vars(shipped)[name], rtol=1e-6, atol=1e-9, err_msg=name)


def test_they_are_under_five_megabytes():
    assert SHIPPED.stat().st_size < 5_000_000


def test_the_count_machine():
    assert_same(build_machine(), load().machine)


def test_the_habits(workings):
    assert_same(build_habits(workings["first_pass"]), load().habits)


@pytest.mark.parametrize("keep", range(40, 1820, 300))
def test_a_sample_of_the_pegging(keep):
    tables = load()
    built = search_keep(tables.machine, tables.habits, keep)
    np.testing.assert_allclose(built, tables.pegging.spread[:, keep], atol=1e-3)


def test_a_sample_of_the_self_play(workings, deals):
    tables = load()
    for_points = Tables(tables.machine, tables.habits, Pegging(tables.pegging.spread, UNCORRECTED), NO_ODDS)
    for number in range(20):
        played = play_deal(for_points, f"{workings['seed']}/{number}")
        for part, recorded in zip(played, deals, strict=True):
            np.testing.assert_allclose(part, recorded[number], atol=0.01)


def test_what_follows_from_the_self_play(deals):
    assert_same(build_odds(deals), load().odds)
    np.testing.assert_allclose(
        correction_from(load().pegging.spread, deals), load().pegging.correction, rtol=1e-6
    )


def test_the_odds_follow_the_counting_order():
    """Every deal goes: the dealer pegs 1, the pone shows 10, the dealer shows 12."""
    scored = np.zeros((1, 2, STEPS), dtype=np.int8)
    scored[0, 1, 1], scored[0, 0, -3], scored[0, 1, -2] = 1, 10, 12
    wins = build_odds(Deals(scored, np.zeros((1, 2), int), np.zeros((1, 2), int), np.zeros((1, 2, 5)))).wins[
        1, 0
    ]
    assert [wins[1, 1], wins[2, 10], wins[13, 11], wins[14, 11], wins[14, 12], wins[24, 23]] == [
        1,
        0,
        1,
        0,
        1,
        0,
    ]
