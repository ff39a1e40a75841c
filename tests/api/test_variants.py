import re

import pytest

from cribbage.strategy.levels import SEAT_LEVELS

VARIANTS = ["five_card", "seven_card", "lowball"]
DEALT = {"five_card": "2C 3D 5H 5S JD", "seven_card": "2C 3D 5H 5S JD KC 9H", "lowball": "2C 3D 5H 5S JD KC"}


@pytest.mark.parametrize("level", SEAT_LEVELS)
@pytest.mark.parametrize(("variant", "target"), list(zip(VARIANTS, [61, 181, 121], strict=True)))
def test_a_game_on_hints_is_finished_and_its_review_finds_no_fault(api, variant, target, level):
    game = api.ok("/v1/games", variant=variant, seats=["human", level], seed=level, sealed=level == "easy")
    key = game["seat_keys"] and game["seat_keys"][0]
    adviser = "expert" if level == "expert" else "standard"
    while True:
        carried = {"state": game["state"], "token": game["token"], "seat_key": key}
        if game["view"]["result"]:
            break
        hint = api.ok("/v1/games/hint", **carried, seat=0, level=adviser)
        assert (hint["throw"] or hint["play"])["level"] == adviser
        game = api.ok("/v1/games/advance", **carried, action=hint["action"])
    view, review = game["view"], api.ok("/v1/games/review", **carried, seat=0, level=adviser)
    assert (view["variant"], view["target"], max(view["scores"])) == (variant, target, target)
    assert (view["scores"][view["result"]["winner"]] == target) == (variant != "lowball")
    assert (review["level"], review["points_lost"], bool(review["decisions"])) == (adviser, 0, True)


def test_a_state_is_written_as_format_2_and_names_only_an_unusual_variant(api):
    standard, lowball = (
        api.ok("/v1/games", variant=name, seed="s")["state"] for name in ("six_card", "lowball")
    )
    assert (standard["format"], "variant" in standard["setup"]) == (2, False)
    assert lowball == standard | {"setup": standard["setup"] | {"variant": "lowball"}}
    assert api.ok("/v1/games/view", state=standard | {"format": 1})["state"] == standard


@pytest.mark.parametrize(
    ("path", "body", "code", "pointer"),
    [
        ("/v1/games", {"variant": "five_card", "players": 3}, "invalid_field", "/players"),
        ("/v1/games", {"variant": "lowball", "seats": ["human"] * 4}, "invalid_field", "/players"),
        ("/v1/games", {"variant": "seven_card", "target": 61}, "invalid_field", "/target"),
        ("/v1/games", {"target": 181}, "invalid_field", "/target"),
        ("/v1/games", {"variant": "five_card", "scores": [61, 0]}, "invalid_field", "/scores/0"),
        ("/v1/games", {"variant": "noddy"}, "invalid_field", "/variant"),
        (
            "/v1/show/score",
            {"variant": "five_card", "hand": "2345", "starter": "6"},
            "wrong_card_count",
            "/hand",
        ),
        (
            "/v1/show/score",
            {"variant": "five_card", "hand": "2345", "crib": True},
            "invalid_field",
            "/starter",
        ),
        (
            "/v1/board/odds",
            {"variant": "lowball", "players": 3, "scores": [0, 0, 0], "dealer": 0},
            "invalid_field",
            "/players",
        ),
        ("/v1/board/odds", {"target": 181, "scores": [0, 0], "dealer": 0}, "invalid_field", "/target"),
    ],
)
def test_a_game_that_is_not_played(api, path, body, code, pointer):
    assert api.refusal(path, **body) == (422, code, pointer)


def test_a_batch_takes_the_variant_at_the_top(api):
    rows = [{"hand": ["2H", "4H", "8H"], "starter": "KS"}, {"hand": "2H 4H 6H 8H | KH", "crib": True}]
    rows.append({"hand": ["2H", "4H", "8H"], "starter": "KS", "crib": True})
    scored = api.ok("/v1/show/score-batch", variant="five_card", hands=rows)
    assert [row["total"] for row in scored["results"]] == [3, 5, None]


def test_the_five_card_play_ends_with_its_first_count(api):
    scored = api.ok("/v1/play/score", variant="five_card", plays="K Q 5 go 3 go")
    assert (scored["complete"], scored["totals"]) == (True, [1, 0])
    assert (
        api.ok("/v1/play/score", variant="five_card", plays="K Q 5 9")["violation"]["code"] == "play_finished"
    )
    deal = {"dealer": 1, "hands": ["KH 5C 9D", "QS 8C 7D"], "crib": "AC 2D 4S 6H", "starter": "3H"}
    scored = api.ok("/v1/deal/score", variant="five_card", plays="K Q 5", **deal)
    assert [(event["type"], event["points"]) for event in scored["events"] if event["points"]] == [
        ("last_card", 1),
        ("show", 2),
        ("show", 2),
        ("crib", 6),
    ]


def test_in_lowball_the_side_that_goes_out_loses(api):
    scored = api.ok("/v1/play/score", variant="lowball", plays="7 8", starting_scores=[0, 119])
    assert (scored["winner"], scored["events"][-1]["seat"]) == (0, 1)


def test_in_lowball_the_best_option_is_the_lowest(api):
    dealt = {"hand": DEALT["lowball"], "own_crib": True}
    high = api.ok("/v1/throw/recommend", **dealt, level="standard")["options"]
    low = api.ok("/v1/throw/recommend", **dealt, variant="lowball", level="standard")
    assert [each["expected_points"] for each in low["options"]] == [each["expected_points"] for each in high][
        ::-1
    ]
    assert "lowest" in low["explanation"]
    row = dealt | {"thrown": high[0]["throw"]}
    (grade,) = api.ok("/v1/throw/grade-batch", variant="lowball", level="standard", throws=[row])["results"]
    assert grade["rank"] == 15
    assert grade["points_lost"] == pytest.approx(high[0]["expected_points"] - high[-1]["expected_points"])


def test_in_lowball_a_card_that_goes_out_comes_last(api):
    turn = {"seat": 0, "dealer": 0, "plays": "7D", "variant": "lowball", "scores": [119, 0]}
    advice = api.ok("/v1/play/recommend", **turn, hand="4C 7H 8D KS")
    assert [option["points"] for option in advice["options"]] == [0, 0, 2, 2]
    assert "loses the game" in api.ok("/v1/play/recommend", **turn, hand="7C 7H 8D 8S")["explanation"]


SCORED = {"hand": "2 3 5 5 J K", "own_crib": True, "own_score": 0, "opponent_score": 0}


@pytest.mark.parametrize(
    ("path", "body", "offer"),
    [
        ("/v1/games", {"target": 91}, "121 or 61"),
        ("/v1/games", {"target": 91, "variant": "seven_card"}, "181 or 121"),
        ("/v1/games", {"players": 5, "variant": "five_card"}, "2"),
        ("/v1/games", {"players": 0}, "2, 3 or 4"),
        ("/v1/games", {"variant": "lowball", "counting": "mine"}, "auto"),
        ("/v1/games", {"dealer": 3}, "0 or 1"),
        ("/v1/games", {"dealer": 7}, "0 or 1"),
        ("/v1/games", {"scores": [0, 500]}, "from 0 to 120"),
        ("/v1/games", {"seats": ["easy", "human"], "seat": 3}, "1"),
        ("/v1/games", {"scores": [0, 90], "target": 61}, "from 0 to 60"),
        ("/v1/board/odds", {"scores": [0, 0], "dealer": 0, "target": 91}, "121 or 61"),
        ("/v1/board/odds", {"scores": [0, 0], "dealer": 2}, "0 or 1"),
        ("/v1/throw/recommend", SCORED | {"own_score": 150}, "from 0 to 120"),
        ("/v1/play/score", {"plays": [{"card": "5", "seat": 2}]}, "from 0 to 1"),
    ],
)
def test_an_error_offers_only_what_this_request_could_use(api, path, body, offer):
    _, problem = api.post(path, body)
    assert re.search(r"must be (.*?)( in \w+|, where |, below |, not )", problem["detail"])[1] == offer
