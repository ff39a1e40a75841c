"""The reader of bodies, against a plain one."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage.api.body import parse_json
from cribbage.rules.errors import Refusal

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
