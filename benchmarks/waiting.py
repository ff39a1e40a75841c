"""What waiting phones cost one worker: python -m benchmarks.waiting [PHONES]

They wait at the worker itself, and then behind the example nginx configuration.
"""

import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import median

import requests
from cryptography.fernet import Fernet

from benchmarks.speed import cpu_seconds, report
from cribbage.games.stored.sealing import Seal, Sealer
from cribbage.games.stored.state import write_state
from cribbage.library.actions import write_action
from cribbage.library.ledger.watching import LONGEST_WAIT
from tests.helpers import random_game
from tests.live.test_nginx import Nginx
from tests.server import Server, megabytes

KEY = Fernet.generate_key().decode()
HALF_A_GAME = 45  # moves


class Phone:
    """It waits in the middle of a game of its own, as the manual says to."""

    def __init__(self, number):
        before, after = islice(random_game(2, number), HALF_A_GAME, HALF_A_GAME + 2)
        seal, move = Seal.new(["human"] * 2), after.moves[-1]
        self.token = Sealer([KEY]).seal(write_state(before), seal)
        self.asked = {"seat_key": seal.seat_keys[1 - move.seat], "from_event": len(before.events)}
        self.their_move = {
            "token": self.token,
            "seat_key": seal.seat_keys[move.seat],
            "action": write_action(move),
        }
        self.heard_at, self.early_answers = None, 0

    def wait(self, url, done):
        with requests.Session() as session, suppress(requests.ConnectionError):
            while not done.is_set():
                began, body = time.monotonic(), self.asked | {"token": self.token, "wait": LONGEST_WAIT}
                answer = session.post(f"{url}/v1/games/view", json=body, timeout=30)
                if answer.ok and answer.json()["view"]["version"] > HALF_A_GAME and not self.heard_at:
                    self.heard_at, self.token = time.monotonic(), answer.json()["token"]
                elif time.monotonic() < began + LONGEST_WAIT and not done.is_set():
                    self.early_answers += 1
                    done.wait(1)


def seconds_for_a_show(front):
    def once():
        time.sleep(0.05)  # within nginx's limit
        began = time.monotonic()
        front.ok("/v1/show/score", hand="5H 5C 5S JD 5D")
        return time.monotonic() - began

    return median(once() for _ in range(100))


def seconds_to_hear(front, phone):
    front.ok("/v1/games/advance", **phone.their_move)
    moved_at = time.monotonic()
    time.sleep(1.07)
    return phone.heard_at - moved_at


def measure(front, server, number):
    phones, done, worker = list(map(Phone, range(number))), threading.Event(), server.newest_worker()
    alone = seconds_for_a_show(front)
    with ThreadPoolExecutor(number) as pool:
        try:
            for phone in phones:
                pool.submit(phone.wait, front.url, done)
                time.sleep(LONGEST_WAIT / number)
            began, cpu = time.monotonic(), cpu_seconds(worker)
            time.sleep(2 * LONGEST_WAIT)
            report(
                f"  {number} waiting calls, in cores",
                (cpu_seconds(worker) - cpu) / (time.monotonic() - began),
            )
            report("  The worker's memory", megabytes(worker, "VmRSS"), " MB")
            report("  A show's time beside them, over its time alone", seconds_for_a_show(front) / alone)
            report(
                "  A move reaches its phone, at worst",
                max(seconds_to_hear(front, each) for each in phones[:10]),
                " s",
            )
            report("  Answers that came early with no news", sum(phone.early_answers for phone in phones))
        finally:
            done.set()
            began = time.monotonic()
            server.process.terminate()
            server.process.wait(30)
    report("  The server stops in", time.monotonic() - began, " s")


if __name__ == "__main__":
    number = int(sys.argv[1]) if sys.argv[1:] else 500
    with tempfile.TemporaryDirectory() as folder:
        settings = {"CRIBBAGE_SEAL_KEYS": KEY, "CRIBBAGE_LEDGER": f"{folder}/ledger"}
        print("At the worker")
        with Server(**settings) as server:
            measure(server, server, number)
        print("Behind nginx")
        with Server(**settings) as server, Nginx(Path(folder), [server.port] * 2) as nginx:
            measure(nginx, server, number)
