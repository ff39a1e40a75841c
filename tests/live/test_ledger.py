"""The ledger under real servers, with races, crashes and a full disk."""

import json
import os
import random
import re
import resource
import signal
import sqlite3
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import combinations, cycle

import pytest
import requests
from cryptography.fernet import Fernet

from cribbage.rules.cards import DECK
from cribbage.server.overload import LARGE_BYTES
from tests.client import Api
from tests.helpers import first_legal
from tests.server import COMMAND, Process, Redis, Server, free_port, wait_until

pytestmark = pytest.mark.slow

ADVANCE, VIEW = "/v1/games/advance", "/v1/games/view"
SEALING = {"CRIBBAGE_SEAL_KEYS": Fernet.generate_key().decode()}

LONG_HOLD = """
def post_worker_init(worker):
    from cribbage.library import line_of_play

    hold = line_of_play._hold
    line_of_play.HOLD_SECONDS = 2
    line_of_play._hold = lambda began: (worker.log.info("Holding"), hold(began))
"""


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="module")
def replicas(redis):
    settings = SEALING | {"CRIBBAGE_LEDGER": redis.address}
    with Server(**settings) as first, Server(**settings) as second:
        yield first, second


@pytest.fixture(scope="module")
def disk(tmp_path_factory):
    """A small disk of its own, where one may be mounted."""
    folder = tmp_path_factory.mktemp("disk")
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder], capture_output=True)
    yield folder
    if folder.is_mount():
        subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture(scope="module")
def two_workers(disk):
    with Server(workers=2, CRIBBAGE_LEDGER=str(disk / "ledger"), **SEALING) as server:
        wait_until(lambda: len(workers_of(server)) == 2)
        yield server


@pytest.fixture(scope="module")
def holder(tmp_path_factory):
    """One worker, which says when it holds an answer, and holds it long enough for a test to step in."""
    hook = tmp_path_factory.mktemp("hook") / "long_hold.py"
    hook.write_text(LONG_HOLD)
    with Server(flags=["-c", hook], **SEALING) as server:
        yield server


@pytest.fixture(params=["Redis", "SQLite"])
def sharers(request):
    """Servers whose workers all share one ledger."""
    if request.param == "Redis":
        return request.getfixturevalue("replicas")
    return [request.getfixturevalue("two_workers")]


@pytest.fixture(scope="module")
def long_game():
    """A game and its keys. Scripted deals and counting by hand make its token grow soonest."""
    api, rng = Api(seal_keys=tuple(SEALING.values())), random.Random(0)
    drawn = [rng.sample(list(DECK), 21) for _ in range(32)]
    deals = [{"hands": [cards[seat:20:4] for seat in range(4)], "starter": cards[20]} for cards in drawn]
    game = api.ok("/v1/games", seats=["human"] * 4, dealer=0, counting="manual", deals=deals, sealed=True)
    keys = game["seat_keys"]
    while len(game["token"]) <= LARGE_BYTES:
        game = api.move(game, keys)
    return game, keys


class Table:
    """A new sealed game, as seat 0 holds it. Seat 0 deals, so a computer's card answers its throw."""

    def __init__(self, server, opponent="human"):
        self.game = server.ok("/v1/games", seats=["human", opponent], dealer=0, sealed=True)
        self.keys = self.game["seat_keys"]
        self.carried = {"token": self.game["token"], "seat_key": self.keys[0]}
        self.throws = [
            self.carried | {"action": {"type": "throw", "cards": cards}}
            for cards in combinations(self.game["view"]["hand"], 2)
        ]

    def newest(self, server):
        return server.ok(VIEW, **self.carried)

    def assert_it_goes_on_and_cannot_be_rewound(self, server):
        thrown = server.ok(ADVANCE, **self.throws[0])
        moved = server.move(thrown, self.keys)
        assert moved["view"]["version"] > thrown["view"]["version"]
        assert_refused(server.post(ADVANCE, self.throws[1]), 409, "already_moved")


def assert_refused(answer, status, code):
    assert (answer[0], answer[1].get("code")) == (status, code)
    assert not set(re.findall(r"\w+", json.dumps(answer[1]))) & set(DECK)


def workers_of(server):
    return [int(pid) for pid in re.findall(r"Booting worker with pid: (\d+)", server.log)]


@contextmanager
def held_move(holder, request):
    holds = holder.log.count("Holding")
    with ThreadPoolExecutor() as pool:
        move = pool.submit(holder.ok, ADVANCE, **request)
        wait_until(lambda: holder.log.count("Holding") > holds)
        yield move


@contextmanager
def filled(disk):
    filler = disk / "filler"
    room = os.statvfs(disk)
    filler.write_bytes(bytes(room.f_bavail * room.f_frsize))
    try:
        yield
    finally:
        filler.unlink()


@contextmanager
def files_limited(server, size):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    for pid in workers_of(server):
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        for pid in workers_of(server):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("opponent", ["human", "easy"])  # in a hold, every throw has read the ledger
def test_of_fifteen_throws_at_once_exactly_one_is_made(sharers, opponent):
    table, ready = Table(sharers[0], opponent), threading.Barrier(15)

    def send(server, throw):
        ready.wait()
        return server.post(ADVANCE, throw)

    with ThreadPoolExecutor(15) as pool:
        answers = pool.map(send, cycle(sharers), table.throws)
    (status, made), *rest = sorted(answers, key=lambda answer: answer[0])
    assert (status, len(rest)) == (200, 14)
    for answer in rest:
        assert_refused(answer, 409, "already_moved")
    for server in sharers:
        assert table.newest(server)["view"] == made["view"]


def test_a_token_so_large_that_another_thread_handles_it_moves(sharers, long_game):
    game, keys = long_game
    first, last = sharers[0], sharers[-1]
    game = first.ok(VIEW, token=game["token"], seat_key=keys[0])
    moved = last.move(first.move(game, keys), keys)
    assert moved["view"]["version"] == game["view"]["version"] + 2
    behind = {"token": game["token"], "seat_key": keys[moved["view"]["seat"]]}
    assert first.ok(VIEW, **behind)["view"] == moved["view"]
    assert_refused(first.post(ADVANCE, behind | {"action": {"type": "resign"}}), 409, "already_moved")


def test_a_worker_answers_another_call_while_it_holds_one(holder):
    table = Table(holder, "easy")
    with held_move(holder, table.throws[0]) as move:
        assert table.newest(holder)["view"] == table.game["view"]
        assert not move.done()
    assert table.newest(holder)["view"] == move.result()["view"]


def test_a_move_whose_worker_is_killed_is_not_made_and_can_be_sent_again(holder):
    table = Table(holder, "easy")
    with held_move(holder, table.throws[0]) as move:
        os.kill(holder.newest_worker(), signal.SIGKILL)
    assert isinstance(move.exception(), requests.ConnectionError)
    assert table.newest(holder)["view"] == table.game["view"]
    thrown = holder.ok(ADVANCE, **table.throws[0])
    assert table.newest(holder)["view"] == thrown["view"]


def test_a_move_waits_for_redis_to_come_back(redis, replicas):
    first, second = replicas
    table = Table(first)
    thrown = first.ok(ADVANCE, **table.throws[0])
    theirs = {"token": thrown["token"], "seat_key": table.keys[1]}
    redis.__exit__()
    try:
        move = theirs | {"action": first_legal(second.ok(VIEW, **theirs)["view"])}
        assert_refused(second.post(ADVANCE, move), 503, "unavailable")
    finally:
        redis.__enter__()
    assert first.ok(ADVANCE, **move)["view"]["starter"]  # over a connection that the restart closed
    assert_refused(second.post(ADVANCE, table.throws[1]), 409, "already_moved")
    assert "The ledger in Redis" in second.log
    assert "sesame" not in second.log


def test_a_flushed_redis_learns_the_game_again(redis, replicas):
    first, second = replicas
    table = Table(first)
    thrown = first.ok(ADVANCE, **table.throws[0])
    redis.client.flushall()
    redis.client.script_flush()
    assert second.move(thrown, table.keys)["view"]["starter"]
    assert_refused(first.post(ADVANCE, table.throws[1]), 409, "already_moved")


def test_a_full_disk_refuses_moves_until_there_is_room_and_forgets_nothing(disk, two_workers):
    earlier, table = Table(two_workers), Table(two_workers)
    thrown = two_workers.ok(ADVANCE, **earlier.throws[0])
    with filled(disk) if disk.is_mount() else files_limited(two_workers, 0):
        for throw in table.throws:
            assert_refused(two_workers.post(ADVANCE, throw), 503, "unavailable")
        assert table.newest(two_workers)["view"] == table.game["view"]
    assert earlier.newest(two_workers)["view"] == thrown["view"]
    table.assert_it_goes_on_and_cannot_be_rewound(two_workers)


def test_an_outside_lock_refuses_moves_and_holds_up_no_other_call(tmp_path):
    with Server(CRIBBAGE_LEDGER=str(tmp_path / "ledger"), **SEALING) as server:
        table = Table(server)
        with closing(sqlite3.connect(tmp_path / "ledger")) as outsider, ThreadPoolExecutor(5) as pool:
            outsider.execute("BEGIN EXCLUSIVE")
            moves = [pool.submit(server.post, ADVANCE, throw) for throw in table.throws[:5]]
            answered = 0
            while not any(move.done() for move in moves):
                answered += server.get("/health")["status"] == "ok"
            for move in moves:
                assert_refused(move.result(), 503, "unavailable")
        assert answered > 10
        table.assert_it_goes_on_and_cannot_be_rewound(server)


def test_every_caller_is_refused_in_one_wave_by_a_frozen_redis(redis, replicas):
    """More callers than connections must not wait for each other's turns."""
    table = Table(replicas[0])
    redis.process.send_signal(signal.SIGSTOP)
    try:
        with ThreadPoolExecutor(80) as pool:
            moves = [pool.submit(replicas[0].post, ADVANCE, table.throws[0]) for _ in range(80)]
    finally:
        redis.process.send_signal(signal.SIGCONT)
    assert {move.result()[0] for move in moves} == {503}
    assert replicas[0].log.count("No connection available") >= 32
    table.assert_it_goes_on_and_cannot_be_rewound(replicas[0])


def waiting_view(server, carried):
    """The version that it gave, and whether it came before the time was up."""
    began = time.monotonic()
    return server.ok(VIEW, **carried, wait=15)["view"]["version"], time.monotonic() - began < 15


def test_a_waiting_call_hears_of_a_move_elsewhere_and_holds_no_thread(sharers, long_game):
    game, keys = long_game
    game = sharers[0].ok(VIEW, token=game["token"], seat_key=keys[0])
    with ThreadPoolExecutor() as pool:
        waits = [pool.submit(waiting_view, sharers[-1], {"token": game["token"]}) for _ in range(4)]
        time.sleep(0.5)
        assert not any(wait.done() for wait in waits)
        sharers[-1].move(game, keys)
    assert {wait.result() for wait in waits} == {(game["view"]["version"] + 1, True)}


def test_a_worker_that_is_full_or_stopping_answers_at_once():
    with Server(flags=["--worker-connections", "4"], **SEALING) as server, ThreadPoolExecutor() as pool:
        table = Table(server)
        waits = [pool.submit(waiting_view, server, table.carried) for _ in range(4)]
        wait_until(lambda: any(wait.done() for wait in waits))
        assert server.get("/health")["status"] == "ok"
        assert sum(wait.done() for wait in waits) == 1
        server.process.terminate()
        assert {wait.result() for wait in waits} == {(0, True)}


def test_the_start_names_the_ledger_without_its_password(redis, replicas, disk, two_workers):
    assert f"its ledger in SQLite at {disk}/ledger." in two_workers.log
    assert f"its ledger in Redis at redis://127.0.0.1:{redis.port}/0." in replicas[0].log
    assert "sesame" not in replicas[0].log
    assert "will be refused" not in replicas[0].log


def test_the_start_warns_of_a_password_that_redis_refuses(redis):
    with Server(CRIBBAGE_LEDGER=redis.address.replace("sesame", "hunter2"), **SEALING) as server:
        assert f"refused until Redis at redis://127.0.0.1:{redis.port}/0 can be used" in server.log
        assert "hunter2" not in server.log


@pytest.mark.parametrize(
    "ledger",
    [
        "postgres://me:hunter2@127.0.0.1/games",
        "redis://:hunter2/x@127.0.0.1",
        "redis:/:hunter2@127.0.0.1",
        "127.0.0.1:6379",
        "/dev/null/ledger",
        "redis://:hunter2@127.0.0.1:81750",
        "redis://:hunter2@127.0.0.1?ssl=true",
    ],
)
def test_a_bad_ledger_stops_the_start_and_no_password_is_quoted(ledger):
    environ = os.environ | SEALING | {"CRIBBAGE_LEDGER": ledger, "PORT": str(free_port())}
    done = subprocess.run([COMMAND, "serve"], env=environ, capture_output=True, text=True, timeout=30)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("Error: CRIBBAGE_LEDGER must be")
    assert "hunter2" not in done.stdout + done.stderr


def test_flask_run_needs_only_a_seal_key(tmp_path):
    port = free_port()
    command = [COMMAND.with_name("flask"), "--app", "cribbage", "run", "--port", str(port)]
    with Process(command, port, HOME=str(tmp_path), XDG_STATE_HOME="", **SEALING) as server:
        Table(server).assert_it_goes_on_and_cannot_be_rewound(server)
    assert (tmp_path / ".local/state/cribbage/ledger.sqlite").exists()
