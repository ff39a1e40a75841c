"""Against real gunicorn, on loopback."""

import contextlib
import json
import os
import re
import signal
import socket
import struct
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.server import Server, answer, head, wait_until

SHOW = {"hand": ["5H", "5C", "5S", "JD"], "starter": "5D"}
BODY = json.dumps(SHOW).encode()


@pytest.fixture(scope="module")
def lone():
    """One worker, so that there is no other to hide behind."""
    with Server() as server:
        yield server


def test_stalled_connections_hold_nobody_up_and_a_stalled_body_gets_408(lone):
    with contextlib.ExitStack() as stack:
        idle = [stack.enter_context(lone.connect()) for _ in range(102)]
        for connection in idle[:34]:
            connection.sendall(b"POST /v1/show/score HTTP/1.1\r\nHo")
        for connection in idle[34:68]:
            connection.sendall(head(length=len(BODY)) + BODY[:5])
        idle[68].sendall(head() + b"5\r\nab")
        assert lone.ok("/v1/show/score", **SHOW)["total"] == 29
        assert '"status": 408' not in lone.log  # so it was served while the others still waited
        assert {answer(connection)[1]["code"] for connection in idle[34:69]} == {"request_timeout"}
        assert {connection.recv(1) for connection in idle} == {b""}


@pytest.mark.parametrize("long_call", ["review", "batch"])
def test_long_calls_let_small_ones_through(lone, api, long_call):
    if long_call == "review":
        path, body = (
            "/v1/games/review",
            {"state": api.play_out(api.ok("/v1/games", seed="long"))["state"], "seat": 0},
        )
    else:
        path, body = "/v1/show/score-batch", {"hands": [SHOW | {"starter": "1H"}] * 10_000}
    with ThreadPoolExecutor() as pool, requests.Session() as session:
        running = pool.submit(lone.ok, path, **body)
        while not running.done():
            session.get(f"{lone.url}/healthz", timeout=30)
        running.result()
    lines = lone.requests_logged()
    (long,) = [line for line in lines if line["route"] == path]
    began = long["ended"] - long["duration_ms"] / 1000
    assert len([line for line in lines if began < line["ended"] < long["ended"]]) >= 5


def test_requests_sent_ahead_on_one_connection_take_turns_with_another(lone):
    before, shows = len(lone.requests_logged()), 300
    with lone.connect() as eager, lone.connect() as other:
        eager.sendall((head(length=len(BODY)) + BODY) * shows)
        other.sendall(b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n")
        eager.shutdown(socket.SHUT_WR)
        while eager.recv(2**20):
            pass
        assert answer(other)[0] == 200
    routes = [line["route"] for line in lone.requests_logged()[before:]]
    assert routes.count("/v1/show/score") == shows
    assert routes[-1] != "/healthz"


@pytest.mark.parametrize(
    ("path", "most"), [("/v1/show/score", 256 * 1024), ("/v1/show/score-batch", 2048 * 1024)]
)
def test_a_body_over_the_limit_is_refused_without_waiting_for_its_end(lone, path, most):
    with lone.connect() as connection:
        connection.sendall(head(path, most + 1))
        assert answer(connection)[1]["code"] == "too_large"
    with lone.connect() as connection:
        connection.sendall(head(path) + b"%x\r\n" % (most + 2048) + b" " * (most + 2048) + b"\r\n")
        assert answer(connection)[1]["code"] == "too_large"


@pytest.mark.parametrize(
    ("path", "extra", "code"),
    [
        ("/v1/show/score-batch", "Connection: close\r\n", "too_large"),
        ("/nowhere", "Connection: close\r\n", "not_found"),
        ("/nowhere", "", "not_found"),
    ],
)
def test_a_refusal_reaches_a_caller_who_sends_everything_before_reading(lone, path, extra, code):
    body = b" " * 12_000_000  # more than the kernel will buffer
    with lone.connect() as connection:
        connection.sendall(head(path, len(body), extra) + body)
        assert answer(connection)[1]["code"] == code


def test_an_endless_body_holds_nobody_up_and_is_cut_off(lone):
    def pour():
        with lone.connect() as connection:
            connection.sendall(head(length=2**40))
            wait_until(lambda: connection.sendall(b" " * 2**23), seconds=20)

    served = 0
    with ThreadPoolExecutor() as pool:
        pouring = pool.submit(pour)
        while not pouring.done():
            served += lone.ok("/v1/show/score", **SHOW)["total"] == 29
    assert isinstance(pouring.exception(), ConnectionError)
    assert served >= 5


def test_a_chunked_body_is_read_whole(lone):
    chunks = iter([BODY[:9], b" " * 200_000, BODY[9:]])
    assert requests.post(f"{lone.url}/v1/show/score", data=chunks, timeout=30).json()["total"] == 29


@pytest.mark.parametrize(
    "sent", [head() + b"nonsense\r\n", head(length=len(BODY) + 1) + BODY], ids=["bad chunk", "cut short"]
)
def test_a_broken_body_gets_a_problem(lone, sent):
    with lone.connect() as connection:
        connection.sendall(sent)
        connection.shutdown(1)
        status, problem = answer(connection)
    assert (status, problem["code"]) == (400, "invalid_json")


@pytest.mark.parametrize("sent", [head(length="five"), b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n"])
def test_malformed_http_is_refused_by_gunicorn(lone, sent):
    with lone.connect() as connection:
        connection.sendall(sent)
        assert connection.recv(10) == b"HTTP/1.1 4"


@pytest.mark.slow
def test_a_caller_who_leaves_or_never_takes_its_answer_is_at_most_one_plain_line(tmp_path):
    (tmp_path / "hasty.py").write_text(
        "def post_worker_init(worker):\n"
        "    from cribbage.server import overload\n"
        "    overload.ANSWER_SECONDS = 0.1\n"
    )
    script = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n"
    with Server(flags=["-c", tmp_path / "hasty.py"]) as server:
        for sent in (script, head(length=len(BODY)) + BODY[:5], head() + b"5\r\nab", b"GET /"):
            with server.connect() as connection:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # a reset
                connection.sendall(sent)
                server.get("/health")
        with server.connect() as connection:
            connection.sendall(script * 20)  # more than the kernel will buffer
            wait_until(lambda: "timed out" in server.log)
        assert server.log.count("connection was lost") == 1
        assert "Traceback" not in server.log


def test_sigterm_finishes_the_requests_in_flight():
    with Server() as server, server.connect() as connection:
        connection.sendall(head(length=len(BODY)) + BODY[:5])
        server.ok("/v1/show/score", **SHOW)  # by now the first has been accepted too
        server.process.terminate()
        wait_until(lambda: "Handling signal: term" in server.log)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(2)
        connection.sendall(BODY[5:])
        assert answer(connection)[1]["total"] == 29
        connection.close()
        assert server.process.wait(30) == 0


def test_a_killed_worker_is_replaced_and_metrics_add_up_across_workers():
    with Server() as server:
        for _ in range(3):
            server.ok("/v1/show/score", **SHOW)
        first = server.newest_worker()
        os.kill(first, signal.SIGKILL)
        wait_until(lambda: server.newest_worker() != first)
        server.ok("/v1/show/score", **SHOW)
        server.refusal("/some/path")
        metrics = requests.get(f"{server.url}/metrics", timeout=30).text
    assert 'cribbage_requests_total{method="POST",route="/v1/show/score",status="200"} 4.0' in metrics
    assert set(re.findall('route="(.*?)"', metrics)) == {"/healthz", "/v1/show/score", "unmatched"}


def test_each_request_is_one_json_line_that_no_caller_can_forge(lone):
    before = len(lone.requests_logged())
    for request_id in ("mine-1", 'x"}\\n{"request_id": "forged"'):
        requests.get(f"{lone.url}/%0a%7B%7D?token=hunter2", headers={"X-Request-ID": request_id}, timeout=30)
    first, _ = lone.requests_logged()[before:]
    assert (first["request_id"], first["status"]) == ("mine-1", 404)
    assert not re.search("forged|hunter2", lone.log)
