import gc
import io
import json
import tracemalloc

import pytest
import requests
from flask import got_request_exception
from hypothesis import given
from hypothesis import strategies as st

from cribbage.api.routes.games import EXAMPLE_STATE
from cribbage.library import scoring
from tests.damage import EXAMPLES, damaged

PATH = "/v1/show/score"
GOOD = {"hand": ["5♥", "5C", "5S", "JD"], "starter": "5D"}


def test_the_whole_shape_of_a_problem(api):
    response = api.http.post(PATH, json=GOOD | {"starter": "5H"})
    fault = {"code": "duplicate_card", "detail": "5H is both in the hand and the starter."}
    assert response.content_type == "application/problem+json"
    assert response.json == {
        "type": "about:blank",
        "title": "Unprocessable Content",
        "status": 422,
        **fault,
        "errors": [{"pointer": "/starter", **fault}],
    }


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "empty"),
        (b" \n", "empty"),
        (b"{'hand': 1}", "line 1, column 2"),
        (b"{'hand': 1}", "double quotes"),
        (b'{"hand": ["5H",], "crib": true}', "line 1, column 1"),
        (b'{"crib": true // or false\n}', "line 1, column 15"),
        (b'```json\n{"crib": true}\n```', "line 1, column 1"),
        (b'{"hand": "a,]" 5}', "line 1, column 16"),
        ("{\u201ecrib\u201c: true}".encode(), "double quotes"),
        ('{"id": "\\"", "starter": "5D\u201d}'.encode(), "Unterminated string"),
        (b'{"starter": "5D"', "column 17"),
        (b"[.5]", "column 2"),
        (b"[1.]", "column 3"),
        (b"{} {}", "Extra data"),
        (b"[" * 100_000, "too deeply"),
        (b'{"crib": NaN}', "NaN"),
        (b"[-Infinity]", "Infinity"),
        (b"[1e999]", "absurdly"),
        (b"[" + b"9" * 30 + b"]", "absurdly"),
        (b"[" + b"9" * 5000 + b"]", "absurdly"),
        (b'["\\ud800"]', "lone surrogate"),
        (b'{"\\udc00": 1}', "lone surrogate"),
        (b'{"\\udc00": 1, "\\udc00": 2}', "twice"),
        (b'{"a": 1, "\\u0061": 2}', '"a" twice'),
        (b'{"a": {"b": "}\\"{"}, "a" : 2}', '"a" twice'),
        (b"[18446744073709551616]", "absurdly"),
        (b"[-9223372036854775809]", "absurdly"),
        (b'{"starter": "5\xe9"}', "UTF-8"),
        (b'{"crib": true, "crib": "\\u003a"}', '"crib" twice'),
        (b'{"hand": [{"a": 1, "a": 1}]}', '"a" twice'),
        (b"[1e30]", "absurdly"),
        (b"-18446744073709551617", "absurdly"),
        (b'{"crib": true, "crib": false}', '"crib" twice'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_body_that_is_not_json(api, body, cause):
    response = api.http.post(PATH, data=body)
    assert (response.status_code, response.json["code"]) == (400, "invalid_json")
    assert cause in response.json["detail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("content_type", [None, "application/x-www-form-urlencoded", "text/plain"])
def test_a_body_is_json_whatever_it_is_called(api, encoding, content_type):
    body = json.dumps(GOOD, ensure_ascii=False).encode(encoding)
    assert api.http.post(PATH, data=body, content_type=content_type).json["total"] == 29


def test_a_body_has_a_limit(api):
    body = json.dumps(GOOD).ljust(256 * 1024)
    assert api.http.post(PATH, data=body).status_code == 200
    assert api.http.post(PATH, data=body + " ").status_code == 413


@pytest.mark.parametrize("body", ["[]", "null", "5", '"5H"'])
def test_a_body_must_be_an_object(api, body):
    assert api.http.post(PATH, data=body).json["detail"].startswith("The body must be an object")


def test_an_unknown_field_names_the_nearest(api):
    _, problem = api.post(PATH, GOOD | {"is_crib": None})
    assert problem["detail"] == '"is_crib" is not a field. The nearest is crib.'


def test_an_unknown_field_with_none_near_lists_them_all(api):
    _, problem = api.post(PATH, GOOD | {"muggins": True})
    assert (
        problem["detail"]
        == '"muggins" is not a field. The fields are hand, starter, crib, claimed and variant.'
    )


def test_a_trailing_slash_is_named(api):
    assert api.post(PATH + "/", GOOD)[1]["detail"] == f"This path takes no trailing slash: use {PATH}."
    assert "trailing" not in api.post("/v1/show/", GOOD)[1]["detail"]


def test_the_docs_are_found_with_a_trailing_slash(server):
    assert requests.get(f"{server.url}/docs/", timeout=30).url == f"{server.url}/docs"


def test_a_field_in_the_url_is_not_ignored(api):
    assert api.refusal(PATH + "?crib=true", **GOOD) == (422, "invalid_field", "/crib")


def test_faults_stop_at_twenty_and_quotes_at_forty(api):
    _, problem = api.post(PATH, {f"{number}{'x' * 500}": 1 for number in range(100)})
    assert len(problem["errors"]) == 20
    assert "x" * 41 not in json.dumps(problem)


@pytest.mark.parametrize("players", ["2", True, 2.5, [2], 1, 5])
def test_numbers_are_strict(api, players):
    assert api.refusal("/v1/games", players=players) == (422, "invalid_field", "/players")


def test_wrong_paths_and_methods_are_problems_too(api):
    assert api.refusal("/v1/show") == (404, "not_found", "")
    assert api.http.get("/web/../cli.py").json["code"] == "not_found"
    response = api.http.get(PATH)
    assert (response.json["code"], set(response.allow)) == ("method_not_allowed", {"OPTIONS", "POST"})


def test_a_bug_of_ours_is_reported_to_flask_and_shows_no_stack_trace(api, monkeypatch):
    monkeypatch.setattr(scoring, "count_show", lambda *_: 1 / 0)
    reported = []
    with got_request_exception.connected_to(lambda _, exception, **__: reported.append(type(exception))):
        status, problem = api.post(PATH, GOOD)
    assert (status, problem["code"], reported) == (500, "internal_error", [ZeroDivisionError])
    assert "division" not in str(problem)


def test_an_unknown_field_comes_before_the_one_that_it_leaves_missing(api):
    _, problem = api.post(PATH, {"hnad": "5 5 5 J 5", "_schema": 1, "crib": 1})
    assert [fault["pointer"] for fault in problem["errors"]] == ["/_schema", "/hnad", "/hand", "/crib"]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/games/view", {"state": EXAMPLE_STATE | {"moves": ["0 resign", "0 resign", ["ab"] * 5000]}}),
        ("/v1/games/view", {"state": EXAMPLE_STATE | {"moves": ["0 resign"] * 5000}}),
        ("/v1/games/view", {"state": EXAMPLE_STATE | {"format": 9, "moves": ["ab"] * 5000}}),
        ("/v1/games/view", {"state": EXAMPLE_STATE, "seat": 3, "token": "x" * 50_000}),
        (PATH, {"hand": ["5H", "1H", "5S", 5], "other": ["ab"] * 5000}),
        ("/v1/show/score-batch", {"hands": [{"hand": "1H"}, {"hand": "5H 5H 5 5 5"}, ["ab"] * 5000]}),
        (PATH, {"hand": [float("nan"), *["ab"] * 5000]}),
    ],
)
def test_a_refused_request_leaves_nothing_for_the_collector(api, path, body):
    def memory_after(requests):
        for _ in range(requests):
            with io.BytesIO(json.dumps(body).encode()) as sent:  # the test client keeps it in a cycle
                api.http.post(path, input_stream=sent)
        return tracemalloc.get_traced_memory()[0]

    gc.disable()
    tracemalloc.start()
    try:
        before = memory_after(2)
        assert (memory_after(10) - before) / 10 < 20_000  # each body takes more than twice that
    finally:
        tracemalloc.stop()
        gc.enable()


@given(st.data())
def test_no_damage_to_a_request_gives_a_500(api, data):
    for path, example in data.draw(st.lists(st.sampled_from(EXAMPLES), min_size=3, max_size=3)):
        status, answer = api.post(path, damaged(example, data.draw(st.randoms(use_true_random=True))))
        assert status in (200, 403, 409, 422), answer
