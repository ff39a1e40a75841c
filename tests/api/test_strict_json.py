"""The reader of bodies, against a plain one."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage.api.http.problems import Refusal
from cribbage.api.http.strict_json import parse_json
from cribbage.games.steps import finish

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
            finish(parse_json(text.encode()))
    else:
        assert finish(parse_json(text.encode())) == expected


def test_a_long_search_for_a_repeated_key_gives_way():
    keys = ",".join(f'"{key % 50_000}":0' for key in range(50_001))
    pauses = []
    with pytest.raises(Refusal, match='"0" twice'):
        finish(parse_json(f"{{{keys}}}".encode()), lambda: pauses.append(1))
    assert len(pauses) > 10
