"""One worker under floods of costly calls and of large bodies: python -m benchmarks.overload"""

import json
import random
import socket
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle
from statistics import median

from benchmarks.speed import finished_games, report, send, shows
from cribbage.games.stored.state import write_state
from cribbage.rules.game.moves import Claim
from cribbage.server.overload import PLACES
from tests.helpers import new_history, random_move
from tests.server import Server, answer, head, megabytes

ROUNDS = 3
CALLERS = 10 * PLACES
BATCH, LARGEST = "/v1/show/score-batch", 2048 * 1024
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"

# Low cards make the largest search.
LEAD = {"seat": 0, "dealer": 1, "hand": "AC 2D 3H 4S", "starter": "KS", "scores": [60, 60]}


def flood(port, path, body, headers, callers=CALLERS):
    """In a process of its own, so that it does not delay the caller who is being timed."""

    def call(connection):
        with connection:
            connection.sendall(head(path, len(body), headers) + body)
            return answer(connection)[0]

    with ThreadPoolExecutor(callers) as pool:
        return Counter(
            pool.map(call, [socket.create_connection(("127.0.0.1", port)) for _ in range(callers)])
        )


def unfinished(port, start):
    """900 callers each send all but the end of a 256 KiB body, or as much as is taken, and then leave."""
    with ExitStack() as stack:
        for _ in range(900):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            connection.setblocking(False)
            connection.send(start + b" " * (256 * 1024 - 1))
        time.sleep(5)
    return {"abandoned": 900}


def long_game():
    """Two people who count for themselves, and claim nothing, take well over 100 deals."""
    history, rng = new_history(counting="manual"), random.Random(0)
    while history.game.to_act:
        move = random_move(history.game, rng)
        history = history.after(Claim(move.seat, 0) if history.game.showing else move)
    return {"state": write_state(history), "seat": 0}


def seconds_for(server, request):
    began = time.perf_counter()
    with server.connect() as connection:
        connection.sendall(request)
        assert answer(connection)[0] == 200
    return time.perf_counter() - began


def floods():
    rows = [show | {"id": "x" * 64, "claimed": 8} for show in shows(10_000)]
    batch = json.dumps({"hands": rows}).ljust(LARGEST)
    keys = ",".join(f'"{key:x}":0' for key in range(215_000))
    return [
        ("Full batches", BATCH, batch, ""),
        ("The same, each closing its connection", BATCH, batch, "Connection: close\r\n"),
        ("Reviews", "/v1/games/review", json.dumps(finished_games(1)[0]), ""),
        ("215,000 keys", BATCH, "{" + keys + "}", ""),
        ("The same, with one repeated", BATCH, "{" + keys + ',"0":0}', ""),
        ("415,000 texts", BATCH, '{"hands":[[' + ",".join(['"\u0100"'] * 415_000) + "]]}", ""),
    ]


def waits_during(flooding, server, small_calls):
    waits = []
    while not flooding.done():
        waits.append(seconds_for(server, next(small_calls)))
        time.sleep(0.01)
    return waits


def large_bodies():
    """Each flood has a new worker, so that the peak is its own."""
    for name, job, *arguments in [
        ("900 unfinished bodies", unfinished, head(length=256 * 1024)),
        ("The same, chunked", unfinished, head() + b"40000\r\n"),
        ("50 views of a very long game", flood, "/v1/games/view", json.dumps(long_game()).encode(), "", 50),
    ]:
        with Server() as server, ProcessPoolExecutor(1) as elsewhere:
            flooding = elsewhere.submit(job, server.port, *arguments)
            waits = waits_during(flooding, server, cycle([HEALTH]))
            print(f"{name}: {dict(flooding.result())}")
            report("  The median wait for /healthz", median(waits) * 1e3, " ms")
            report("  Its longest", max(waits) * 1e3, " ms")
            report("  The worker's peak memory", megabytes(server.newest_worker(), "VmHWM"), " MB")


def costly_calls():
    show = json.dumps(shows(1)[0]).encode()
    small_calls = cycle([HEALTH, head(length=len(show)) + show])
    with Server() as server, ProcessPoolExecutor(1) as elsewhere:
        for name, path, body, headers in floods():
            rounds, statuses = [], Counter()
            for _ in range(ROUNDS):
                decision = median(send(server, "/v1/play/recommend", [LEAD])[0] for _ in range(5))
                flooding = elsewhere.submit(flood, server.port, path, body.encode(), headers)
                waits = waits_during(flooding, server, small_calls)
                rounds.append((decision, median(waits) / decision, max(waits) / decision))
                statuses += flooding.result()
            decisions, usual, longest = zip(*rounds, strict=True)
            print(f"{name}: {dict(statuses)}. A hard expert decision takes {median(decisions) * 1e3:.0f} ms")
            report("  A small call's median wait, in those decisions", median(usual))
            report("  Its longest in a flood", median(longest))
            report("  Its longest in any", max(longest))
            report("  The worker's peak memory so far", megabytes(server.newest_worker(), "VmHWM"), " MB")


if __name__ == "__main__":
    large_bodies()
    costly_calls()
