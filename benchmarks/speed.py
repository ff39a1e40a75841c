"""`make bench`: each call's cost in bare Flask requests. Linux only, as it reads /proc.

`make bench AGAINST=COMMIT` gives each call's cost over that commit's instead.
"""

import contextlib
import http.client
import json
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median

from cribbage_scorer import cribbage_scorer

import cribbage
from cribbage.games.arena import play_game
from cribbage.games.stored.state import write_state
from cribbage.library.actions import write_action
from cribbage.rules.cards import DECK
from cribbage.rules.variants import SIX_CARD
from tests.helpers import ROOT, random_game
from tests.release import unpack
from tests.server import Process, Server, free_port, megabytes

ROUNDS = 41  # short ones, so that the two servers meet the machine at the same speed
rng = random.Random(0)


def bare_server():
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "-k", "gevent", "-w", "1", "-b", f"127.0.0.1:{port}"]
    return Process([*command, "benchmarks.bare:app"], port, PYTHONPATH=str(ROOT))


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def send(server, path, bodies):
    """The worker's CPU seconds, and the client's waiting seconds, for each request."""
    worker = server.newest_worker()
    encoded = [json.dumps(body).encode() for body in bodies]
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        cpu, clock = cpu_seconds(worker), time.perf_counter()
        for body in encoded:
            connection.request(
                "POST", path, body, {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
            )
            response = connection.getresponse()
            answer = response.read()
            assert response.status == 200, answer
    return (cpu_seconds(worker) - cpu) / len(bodies), (time.perf_counter() - clock) / len(bodies)


def shows(number):
    return [
        {"hand": cards[:4], "starter": cards[4]} for cards in (rng.sample(DECK, 5) for _ in range(number))
    ]


def throws(number):
    return [{"hand": rng.sample(DECK, 6), "own_crib": n % 2 == 0, "level": "standard"} for n in range(number)]


def from_games(number):
    """Whole plays, and moves."""
    plays, moves = [], []
    for seed in range(number):
        for before, after in pairwise(random_game(2, seed)):
            move = {"state": write_state(before), "action": write_action(after.moves[-1])}
            if before.game.number <= 9:  # as long as a game between people who can play
                moves.append(move)
            if after.game.number > before.game.number:
                events = [event for event in after.events if event.deal == before.game.number and event.play]
                log = [
                    {"card": e.cards[0]} if e.cards else {"go": True} for e in events if e.type != "last_card"
                ]
                plays.append({"plays": log})
    return plays, moves


def report(what, value, unit=""):
    print(f"{what:<70}{value:8.2f}{unit}", flush=True)


def named_shows(number):
    return [show | {"id": f"table {n}", "claimed": 8} for n, show in enumerate(shows(number))]


def bad_shows(number):
    """One fault of each common kind, in turn."""
    slips = [
        lambda show: show | {"starter": "1H"},
        lambda show: show | {"starter": show["hand"][0]},
        lambda show: show | {"hand": show["hand"][:3]},
        lambda show: show | {"hand": [*show["hand"][:3], "joker"]},
        lambda show: show | {"crib": "yes"},
        lambda show: show | {"is_crib": True},
    ]
    return [slip(show) for slip, show in zip(cycle(slips), shows(number), strict=False)]


def finished_games(number):
    games = [play_game(SIX_CARD, ("standard", "standard"), f"review/{seed}") for seed in range(number)]
    states = [write_state(game) for game in games]
    return [
        {"state": each | {"setup": each["setup"] | {"seats": ["human"] * 2}}, "seat": 0} for each in states
    ]


def workloads():
    """Each is a name, a path, and the bodies of one round."""
    plays, moves = from_games(60)
    reviews, batch = finished_games(ROUNDS), "/v1/show/score-batch"
    return [
        ("A show", "/v1/show/score", lambda: shows(100)),
        ("A play", "/v1/play/score", lambda: rng.sample(plays, 100)),
        ("A standard throw", "/v1/throw/recommend", lambda: throws(60)),
        ("A move in a game", "/v1/games/advance", lambda: rng.sample(moves, 60)),
        ("A batch of good rows", batch, lambda: [{"hands": shows(10_000)}]),
        ("The same, with ids and claims", batch, lambda: [{"hands": named_shows(10_000)}]),
        ("A batch of bad rows", batch, lambda: [{"hands": bad_shows(10_000)}]),
        ("A review of a whole game", "/v1/games/review", lambda: [reviews.pop()]),
    ]


def compare(server, unit, yardstick):
    """`yardstick` gives the CPU seconds of one unit, for a path and the bodies that we were just sent."""
    for name, path, one_round in workloads():
        rounds = []
        for _ in range(ROUNDS):
            bodies = one_round()
            rounds.append((send(server, path, bodies)[0], yardstick(path, bodies)))
        cost = median(ours for ours, _ in rounds)
        report(f"{name} ({cost * 1e3:.2f} ms), {unit}", median(ours / theirs for ours, theirs in rounds))


def against_a_commit(commit):
    with tempfile.TemporaryDirectory() as folder:
        unpack(folder, commit)
        with Server() as service, Server(PYTHONPATH=f"{folder}/service") as old:
            compare(service, f"over {commit}'s", lambda path, bodies: send(old, path, bodies)[0])


def seconds_each(function, arguments):
    began = time.perf_counter()
    for each in arguments:
        function(*each)
    return (time.perf_counter() - began) / len(arguments)


def against_the_scorer(server):
    rounds = []
    for _ in range(15):
        hands = shows(10_000)
        theirs = [[(card.rank + 1, card.suit) for card in (each["starter"], *each["hand"])] for each in hands]
        scorer = seconds_each(cribbage_scorer.show_calc_score, [(cards[0], cards[1:]) for cards in theirs])
        texts = [(list(map(str, each["hand"])), str(each["starter"])) for each in hands]
        library = seconds_each(cribbage.score_show, texts)
        large = send(server, "/v1/show/score-batch", [{"hands": hands}])[1]
        small = send(server, "/v1/show/score-batch", [{"hands": shows(1000)} for _ in range(10)])[1]
        rounds.append((large / len(hands) / scorer, large / (10 * small), library / scorer))
    batch, growth, library = map(median, zip(*rounds, strict=True))
    report("Batch of 10,000, a hand, in cribbage-scorer calls", batch)
    report("The same, over a hand in a batch of 1,000", growth)
    report("Python API, a show, in cribbage-scorer calls", library)


def memory(server):
    worker = server.newest_worker()
    low_cards = {
        "seat": 0,
        "dealer": 1,
        "hand": ["AC", "2D", "3H", "4S"],
        "starter": "KS",
        "scores": [60, 60],
    }
    send(server, "/v1/play/recommend", [low_cards])
    send(server, "/v1/show/score-batch", [{"hands": [{"hand": ["ab"] * 30}] * 10_000}])
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: send(server, "/v1/show/score-batch", [{"hands": shows(10_000)}]), range(8)))
    plays, moves = from_games(20)
    sizes = []
    for _ in range(11):  # the first ten thousand warm it up
        send(server, "/v1/show/score", shows(8000))
        send(server, "/v1/throw/recommend", throws(500))
        send(server, "/v1/play/score", rng.choices(plays, k=1000))
        send(server, "/v1/games/advance", rng.choices(moves, k=500))
        sizes.append(megabytes(worker, "VmRSS"))
    report("A worker's peak memory", max(sizes[-1], megabytes(worker, "VmHWM")), " MB")
    report("Its growth over 100,000 requests", sizes[-1] - sizes[0], " MB")


def start_up(process):
    began = time.perf_counter()
    with process:
        return time.perf_counter() - began


def against_bare_flask():
    with Server() as service, bare_server() as bare:
        compare(service, "in bare requests", lambda *_: send(bare, "/echo", shows(100))[0])
        against_the_scorer(service)
        memory(service)
    starts = [start_up(Server()) / start_up(bare_server()) for _ in range(5)]
    report("Start-up, in bare Flask start-ups", median(starts))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        against_a_commit(sys.argv[1])
    else:
        against_bare_flask()
