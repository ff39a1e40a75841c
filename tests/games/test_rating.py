import json
from dataclasses import asdict

import numpy as np
import pytest

import cribbage
from cribbage.games.arena import play_game
from cribbage.games.rating import WINS_AGAINST_EXPERT
from cribbage.games.review import review
from cribbage.rules.variants import SIX_CARD
from cribbage.strategy.levels import SEAT_LEVELS

PATH = "/v1/players/rate"
FAIR = {"decisions": 30, "best": 17, "points_lost": 6.5, "win_probability_lost": 0.2, "rated_deals": 9}
NOTES = "Pone: 2-3-J-K (5-5)\ncut: 9\nK 5 (15-2) J 4 2 go 6 3 7"


def wins(*games):
    return cribbage.rate_player(games).wins_against_expert


def test_every_level_has_its_place_on_the_scale():
    assert tuple(sorted(WINS_AGAINST_EXPERT, key=WINS_AGAINST_EXPERT.get)) == SEAT_LEVELS


@pytest.mark.parametrize("level", ["random", "novice", "casual", "expert"])
def test_a_level_is_placed_from_two_of_its_games(level):
    games = [play_game(SIX_CARD, (level, "standard"), f"rated/{number}") for number in range(2)]
    rating = cribbage.rate_player(review(game, 0, "expert").skill for game in games)
    assert rating.wins_against_expert.low <= WINS_AGAINST_EXPERT[level] <= rating.wins_against_expert.high
    assert rating.plays_like == level


def test_more_games_narrow_the_range_but_never_close_it():
    one, ten, most = (wins(*[FAIR] * count) for count in (1, 10, 1000))
    assert one.mean == ten.mean == most.mean
    assert (
        one.low < ten.low < most.low < most.mean - 0.01 < most.mean + 0.01 < most.high < ten.high < one.high
    )


def test_each_fault_and_each_point_lost_lowers_the_rating():
    assert max(wins(FAIR | {"best": 16}).mean, wins(FAIR | {"points_lost": 7}).mean) < wins(FAIR).mean


def test_a_rating_stays_between_nothing_and_the_experts_own():
    flawless, hopeless = wins(FAIR | {"best": 30, "points_lost": -3}), wins(FAIR | {"points_lost": 1e6})
    assert (flawless.mean, flawless.high, hopeless.low, hopeless.mean) == (0.5, 0.5, 0, 0)
    assert flawless.low < 0.45


def test_a_game_that_is_not_rated_adds_nothing(api):
    assert api.ok(PATH, games=[FAIR, FAIR | {"rated_deals": 0, "best": 0}]) == api.ok(PATH, games=[FAIR])


def test_a_game_with_no_decisions_adds_nothing():
    assert wins(FAIR, FAIR | {"decisions": 0, "best": 0, "points_lost": 0}) == wins(FAIR)


@pytest.mark.parametrize(
    "part",
    [
        "Me*: 2 3 J K (5 5)",
        "Me*: 2 3 J K (5 5)\nDad: 4 6 7 7\nCut: 9\nScore: 120-100",
        "Me*: 2 3 J K (5 5)\nPlay: 4 K 7 J",
        "Me*: 2 3 J K (5 5)\nPlay: 4 K 7 Q 2 6 3 7",
        "Me*: 2 3 J K\nPlay: 4 K 7 J 6 2 7 3",
    ],
)
def test_a_deal_with_a_choice_that_is_not_known_moves_no_rating(part):
    alone = cribbage.review_record(part).skill
    assert (alone.rated_deals, alone.decisions > 0) == (0, True)
    whole, both = (
        cribbage.review_record(text).skill for text in (NOTES, f"{NOTES}\nDeal 2\nDealer: 2 3 J K (5 5)")
    )
    assert (both.decisions, wins(both)) == (whole.decisions + 1, wins(whole))


def test_a_deal_is_rated_if_the_game_is_won_in_its_play():
    assert cribbage.review_record("Me*: 2 3 J K (5 6)\nScore: 119-100\nPlay: 5 K").skill.rated_deals == 1


def test_a_deal_that_is_under_way_or_resigned_is_not_rated():
    game = cribbage.new_game(seats=["human", "easy"], seed="rated")
    game = game.advance(game.hint(0).action)
    resigned = game.advance({"type": "resign", "seat": 0})
    assert [each.review(0).skill.rated_deals for each in (game, resigned)] == [0, 0]


def test_the_skill_of_a_summary_or_a_record_is_taken_as_it_comes(api):
    game = cribbage.new_game(seats=["human", "easy"], seed="rated")
    while game.view(0).deal == 1:
        game = game.advance(game.hint(0).action)
    over_http = [
        api.ok("/v1/games/summary", state=game.state, seat=0)["skill"],
        api.ok("/v1/records/review", text=NOTES)["skill"],
    ]
    rating = cribbage.rate_player([game.summary(0).skill, cribbage.review_record(NOTES).skill])
    assert (api.ok(PATH, games=over_http), rating.deals) == (asdict(rating), 2)


@pytest.mark.parametrize("asked", [{"level": "standard"}, {"variant": "lowball"}], ids=str)
def test_only_six_card_is_rated_and_only_by_the_expert(api, asked):
    skill = api.ok("/v1/records/review", text=NOTES, **asked)["skill"]
    assert (skill["rated_deals"], skill["decisions"]) == (0, 3)
    assert api.refusal(PATH, games=[skill]) == (422, "invalid_field", "/games")


@pytest.mark.parametrize(
    ("games", "pointer"),
    [
        ([], "/games"),
        (FAIR, "/games"),
        ([FAIR] * 1001, "/games"),
        ([FAIR, 3], "/games/1"),
        ([FAIR | {"best": 31}], "/games/0/best"),
        ([FAIR | {"rated_deals": -1}], "/games/0/rated_deals"),
        ([FAIR | {"points_lost": "6.5"}], "/games/0/points_lost"),
        ([FAIR | {"points_lost": True}], "/games/0/points_lost"),
        ([FAIR | {"points_lost": 1e9}], "/games/0/points_lost"),
        ([{"decisions": 3, "best": 1, "points_lost": 2}], "/games/0/rated_deals"),
    ],
    ids=lambda value: json.dumps(value)[-30:],
)
def test_a_bad_list_is_refused_at_its_fault(api, games, pointer):
    assert api.refusal(PATH, games=games) == (422, "invalid_field", pointer)


def test_a_missing_value_from_a_data_frame_is_refused():
    with pytest.raises(cribbage.InvalidInput, match="points_lost must be a number"):
        wins(FAIR | {"points_lost": np.float64("nan")})
