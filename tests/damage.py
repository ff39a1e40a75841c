"""Random damage to JSON, for finding input that a reader mishandles."""

import copy

from cribbage.api.app import create_app
from cribbage.api.operation import Endpoint
from cribbage.server.settings import Settings

_APP = create_app(Settings())
EXAMPLES = [
    (rule.rule, example)
    for rule in _APP.url_map.iter_rules()
    if isinstance(view := _APP.view_functions[rule.endpoint], Endpoint)
    for example in view.operation.examples.values()
]

ODD = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    3,
    4,
    60,
    61,
    120,
    121,
    2.0,
    0.5,
    2**63,
    "",
    "5",
    "5H",
    "JD",
    "go",
    "0 5H",
]
ODD += [
    "3 5H 5H",
    "0 resign",
    "1 claim 4",
    "0 hand_over easy",
    "claim",
    "muggins",
    "five_card",
    "seven_card",
    "lowball",
    "human",
    "expert",
    "play",
    "throw",
    "é\x00",
    [],
    [[]],
    [None],
    [0, 0],
    ["5H"],
    {},
    {"go": True},
]
FIELDS = [
    "seat",
    "dealer",
    "players",
    "target",
    "scores",
    "hands",
    "crib",
    "token",
    "seat_key",
    "deal",
    "thrown",
    "variant",
    "points",
]


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


def damaged(value, rng, harms=(1, 1, 2, 3)):
    value = copy.deepcopy(value)
    for _ in range(rng.choice(harms)):
        holder = rng.choice(list(containers(value)))
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        odd = copy.deepcopy(rng.choice(ODD))
        harm = rng.choice(["replace", "drop", "copy", "add"]) if keys else "add"
        if harm == "replace":
            holder[rng.choice(keys)] = odd
        elif harm == "drop":
            del holder[rng.choice(keys)]
        elif harm == "copy":
            holder[rng.choice(keys)] = copy.deepcopy(holder[rng.choice(keys)])
        elif isinstance(holder, dict):
            holder[rng.choice(FIELDS)] = odd
        else:
            holder.append(odd)
    return value
