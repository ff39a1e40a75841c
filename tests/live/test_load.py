"""More costly work than a worker should take."""

import contextlib
import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from cribbage.api.routes.games import EXAMPLE_STATE
from cribbage.server.overload import PLACES
from tests.damage import EXAMPLES
from tests.server import Server, answer, chunk, head, megabytes, wait_until

GRADING = "/v1/throw/grade-batch"
COSTLY = {"/v1/show/score-batch", GRADING, "/v1/games/review", "/v1/games/summary", "/v1/records/review"}
THROW = {"hand": "2355JK", "thrown": "23", "own_crib": True, "own_score": 0, "opponent_score": 0}


@pytest.fixture(scope="module")
def lone():
    with Server() as server:
        yield server


def grading(rows):
    body = json.dumps({"throws": [THROW] * rows}).encode()
    return head(GRADING, len(body)) + body


def test_beyond_its_places_a_worker_is_busy_for_costly_calls_alone(lone):
    sent = grading(1)
    with contextlib.ExitStack() as stack:
        waiting = [stack.enter_context(lone.connect()) for _ in range(PLACES)]
        for connection in waiting:
            connection.sendall(sent[:-1])
        wait_until(lambda: lone.post(GRADING, {})[0] == 503)
        answers = {path: requests.post(lone.url + path, json=body, timeout=30) for path, body in EXAMPLES}
        assert {path for path, response in answers.items() if not response.ok} == COSTLY
        assert (answers[GRADING].json()["code"], answers[GRADING].headers["Retry-After"]) == ("busy", "1")
        with lone.connect() as late:
            late.sendall(head(GRADING, 2_000_000) + b" " * 2_000_000)
            assert answer(late)[0] == 503
        for connection in waiting:
            connection.sendall(sent[-1:])
        assert {answer(connection)[0] for connection in waiting} == {200}


def test_a_full_queue_is_all_served_and_a_refusal_gives_its_place_back(lone):
    assert {lone.post(GRADING, {"throws": 1})[0] for _ in range(PLACES + 1)} == {422}
    with ThreadPoolExecutor(PLACES) as pool:
        assert set(pool.map(lambda _: lone.post(GRADING, {"throws": [THROW] * 5})[0], range(PLACES))) == {200}


def test_large_batches_arrive_in_time_at_a_worker_that_is_always_thinking(lone):
    lead = {"seat": 0, "dealer": 1, "hand": "A234", "starter": "K", "scores": [115, 115]}
    batch = json.dumps({"hands": []}).ljust(2048 * 1024)

    def think():
        while not all(upload.done() for upload in uploads):
            lone.ok("/v1/play/recommend", **lead)

    with ThreadPoolExecutor(12) as pool:
        url = lone.url + "/v1/show/score-batch"
        uploads = [pool.submit(requests.post, url, batch, timeout=60) for _ in range(8)]
        for thinker in [pool.submit(think) for _ in range(4)]:
            thinker.result()
    assert [upload.result().status_code for upload in uploads] == [200] * 8


def test_a_caller_who_has_only_finished_sending_is_still_answered(lone):
    with lone.connect() as connection:
        connection.sendall(grading(20))
        connection.shutdown(socket.SHUT_WR)
        status, graded = answer(connection)
    assert (status, len(graded["results"])) == (200, 20)


def test_with_few_open_files_callers_wait_their_turn():
    with (
        Server(before=["sh", "-c", 'ulimit -n 80; exec "$@"', "sh"]) as server,
        contextlib.ExitStack() as stack,
    ):
        connections = [stack.enter_context(server.connect()) for _ in range(120)]
        for connection in connections:
            connection.sendall(b"GET / HTTP/1.1\r\nHost: test\r\n\r\n")
        for connection in connections:
            assert connection.recv(12) == b"HTTP/1.1 200"
            connection.close()
        assert "Too many open files" not in server.log


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize(
    "start", [head(length=256 * 1024), head() + b"40000\r\n"], ids=["declared", "chunked"]
)
def test_unfinished_large_bodies_take_little_memory_and_hold_up_no_small_call(start):
    show = json.dumps({"hand": "5H 5C 5S JD 5D"}).encode()
    with Server() as server, contextlib.ExitStack() as stack:
        before = megabytes(server.newest_worker(), "VmHWM")
        for _ in range(800):
            connection = stack.enter_context(server.connect())
            connection.setblocking(False)
            connection.send(start + b" " * 250_000)
        with server.connect() as small:
            small.sendall(head() + chunk(show) + chunk(b""))
            assert answer(small)[1]["total"] == 29
        assert megabytes(server.newest_worker(), "VmHWM") - before < 100  # the bodies come to 200


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("path", ["/v1/games/view", "/v1/games/review"])
def test_memory_is_flat_under_refused_states(lone, path):
    body = {"state": EXAMPLE_STATE | {"moves": ["0 resign", "0 resign", ["ab"] * 40_000]}, "seat": 0}

    def megabytes_after(requests):
        assert {lone.post(path, body)[1]["code"] for _ in range(requests)} == {"invalid_state"}
        return megabytes(lone.newest_worker(), "VmRSS")

    before = megabytes_after(5)
    assert megabytes_after(40) - before < 10  # one body, parsed, takes nearly 3
    assert lone.requests_logged()[-1]["status"] == 422
