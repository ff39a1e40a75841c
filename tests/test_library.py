import subprocess
import sys

import pytest

import cribbage

HAND = ["5H", "5C", "5S", "JD"]


def test_a_show():
    show = cribbage.score_show(HAND, "five of diamonds")
    assert (show.total, show.points.nobs, show.combinations[-1]) == (29, 1, ("nobs", ("JD",), 1))


def test_a_play_takes_text_or_the_services_entries():
    scored = cribbage.score_play(["K", {"card": "Q", "seat": 1}, "5", "Go", {"go": True}, "9"])
    assert (scored.valid, scored.totals, scored.count) == (True, (1, 0), 9)


@pytest.mark.parametrize(
    ("call", "code", "pointer"),
    [
        (lambda: cribbage.score_show("5H 5C 5S JD", "5D"), "invalid_field", "/hand"),
        (lambda: cribbage.score_show([*HAND[:3], 5], "5D"), "invalid_field", "/hand/3"),
        (lambda: cribbage.score_show(HAND[:3], "5D"), "wrong_card_count", "/hand"),
        (lambda: cribbage.score_show(HAND, "5H"), "duplicate_card", "/starter"),
        (lambda: cribbage.score_show(HAND, "5D", crib="no"), "invalid_field", "/crib"),
        (lambda: cribbage.score_play(["1"]), "invalid_card", "/plays/0"),
        (lambda: cribbage.score_play([{"crad": "5"}]), "unknown_field", "/plays/0"),
        (lambda: cribbage.score_play([{"card": "5", "go": "yes"}]), "invalid_field", "/plays/0/go"),
        (lambda: cribbage.score_play([], starting_scores={0: 9, 1: 9}), "invalid_field", "/starting_scores"),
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
