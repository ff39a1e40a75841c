import subprocess
import sys
from dataclasses import astuple

import numpy as np
import pytest

import cribbage
from tests.damage import EXAMPLES
from tests.helpers import as_json, cases

HAND = ["5H", "5C", "5S", "JD"]


def test_a_show():
    show = cribbage.score_show(HAND, "five of diamonds")
    assert (show.total, show.points.nobs, astuple(show.combinations[-1])) == (29, 1, ("nobs", ("JD",), 1))


def test_a_card_knows_its_rank_its_value_and_its_index_in_the_deck():
    card = cribbage.Card("QH")
    assert (card.rank, card.suit, card.value, card.order) == (11, "H", 10, 46)


def test_a_play_takes_text_or_the_services_entries():
    scored = cribbage.score_play(["K", {"card": "Q", "seat": 1}, "5", "Go", {"go": True}, "9"])
    assert (scored.valid, scored.totals, scored.count) == (True, (1, 0), 9)


FUNCTIONS = {
    "/v1/show/score": cribbage.score_show,
    "/v1/play/score": cribbage.score_play,
    "/v1/deal/score": cribbage.score_deal,
    "/v1/throw/recommend": cribbage.recommend_throw,
    "/v1/play/recommend": cribbage.recommend_play,
    "/v1/board/odds": cribbage.board_odds,
}
REQUESTS = [(path, body) for path, body in EXAMPLES if path in FUNCTIONS]
REQUESTS += [
    ("/v1/play/recommend", {"seat": 0, "dealer": 1, "hand": "4 5 6 K", "players": 3, "scores": [119, 9, 9]})
]
REQUESTS += [(case["path"], case["body"]) for case in cases("written")["cases"]]


@pytest.mark.parametrize(("path", "body"), REQUESTS)
def test_a_function_takes_what_its_call_does_and_answers_the_same(api, path, body):
    status, answer = api.post(path, body)
    if status == 200:
        assert as_json(FUNCTIONS[path](**body)) == answer
    else:
        with pytest.raises(cribbage.InvalidInput) as refusal:
            FUNCTIONS[path](**body)
        assert refusal.value.code == answer["code"]


def test_a_games_results_are_its_calls_answers(api):
    game = cribbage.new_game(["human", "easy"], seed="results", counting="muggins")
    for _ in range(9):
        asked = {"state": game.state, "seat": 0}
        seen = api.ok("/v1/games/view", **asked)
        assert (as_json(game.view(0)), list(map(as_json, game.events(0)))) == (seen["view"], seen["events"])
        assert as_json(game.transcript(0)) == api.ok("/v1/games/transcript", **asked)
        for call in ("hint", "review", "summary"):
            result = getattr(game, call)(0, "standard")
            assert as_json(result) == api.ok(f"/v1/games/{call}", **asked, level="standard")
        game = game.advance(game.hint(0, "standard").action)


def test_a_grade_is_its_row_of_a_batch(api):
    row = {"hand": "2C 3D 5H 5S JD KC", "thrown": "5H 5S", "own_crib": True}
    assert [as_json(cribbage.grade_throw(**row))] == api.ok("/v1/throw/grade-batch", throws=[row])["results"]


def test_an_answers_plays_and_stakes_can_be_sent_back():
    game = cribbage.new_game(["human", "easy"], dealer=0, stakes={"skunk": 2}, seed="back")
    view = game.advance(game.hint(0).action).view(0)
    position = {name: getattr(view, name) for name in ("plays", "thrown", "starter", "scores", "stakes")}
    assert cribbage.recommend_play(view.hand, seat=0, dealer=0, **position) == view.hint().play


@pytest.mark.parametrize(
    ("call", "code", "pointer"),
    [
        (lambda: cribbage.score_show(b"5H 5C 5S JD", "5D"), "invalid_field", "/hand"),
        (lambda: cribbage.score_show([*HAND[:3], 5], "5D"), "invalid_field", "/hand/3"),
        (lambda: cribbage.score_show(HAND[:3], "5D"), "wrong_card_count", "/hand"),
        (lambda: cribbage.score_show(HAND, "5H"), "duplicate_card", "/starter"),
        (lambda: cribbage.score_show(HAND, "5D", crib="no"), "invalid_field", "/crib"),
        (lambda: cribbage.score_play(["1"]), "invalid_card", "/plays/0"),
        (lambda: cribbage.score_play([{"crad": "5"}]), "unknown_field", "/plays/0/crad"),
        (lambda: cribbage.score_play([{"card": "5", "go": "yes"}]), "invalid_field", "/plays/0/go"),
        (lambda: cribbage.score_play([], starting_scores={0: 9, 1: 9}), "invalid_field", "/starting_scores"),
        (lambda: cribbage.score_deal("5H 5C", HAND, "2C", dealer=0), "invalid_field", "/hands"),
        (lambda: cribbage.recommend_play("2 3 4 x", seat=1, dealer=0), "invalid_card", "/hand"),
        (lambda: cribbage.board_odds([0, 121], dealer=0), "invalid_field", "/scores/1"),
        (lambda: cribbage.Card("5CD"), "invalid_card", ""),
        (lambda: cribbage.score_play([], players=5), "invalid_field", "/players"),
        (lambda: cribbage.score_play([], starting_scores=5), "invalid_field", "/starting_scores"),
        (lambda: cribbage.recommend_throw(HAND, own_crib=True), "wrong_card_count", "/hand"),
        (lambda: cribbage.recommend_throw(HAND, own_crib=True, level="best"), "invalid_field", "/level"),
        (
            lambda: cribbage.recommend_throw([*HAND, "2C", "3C"], own_crib=True, own_score=5),
            "invalid_field",
            "/opponent_score",
        ),
    ],
)
def test_bad_input_names_its_place(call, code, pointer):
    with pytest.raises(cribbage.InvalidInput) as refusal:
        call()
    assert (refusal.value.code, refusal.value.pointer) == (code, pointer)


def with_each_value_replaced(value, odd):
    yield odd
    if isinstance(value, dict):
        yield from (
            value | {name: each} for name in value for each in with_each_value_replaced(value[name], odd)
        )
    elif isinstance(value, list) and value:
        yield from ([each, *value[1:]] for each in with_each_value_replaced(value[0], odd))


@pytest.mark.parametrize(
    "odd", [10**5000, np.array([]), np.array([[1, 2]]), {10**5000: 1}], ids=["huge", "empty", "table", "key"]
)
def test_no_value_raises_anything_but_a_refusal(odd):
    table = {"players": 2, "variant": "six_card", "target": 121}
    throw = {
        "hand": "2 3 5 5 J K",
        "own_crib": True,
        "own_score": 1,
        "opponent_score": 2,
        "level": "standard",
    }
    calls = [
        (
            cribbage.score_show,
            {"hand": ["5H", "5C", "5S", "JD"], "starter": "5D", "crib": True, "claimed": 3},
        ),
        (cribbage.score_play, {"plays": [{"card": "5", "seat": 0}], "starting_scores": [1, 2], **table}),
        (cribbage.recommend_throw, {**throw, "stakes": {"win": 1}, **table}),
        (cribbage.new_game, {"seats": ["human"] * 2, "seed": "a", "counting": "auto", "dealer": 0, **table}),
        (cribbage.open_game, {"state": cribbage.new_game().state}),
        (cribbage.Card, {"name": "5H"}),
    ]
    refused = 0
    for function, arguments in calls:
        _, *requests = with_each_value_replaced(arguments, odd)
        for request in requests:
            try:
                function(**request)
            except cribbage.InvalidInput:
                refused += 1
    assert refused > 40


def test_it_loads_no_web_framework_and_numpy_only_for_a_throw():
    script = """
import sys, cribbage
heavy = {"numpy", "flask", "werkzeug", "marshmallow", "gevent", "gunicorn"}
cribbage.score_show(["5H", "5C", "5S", "JD"], "5D"), cribbage.score_play(["5"])
print(heavy & sys.modules.keys())
cribbage.recommend_throw(["5H", "5C", "5S", "JD", "2C", "3C"], own_crib=True)
print(heavy & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "set()",
        "{'numpy'}",
    ]
