"""Fuzz the card, hand, play, record, state and token readers: python -m scripts.fuzz [SECONDS] [SEED]

It damages good requests at random, and stops at the first answer that is a 500 or an altered token opened.
Then it times the readers of text on the most awkward input, at two lengths.
"""

import contextlib
import json
import random
import sys
import time
import timeit
from collections import Counter
from functools import partial

from cryptography.fernet import Fernet

from cribbage.games.stored.state import write_state
from cribbage.notation.hands import LONGEST_HAND, read_hand
from cribbage.notation.plays import LONGEST_LINE, read_line
from cribbage.notation.records.lines import read_lines
from cribbage.notation.records.notes import read_notes
from cribbage.notation.records.record import LONGEST_TEXT
from cribbage.rules.cards import DECK
from cribbage.rules.errors import InvalidInput
from cribbage.rules.outcome import EVEN_STAKES
from cribbage.rules.variants import EVERY_PRESET, SIX_CARD, VARIANTS
from tests.client import Api
from tests.damage import EXAMPLES, damaged
from tests.helpers import first_legal, random_game
from tests.records.test_notes import CLEAN, OTHER
from tests.records.test_transcripts import some_game
from tests.records.untidy import untidied
from tests.records.writer import Notes

PIECES = [*"0159ATJKcdhs♥♤🂺🂬🃏 ,\t\x00\ufe0f\u212a", "10", "of", "ace", "hearts", "joker"]
SOUND_PIECES = [*"A23456789TJQK" * 3, *" " * 20, *"cdhs|+/,-", "10", " go ", "(15-2)", "(31)", "(K)"]
PIECES += [*SOUND_PIECES, *"()[]'\u2013", "s", "go", "five", "KingOfHearts"]
LINES = [
    *"5A>*(a",
    "5\n",
    "4 J\n",
    "Ann\n",
    "me:\n",
    "cut 2\n",
    "21-17\n",
    "Me 21, ",
    "Me 21, " * 55 + "\n",
    "cut 2; " * 55 + "x\n",
    "Deal 2\n",
    "Deal 2\npone: 3-4-6-Q (9-K)\nPlay: 4 J Q 7 6 8 ?\n" + "4 J\n" * 25,
    "K, " * 130 + "\n",
    "pone: 3-4-6-Q (9-K)\n" + "4 J Q 7\n" * 250,
]


def scrambled(data, rng):
    start = rng.randrange(len(data))
    other = rng.randrange(len(data))
    filling = rng.choice([data[:0], data[other : other + rng.randrange(8)]])
    return data[:start] + filling + data[start + rng.randrange(3) :]


def written(rng, players):
    def text(most):
        return "".join(rng.choices(rng.choice([PIECES, SOUND_PIECES]), k=rng.randrange(most)))

    ranks = [card[: rng.choice([1, 1, 2])] for card in rng.sample(DECK, 4 * players + 5)]
    hands = [" ".join(ranks[seat : 4 * players : players]) for seat in range(players)]
    table = {"players": players, "plays": rng.choice([text(30), " ".join(ranks[: rng.randrange(18)])])}
    dealt = {"hand": ranks[: 6 if players == 2 else 5], "own_crib": True}
    turn = {"seat": rng.randrange(players), "dealer": 0, "hand": ranks[-rng.randrange(1, 5) :]}
    for path, body in {
        "/v1/show/score": {"hand": text(12)},
        "/v1/play/score": table,
        "/v1/deal/score": table | {"dealer": 1, "hands": hands, "crib": ranks[-5:-1], "starter": ranks[-1]},
        "/v1/play/recommend": table | turn | {"starter": ranks[-5], "scores": [60] * (2 + players % 2)},
        "/v1/throw/grade-batch": {"players": players, "throws": [dealt | {"thrown": text(4)}]},
    }.items():
        yield path, json.dumps(body).encode()


def records(rng):
    """Forum deals and transcripts, jumbled, damaged and untidy."""
    game = some_game(rng.choice(EVERY_PRESET), rng.randrange(1000))
    forum = [*CLEAN.split("\n"), OTHER, "me:", "Ann", "Bob*:", "21*-17", "Crib: 9 K 2 3", "My crib", "Deal 2"]
    notes = Notes(rng)
    jumble = rng.sample(forum, rng.randrange(1, 12))
    for lines in (game.transcript(0).splitlines(), jumble, notes.lines() + jumble[:2]):
        text = "\n".join(line for line in lines if rng.random() < 0.95) + "\n"
        for each in (text, scrambled(text, rng), scrambled(untidied(text, rng)[0], rng)):
            body = {
                "text": each,
                "level": rng.choice(["standard"] * 9 + ["expert"]),
                "seat": rng.choice([None, 1]),
                "variant": rng.choice([None, notes.rules.variant]),
            }
            yield "/v1/records/review", json.dumps(body).encode()


def read_record(text):
    read_notes(read_lines(text), SIX_CARD, 0, EVEN_STAKES)


def slowest(reader, length, pieces):
    """The longest that any piece, repeated to fill the length, takes to read or refuse."""

    def attempt(text):
        with contextlib.suppress(InvalidInput):
            reader(text)

    texts = [(first + second) * length for first in pieces for second in ("", " ", "(", "5")]
    return max(min(timeit.repeat(partial(attempt, text[:length]), number=1, repeat=3)) for text in texts)


def requests(api, rng):
    players = rng.choice([2, 3, 4])
    variant = rng.choice(VARIANTS) if players == 2 else "six_card"
    counting = "auto" if variant == "lowball" else rng.choice(["auto", "manual", "muggins"])
    history = rng.choice(list(random_game(players, rng.random(), variant=variant, counting=counting))[:-1])
    state, game = json.loads(json.dumps(write_state(history))), history.game
    seat = game.to_act[0]
    view = api.ok("/v1/games/view", state=state, seat=seat)["view"]
    position = {name: view[name] for name in ("players", "dealer", "plays", "variant", "target")}
    held = {name: view[name] for name in ("seat", "hand", "thrown", "starter", "scores")}
    good = [
        *EXAMPLES,
        ("/v1/games/advance", {"state": state, "action": first_legal(view)}),
        ("/v1/games/advance", {"state": state, "action": {"type": "resign", "seat": seat}}),
        ("/v1/games/advance", {"state": state, "action": {"type": "hand_over", "seat": 0, "level": "easy"}}),
        ("/v1/games/hint", {"state": state, "seat": seat}),
        ("/v1/games/summary", {"state": state, "seat": seat, "level": "standard"}),
        ("/v1/games/transcript", {"state": state, "seat": seat}),
        *[("/v1/play/recommend", position | held)] * 4,
    ]
    for _ in range(30):
        yield from records(rng)
        path, body = rng.choice(good)
        yield path, json.dumps(damaged(body, rng)).encode()
        yield path, scrambled(json.dumps(body).encode(rng.choice(["utf-8", "utf-16"])), rng)
        card = "".join(rng.choices(PIECES, k=rng.randrange(5)))
        yield "/v1/show/score", json.dumps({"hand": DECK[:4], "starter": card}).encode()
        yield from written(rng, players)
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
    for reader, longest in [
        (read_hand, LONGEST_HAND),
        (read_line, LONGEST_LINE),
        (read_record, LONGEST_TEXT),
    ]:
        pieces = LINES if reader is read_record else set(PIECES)
        short, long = (slowest(reader, length, pieces) for length in (longest // 8, longest))
        print(f"{reader.__name__}: at worst {long * 1000:.2f} ms, {long / short:.1f} times an eighth of it")
        assert long < 16 * short
