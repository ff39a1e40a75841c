import random

import pytest

from cribbage.rules.cards import DECK

PATH = "/v1/throw/grade-batch"
GOOD = {"hand": "2C 3D 5H 5S JD KC", "thrown": "3D 2C", "own_crib": True}


@pytest.mark.parametrize(("players", "level"), [(2, "standard"), (2, "expert"), (3, "expert")])
def test_a_grade_is_the_throws_place_in_the_advice(api, players, level):
    rng = random.Random(players)
    table = {"players": players, "level": level, "target": 61}
    dealt = [
        {"hand": rng.sample(DECK[:28], 6 if players == 2 else 5), "own_crib": row % 2 == 0}
        | ({"own_score": rng.randrange(61), "opponent_score": rng.randrange(61)} if row % 3 else {})
        for row in range(20)
    ]
    rows = [each | {"id": number, "thrown": each["hand"][4:]} for number, each in enumerate(dealt)]
    graded = api.ok(PATH, throws=rows, **table)
    for each, row, grade in zip(dealt, rows, graded["results"], strict=True):
        advice = api.ok("/v1/throw/recommend", **each, **table)
        best = advice["options"][0]
        (chosen,) = [option for option in advice["options"] if set(option["throw"]) == set(row["thrown"])]
        values = [(option["win_probability"], option["expected_points"]) for option in advice["options"]]
        wins = advice["objective"] == "win"
        assert grade == {
            "id": str(row["id"]),
            "rank": 1 + values.index((chosen["win_probability"], chosen["expected_points"])),
            "best": best["throw"],
            "points_lost": pytest.approx(best["expected_points"] - chosen["expected_points"]),
            "win_probability_lost": (
                pytest.approx(best["win_probability"] - chosen["win_probability"], abs=1e-9) if wins else None
            ),
            "verdict": "best" if grade["rank"] == 1 else grade["verdict"].replace("best", "a fault"),
            "cost": None if grade["rank"] == 1 else grade["cost"],
            "explanation": None,
            "assumptions": advice["assumptions"],
            "error": None,
        }
        assert graded["level"] == advice["level"]


@pytest.mark.parametrize(
    ("hand", "thrown", "guessed"),
    [("2355JK", "32", True), (GOOD["hand"], "2 3", False), ("2H 3H 5H 5S JH KC", "5 K", True)],
)
def test_a_throw_may_be_written_by_rank(api, hand, thrown, guessed):
    (grade,) = api.ok(PATH, throws=[GOOD | {"hand": hand, "thrown": thrown}])["results"]
    assert (grade["error"], bool(grade["assumptions"])) == (None, guessed)


@pytest.mark.parametrize(
    ("change", "code", "pointer"),
    [
        ({"thrown": "2C 4D"}, "card_not_in_hand", "/thrown"),
        ({"thrown": "2C 2C"}, "card_not_in_hand", "/thrown"),
        ({"thrown": "2C"}, "wrong_card_count", "/thrown"),
        ({"own_crib": None}, "invalid_field", "/own_crib"),
        ({"own_score": 5}, "invalid_field", "/opponent_score"),
    ],
)
def test_a_bad_row_fails_alone(api, change, code, pointer):
    graded = api.ok(PATH, throws=[GOOD, GOOD | change | {"id": "bad"}])
    good, bad = graded["results"]
    assert (good["rank"], graded["failed"], bad["id"], bad["rank"]) == (1, 1, "bad", None)
    assert (bad["error"]["code"], bad["error"]["pointer"]) == (code, f"/throws/1{pointer}")


def test_there_is_a_limit(api):
    assert api.refusal(PATH, throws=[GOOD] * 1001) == (413, "too_large", "/throws")
    assert api.refusal(PATH, throws=[GOOD] * 101, explain=True) == (413, "too_large", "/throws")


def test_a_grade_has_the_verdict_and_the_words_of_a_review(api):
    deal = {"hands": [GOOD["hand"], "AH 4S 7C 8D 9H QS"], "starter": "6C"}
    state = api.ok("/v1/games", dealer=0, deals=[deal])["state"] | {"moves": ["0 5H KC"]}
    (decision,) = api.ok("/v1/games/review", state=state, seat=0)["decisions"]
    row = GOOD | {"thrown": "5H KC", "own_score": 0, "opponent_score": 0}
    (grade,) = api.ok(PATH, throws=[row], explain=True)["results"]
    assert (grade["verdict"], grade["explanation"]) == (decision["verdict"], decision["explanation"])


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/throw/recommend", {"hand": GOOD["hand"], "own_crib": True}),
        ("/v1/play/recommend", {"hand": "2C 5H 9S KC", "seat": 0, "dealer": 1}),
    ],
)
def test_a_limit_cuts_only_the_list_of_options(api, path, body):
    whole = api.ok(path, **body)
    assert api.ok(path, **body, limit=1) == whole | {"options": whole["options"][:1]}
    assert api.ok(path, **body, limit=99) == whole
    assert api.refusal(path, **body, limit=0) == (422, "invalid_field", "/limit")
