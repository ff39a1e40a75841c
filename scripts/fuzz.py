"""Fuzz the card, sequence, state and token readers: python -m scripts.fuzz [SECONDS] [SEED]

It damages good requests at random, and stops at the first answer that is a 500 or an altered token opened.
"""

import json
import random
import sys
import time
from collections import Counter

from cryptography.fernet import Fernet

from cribbage.api.carrier import write_state
from cribbage.rules.cards import DECK
from tests.client import Api
from tests.damage import EXAMPLES, damaged
from tests.helpers import first_legal, random_game

PIECES = [*"0159ATJKcdhs♥♤🂺🂬🃏 ,\t\x00\ufe0f\u212a", "10", "of", "ace", "hearts", "joker"]


def scrambled(data, rng):
    start = rng.randrange(len(data))
    other = rng.randrange(len(data))
    filling = rng.choice([data[:0], data[other : other + rng.randrange(8)]])
    return data[:start] + filling + data[start + rng.randrange(3) :]


def requests(api, rng):
    players = rng.choice([2, 3, 4])
    record = rng.choice(list(random_game(players, rng.random(), target=61))[:-1])
    state, game = json.loads(json.dumps(write_state(record))), record.game
    seat = game.to_act[0]
    view = api.ok("/v1/games/view", state=state, seat=seat)["view"]
    position = {name: view[name] for name in ("players", "dealer", "plays", "target")}
    held = {name: view[name] for name in ("seat", "hand", "thrown", "starter", "scores")}
    good = [
        *EXAMPLES,
        ("/v1/games/advance", {"state": state, "action": first_legal(view)}),
        ("/v1/games/hint", {"state": state, "seat": seat}),
        *[("/v1/play/recommend", position | held)] * 4,
    ]
    for _ in range(30):
        path, body = rng.choice(good)
        yield path, json.dumps(damaged(body, rng)).encode()
        yield path, scrambled(json.dumps(body).encode(rng.choice(["utf-8", "utf-16"])), rng)
        card = "".join(rng.choices(PIECES, k=rng.randrange(5)))
        yield "/v1/show/score", json.dumps({"hand": DECK[:4], "starter": card}).encode()
        deck = rng.sample(DECK[rng.choice([0, 24]) :], 4 * players)
        log = [
            {"seat": rng.choice([None, None, *range(players)])}
            | rng.choice([{"card": card}] * 3 + [{"go": True}])
            for card in deck * 2
        ]
        extras = {
            "hands": [deck[n::players] for n in range(players)],
            "infer_gos": True,
            "starting_scores": game.board.scores,
        }
        body = {"plays": log, "players": players} | dict(rng.sample(sorted(extras.items()), rng.randrange(4)))
        yield "/v1/play/score", json.dumps(body).encode()


if __name__ == "__main__":
    deadline = time.monotonic() + float(sys.argv[1] if len(sys.argv) > 1 else 60)
    rng = random.Random(sys.argv[2] if len(sys.argv) > 2 else "fuzz")
    api = Api(seal_keys=(Fernet.generate_key().decode(),))
    statuses = Counter()
    while time.monotonic() < deadline:
        for path, body in requests(api, rng):
            status = api.http.post(path, data=body).status_code
            assert status < 500, (path, body)
            statuses[status] += 1
        token = api.ok("/v1/games", sealed=True)["token"]
        for spoilt in {scrambled(token, rng) for _ in range(20)} - {token}:
            assert api.refusal("/v1/games/view", token=spoilt)[1] == "invalid_token", spoilt
            statuses[422] += 1
    print(f"{statuses.total():,} requests, by status: {dict(sorted(statuses.items()))}")
