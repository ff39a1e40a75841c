from itertools import combinations

import numpy as np
import pytest

import cribbage
from cribbage.games.computers import computer_move
from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import rules_for
from cribbage.strategy.expert.tables import DEALER, PONE, SHIPPED
from cribbage.strategy.grading import judge_throw
from cribbage.strategy.positions import ThrowPosition
from tests.helpers import cards, scripted

CLUB = {"win": 2, "skunk": 3, "double_skunk": 3}
DEALT = "5C 5D 7H 8S JH QC"


@pytest.mark.parametrize(("stakes", "objective"), [(None, "win"), ({"win": 2}, "win"), (CLUB, "game_points")])
def test_a_lost_game_is_played_to_get_past_the_skunk_line(stakes, objective):
    advice = cribbage.recommend_throw(DEALT, own_crib=False, own_score=81, opponent_score=116, stakes=stakes)
    best = advice.options[0]
    assert (advice.objective, best.throw, best.win_probability) == (objective, cards("7H 8S"), 0)
    assert (best.expected_game_points is None) == (objective == "win")


def test_stakes_are_ignored_where_the_objective_is_points():
    for asked in ({}, {"level": "standard", "own_score": 81, "opponent_score": 116}):
        plain = cribbage.recommend_throw(DEALT, own_crib=False, **asked)
        assert cribbage.recommend_throw(DEALT, own_crib=False, stakes=CLUB, **asked) == plain


def test_a_games_stakes_reach_its_computers_hints_and_reviews(api):
    """At 81 to 104 a win is still possible, so it is given up only if a skunk costs much more."""
    hands, steep = ["2C 3D 4H 9S TD KC", DEALT], {"win": 1, "skunk": 100, "double_skunk": 100}
    table = {"scores": (104, 81), "seats": ("human", "expert")}
    even, high = (scripted(hands, "AS", **table, stakes=each).game for each in (Stakes(), Stakes(**steep)))
    wanted = cribbage.recommend_throw(DEALT, own_crib=False, own_score=81, opponent_score=104, stakes=steep)
    assert computer_move(high, 1).cards == wanted.options[0].throw != computer_move(even, 1).cards

    game = api.ok(
        "/v1/games", dealer=0, deals=[{"hands": hands, "starter": "AS"}], scores=[104, 81], stakes=steep
    )
    assert api.ok("/v1/games/hint", state=game["state"], seat=1)["action"]["cards"] == list(
        wanted.options[0].throw
    )
    throw = {"type": "throw", "seat": 1, "cards": computer_move(even, 1).cards}
    state = api.ok("/v1/games/advance", state=game["state"], action=throw)["state"]
    (decision,) = api.ok("/v1/games/review", state=state, seat=1)["decisions"]
    assert (decision["objective"], decision["game_points_lost"] > 0) == ("game_points", True)
    assert decision["win_probability_lost"] < 0


@pytest.mark.parametrize(
    ("scores", "target"), [((0, 0), 121), ((100, 70), 121), ((45, 105), 121), ((50, 18), 61)]
)
def test_the_odds_equal_running_the_recorded_deals_to_the_end(scores, target):
    with np.load(SHIPPED) as tables:
        scored = tables["scored"].astype(int)
    rng, games = np.random.default_rng(0), 40_000
    board = np.tile(np.array(scores)[:, None], games)  # seat 0 deals first
    for deal in range(20):
        steps = scored[rng.integers(len(scored), size=games)][
            :, [PONE, DEALER] if deal % 2 else [DEALER, PONE]
        ]
        for step in steps.T:
            board += step * (board < target).all(axis=0)
    won = board >= target
    skunks = won & (board[::-1] <= target - 31)
    doubles = won & (board[::-1] <= 60) & (target == 121)
    odds = cribbage.board_odds(
        scores, dealer=0, target=target, stakes={"win": 2, "skunk": 3, "double_skunk": 5}
    )
    lead = (2 * won + skunks + 2 * doubles).mean(axis=1) @ [1, -1]
    assert odds.win_probability == pytest.approx(won.mean(axis=1), abs=0.008)
    assert odds.skunk_probability == pytest.approx(skunks.mean(axis=1), abs=0.008)
    assert odds.expected_game_points == pytest.approx([lead, -lead], abs=0.035)


@pytest.mark.parametrize("players", [2, 3])
def test_where_nobody_can_be_skunked_the_stakes_change_no_verdict(players):
    hand = cards("2C 3D 5H 8S JD KC")[: 6 if players == 2 else 5]
    even = ThrowPosition(rules_for("six_card", players), hand, False, (24,) * players, role=0)
    at_the_club = even._replace(stakes=Stakes(**CLUB))
    throws = list(combinations(hand, even.rules.thrown))
    judged = [judge_throw(at_the_club, throw, "expert") for throw in throws]
    assert {each.objective for each in judged} == {"game_points"}
    assert [each.verdict for each in judged] == [judge_throw(even, each, "expert").verdict for each in throws]
