import json
from itertools import pairwise

import pytest
from click.testing import CliRunner

import cribbage
from cribbage.cli import main
from cribbage.rules.variants import SIX_CARD, rules_for
from cribbage.strategy.levels import SEAT_LEVELS
from cribbage.training.arena import play_game, play_pair
from cribbage.training.standings import Estimate, estimate


def test_both_games_of_a_pair_have_the_same_cards():
    games = [play_game(SIX_CARD, seats, "pair") for seats in [("easy", "random"), ("random", "easy")]]
    first, second = ([event.cards for event in game.events if event.type == "deal"][:5] for game in games)
    assert first == second


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_level_against_itself_is_even(players):
    pair = play_pair(rules_for(players=players), "standard", "standard", "even")
    assert (sum(pair["win_rate"]), sum(pair["margin"]), len(pair["margin"])) == (
        1,
        0,
        3 if players == 3 else 2,
    )


def test_the_interval_is_reckoned_between_pairs():
    assert estimate([[1, 0]] * 50) == Estimate(0.5, 0.5, 0.5)
    assert estimate([[1, 1], [0, 0]] * 50).high == pytest.approx(0.5 + 1.96 * 0.5 / 99**0.5, abs=1e-4)
    assert estimate([[], []]) is None


@pytest.mark.parametrize(
    ("weaker", "stronger"), [*pairwise(SEAT_LEVELS[:-1]), ("easy", "greedy"), ("greedy", "standard")]
)
@pytest.mark.slow
def test_the_levels_rank(weaker, stronger):
    result = CliRunner().invoke(main, ["arena", stronger, weaker, "--pairs", "100", "--seed", "1", "--json"])
    assert json.loads(result.stdout)["margin"]["low"] > 0


@pytest.mark.parametrize(("variant", "hand"), [("five_card", 4.8), ("seven_card", 12.8), ("lowball", 2.9)])
@pytest.mark.slow
def test_standard_beats_easy_in_each_variant(variant, hand):
    arguments = ["arena", "standard", "easy", "--pairs", "50", "--variant", variant, "--json"]
    figures = json.loads(CliRunner().invoke(main, arguments).stdout)
    assert (figures["win_rate"]["low"] > 0.5, figures["margin"]["low"] > 0) == (True, True)
    assert figures["hand"]["mean"] == pytest.approx(hand, abs=0.5)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "pairs"), [(2, 150), (3, 60), (4, 100)])
def test_the_expert_beats_standard(players, pairs):
    arguments = [
        "arena",
        "expert",
        "standard",
        "--players",
        players,
        "--pairs",
        pairs,
        "--seed",
        "1",
        "--json",
    ]
    assert json.loads(CliRunner().invoke(main, list(map(str, arguments))).stdout)["margin"]["low"] > 0


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "pairs"), [("five_card", 100), ("lowball", 10)])
def test_the_expert_beats_standard_in_a_variant(variant, pairs):
    assert (
        cribbage.arena("expert", "standard", pairs, seed="1", variant=variant, all_cores=True).margin.mean > 0
    )


def test_the_arena_prints_intervals():
    result = CliRunner().invoke(main, ["arena", "easy", "random", "--pairs", "4"])
    assert "easy against random, 8 games, with 95% intervals\n  Games won" in result.stdout


@pytest.mark.parametrize("command", ["exploit", "build-tables"])
def test_a_maintainers_command_is_there_but_is_not_listed(command):
    assert command not in CliRunner().invoke(main, ["--help"]).output
    assert CliRunner().invoke(main, [command, "--help"]).exit_code == 0
