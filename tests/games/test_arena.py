import json

import pytest
from click.testing import CliRunner

import cribbage
from cribbage.cli import main
from cribbage.games.arena import play_game, play_pair
from cribbage.games.standings import Estimate, estimate
from cribbage.rules.variants import SIX_CARD, rules_for
from tests.helpers import as_json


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


@pytest.mark.parametrize(("variant", "hand"), [("five_card", 4.8), ("seven_card", 12.8), ("lowball", 2.9)])
def test_the_arena_plays_each_variant(variant, hand):
    assert cribbage.arena("standard", "random", 3, variant=variant).hand.mean == pytest.approx(hand, rel=0.25)


def test_the_arena_prints_intervals():
    assert "easy against random, 8 games, with 95% intervals\n  Games won" in str(
        cribbage.arena("easy", "random", 4)
    )


def test_the_command_gives_on_all_cores_what_the_function_does_on_one():
    result = CliRunner().invoke(main, ["arena", "easy", "random", "--pairs", "4", "--json"])
    assert json.loads(result.stdout) == as_json(cribbage.arena("easy", "random", 4))
