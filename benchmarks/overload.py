"""One worker under ten times the costly calls that it admits: python -m benchmarks.overload"""

import json
import socket
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import cycle
from statistics import median

from benchmarks.speed import finished_games, report, send, shows
from cribbage.server.overload import PLACES
from tests.server import Server, answer, head, megabytes

ROUNDS = 3
CALLERS = 10 * PLACES
BATCH, LARGEST = "/v1/show/score-batch", 2048 * 1024

# Low cards make the largest search.
LEAD = {"seat": 0, "dealer": 1, "hand": "AC 2D 3H 4S", "starter": "KS", "scores": [60, 60]}


def flood(port, path, body, headers):
    """In a process of its own, so that it does not delay the caller who is being timed."""

    def call(connection):
        with connection:
            connection.sendall(head(path, len(body), headers) + body)
            return answer(connection)[0]

    with ThreadPoolExecutor(CALLERS) as pool:
        return Counter(
            pool.map(call, [socket.create_connection(("127.0.0.1", port)) for _ in range(CALLERS)])
        )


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


if __name__ == "__main__":
    show = json.dumps(shows(1)[0]).encode()
    small_calls = cycle([b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n", head(length=len(show)) + show])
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
