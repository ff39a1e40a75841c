import pytest

from tests.helpers import cases

SHOWS = cases("show")["cases"]
GOOD = SHOWS[0]["request"]
BAD_ROWS = [
    (GOOD | {"starter": "5H"}, "duplicate_card", "/starter"),
    (GOOD | {"hand": ["5H", "5h", "5S", "JD"]}, "duplicate_card", "/hand/1"),
    (GOOD | {"hand": ["5H", "5C", "5S"]}, "wrong_card_count", "/hand"),
    (GOOD | {"hand": ["X"] * 1000}, "wrong_card_count", "/hand"),
    (GOOD | {"hand": "5H5C"}, "wrong_card_count", "/hand"),
    (GOOD | {"hand": ["5H", "5C", ["5S"], "JD"]}, "invalid_field", "/hand/2"),
    (GOOD | {"hand": ["5H", "5C", None, "JD"]}, "invalid_field", "/hand/2"),
    (GOOD | {"starter": "1H"}, "invalid_card", "/starter"),
    ({"hand": "5H 5C 5S 5D", "starter": "5"}, "duplicate_card", "/starter"),
    ({"hand": "5H 5C 5S JD 5H"}, "duplicate_card", "/hand"),
    ({"hand": "5H 5C 5S | JD"}, "wrong_card_count", "/hand"),
    (GOOD | {"hand": "5H 5C 5S | JD"}, "invalid_field", "/starter"),
    (GOOD | {"hand": "5H 5C 5S JD 2C"}, "wrong_card_count", "/hand"),
    (GOOD | {"hand": [{"rank": 5, "suit": 1}] * 4}, "invalid_field", "/hand/0"),
    (GOOD | {"starter": 5}, "invalid_field", "/starter"),
    (GOOD | {"starter": None}, "invalid_field", "/starter"),
    (GOOD | {"crib": "true"}, "invalid_field", "/crib"),
    (GOOD | {"crib": 1}, "invalid_field", "/crib"),
    ({"hand": GOOD["hand"], "starter": "5D", "is_crib": True}, "unknown_field", "/is_crib"),
    ({"hand": GOOD["hand"], "a/b~": "5D"}, "unknown_field", "/a~1b~0"),
]


@pytest.mark.parametrize("case", SHOWS, ids=lambda case: case["rule"])
def test_mistakes_that_scorers_make(api, case):
    show = api.ok("/v1/show/score", **case["request"])
    assert (show["total"], show["points"]) == (case["total"], case["points"])


@pytest.mark.parametrize("itemize", [False, True])
def test_a_batch_answers_as_single_calls_do(api, itemize):
    rows = [case["request"] for case in SHOWS] + [GOOD | {"crib": None, "starter": "five of ♦"}]
    rows += [{"hand": "2H 4H 6H 8H KS"}, {"hand": list("555J"), "starter": "5"}]
    batch = api.ok("/v1/show/score-batch", hands=rows, itemize=itemize)
    for row, result in zip(rows, batch["results"], strict=True):
        show = api.ok("/v1/show/score", **row)
        listed = show["combinations"] if itemize else None
        assert result == {
            "id": None,
            "total": show["total"],
            "missed": None,
            "assumptions": show["assumptions"],
            "points": show["points"],
            "combinations": listed,
            "error": None,
        }
    assert batch["failed"] == 0


@pytest.mark.parametrize(("row", "code", "pointer"), BAD_ROWS)
def test_a_fault_fails_a_single_call_but_only_its_row_of_a_batch(api, row, code, pointer):
    assert api.refusal("/v1/show/score", **row) == (422, code, pointer)
    batch = api.ok("/v1/show/score-batch", hands=[GOOD, row, GOOD])
    assert [result["total"] for result in batch["results"]] == [29, None, 29]
    error = batch["results"][1]["error"]
    assert (error["code"], error["pointer"], batch["failed"]) == (code, f"/hands/1{pointer}", 1)


def test_a_row_keeps_its_id_and_its_claim_is_checked(api):
    rows = [{"id": "é" * 64, "claimed": 28}, {"id": 7, "claimed": 31}, {"id": 8.0, "starter": "5H"}]
    rows += [{"id": "x" * 65}, {"id": True}, {"id": 0, "claimed": -1}]
    results = api.ok("/v1/show/score-batch", hands=[GOOD | row for row in rows])["results"]
    assert [(each["id"], each["missed"], each["error"] and each["error"]["pointer"]) for each in results] == [
        ("é" * 64, 1, None),
        ("7", -2, None),
        ("8", None, "/hands/2/starter"),
        (None, None, "/hands/3/id"),
        (None, None, "/hands/4/id"),
        ("0", None, "/hands/5/claimed"),
    ]


def test_a_row_that_is_no_object_fails_alone(api):
    batch = api.ok("/v1/show/score-batch", hands=[None, 5, "5H", [], GOOD])
    assert batch["failed"] == 4
    assert batch["results"][3]["error"]["pointer"] == "/hands/3"


@pytest.mark.parametrize(("most", "itemize"), [(10_000, False), (1_000, True)])
def test_a_batch_has_a_limit(api, most, itemize):
    assert len(api.ok("/v1/show/score-batch", hands=[GOOD] * most, itemize=itemize)["results"]) == most
    refusal = api.refusal("/v1/show/score-batch", hands=[GOOD] * (most + 1), itemize=itemize)
    assert refusal == (413, "too_large", "/hands")


def test_brackets_are_counted_before_parsing(api):
    assert api.http.post("/v1/show/score-batch", data="[" * 50_001).json["code"] == "too_large"


@pytest.mark.parametrize(("claimed", "missed"), [(None, None), (28, 1), (29, 0), (30, -1)])
def test_a_claim_is_checked_as_in_a_batch(api, claimed, missed):
    show = {"hand": "5H 5C 5S JD", "starter": "5D", "claimed": claimed}
    (row,) = api.ok("/v1/show/score-batch", hands=[show])["results"]
    assert api.ok("/v1/show/score", **show)["missed"] == row["missed"] == missed
    assert api.refusal("/v1/show/score", **show | {"claimed": -1}) == (422, "invalid_field", "/claimed")


@pytest.mark.parametrize(
    "show",
    [
        {
            "hand": "the 5 of hearts, the 5 of clubs, the 5 of spades and the jack of diamonds",
            "starter": "The 5 of diamonds",
        },
        {"hand": "5H 5C 5S JD, and the cut is the 5D"},
        {"hand": "5H 5C 5S JD with the five of diamonds turned up"},
    ],
)
def test_the_is_a_word_between_cards(api, show):
    assert api.ok("/v1/show/score", **show)["total"] == 29
