"""The shipped tables are what the code now builds. If not, run `make tables`."""

from dataclasses import replace

import numpy as np
import pytest

from cribbage.strategy.expert.search.beliefs import Opponent
from cribbage.strategy.expert.tables import SHIPPED, Needs, Pegging, load
from training.tables.build import correction_from, for_points, for_the_win, last_deals_from
from training.tables.habits import build_habits, with_firm_dealer
from training.tables.machine import build_machine
from training.tables.odds import build_odds
from training.tables.pegging import UNCORRECTED, search_keep
from training.tables.races import WALKS, build_races, walk_race
from training.tables.self_play import STEPS, Deals, play_deal


@pytest.fixture(scope="module")
def workings():
    with np.load(SHIPPED) as arrays:
        return dict(arrays)


@pytest.fixture(scope="module")
def deals(workings):
    return Deals(*(workings[name] for name in Deals._fields))


@pytest.fixture(scope="module")
def in_self_play(workings):
    """The tables, with the habits that they had then."""
    return replace(load(), habits=build_habits(workings["first_pass"]))


def assert_same(built, shipped):
    for name, array in vars(built).items():
        np.testing.assert_allclose(array, vars(shipped)[name], rtol=1e-6, atol=1e-9, err_msg=name)


def test_they_are_under_eight_megabytes():
    assert SHIPPED.stat().st_size < 8_000_000


def test_the_count_machine():
    assert_same(build_machine(), load().machine)


def test_the_habits(workings, in_self_play):
    assert_same(with_firm_dealer(in_self_play.habits, workings["first_pass"]), load().habits)


@pytest.mark.parametrize("keep", range(40, 1820, 300))
def test_a_sample_of_the_pegging(keep):
    tables = load()
    built = search_keep(Opponent(tables.machine, tables.book.theirs), tables.habits, keep)
    np.testing.assert_allclose(built, tables.pegging.spread[:, keep], atol=1e-3)


@pytest.mark.slow
def test_what_is_kept_in_races_follows_from_their_chances():
    tables = load()
    walked = {needs: tables.races.dealer_out[tables.races.place(needs)].astype(float) for needs in WALKS}
    built = build_races(tables.pegging.spread, walked)
    np.testing.assert_allclose(built.kept_to_race, tables.races.kept_to_race, atol=0.05)


@pytest.mark.slow
def test_a_sample_of_the_races():
    tables, needs = load(), Needs(pone=2, dealer=3)
    walked = walk_race(tables.machine, tables.pegging.spread, needs)
    np.testing.assert_allclose(walked, tables.races.dealer_out[tables.races.place(needs)], atol=1e-3)


def test_a_sample_of_the_play_for_points(workings, deals, in_self_play):
    tables = replace(in_self_play, pegging=Pegging(load().pegging.spread, UNCORRECTED))
    for number in range(20):
        played = play_deal(tables, for_points(workings["seed"], number))
        for part, recorded in zip(played, deals, strict=True):
            np.testing.assert_allclose(part, recorded[number], atol=0.01)


@pytest.mark.slow
def test_a_sample_of_the_play_for_the_win(workings, deals, in_self_play):
    tables = replace(in_self_play, odds=build_odds(deals))
    played = [play_deal(tables, for_the_win(workings["seed"], number)).scored for number in range(20)]
    np.testing.assert_array_equal(played, workings["replayed"][:20])
    assert not np.array_equal(played, deals.scored[:20])


@pytest.mark.slow
def test_what_follows_from_the_self_play(workings, deals):
    assert_same(build_odds(deals, last_deals_from(workings["replayed"], deals)), load().odds)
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
