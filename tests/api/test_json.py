"""The reader of bodies, against a plain one."""

import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage.api.body import parse_json
from cribbage.rules.errors import Refusal
from tests.damage import EXAMPLES

# Each could be taken for a key, a bracket, an escaped colon or a large number.
TEXTS = ['"a"', '"\\u0061"', '"b"', '":"', '"\\u003a"', '"\\":{"', '"}\\\\"', '"e30,"', '"é"']
FITTING = ["0", "-1.5", "1e-30", "1e19", "-1E+19", str(2**64 - 1), str(-(2**63))]
ABSURD = ["2e19", "-1e30", str(2**64), str(-(2**63) - 1)]


def containers(values):
    members = st.tuples(st.sampled_from(TEXTS), st.sampled_from([":", " \n: "]), values).map("".join)
    objects = st.lists(members, max_size=3).map(lambda parts: "{" + ",".join(parts) + "}")
    return objects | st.lists(values, max_size=3).map(lambda parts: "[" + ",".join(parts) + "]")


def read_plainly(text):
    def members(pairs):
        if len(dict(pairs)) < len(pairs):
            raise ValueError
        return dict(pairs)

    def number(written):
        if written in ABSURD:
            raise ValueError
        return json.loads(written)

    return json.loads(text, object_pairs_hook=members, parse_int=number, parse_float=number)


@given(containers(st.recursive(st.sampled_from([*TEXTS, *FITTING, *ABSURD, "true"]), containers)))
def test_only_a_repeated_key_or_an_absurd_number_is_refused(text):
    try:
        expected = read_plainly(text)
    except ValueError:
        with pytest.raises(Refusal, match=r"twice|absurdly"):
            parse_json(text.encode())
    else:
        assert parse_json(text.encode()) == expected


def test_reading_a_long_list_takes_little_more_memory_than_the_list():
    body = b"[" + b"0," * 200_000 + b"0]"
    tracemalloc.start()
    parse_json(body)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8 * len(body)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
@pytest.mark.parametrize("text", ['["\\ud800"]', '{"\\udc00": 1}', '["\ud800"]'], ids=ascii)
def test_a_lone_surrogate_is_refused(text, encoding):
    with pytest.raises(Refusal, match="surrogate"):
        parse_json(text.encode(encoding, "surrogatepass"))


@pytest.mark.parametrize(("path", "example"), EXAMPLES)
def test_deep_nesting_in_any_field_is_refused(api, path, example):
    for name in example:
        body = json.dumps(example | {name: "deep"}).replace('"deep"', "[" * 850 + "]" * 850)
        answer = api.http.post(path, data=body)
        assert answer.status_code in (400, 422) or answer.json["failed"], name
