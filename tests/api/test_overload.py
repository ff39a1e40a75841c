"""The middleware alone. tests/live has it under gunicorn."""

import json
import socket

import gevent
import pytest
from gunicorn.http.body import Body
from werkzeug.test import Client

import cribbage
from cribbage.server import overload
from cribbage.server.overload import ANSWER_SECONDS, LARGE_BYTES, LARGE_PLACES, PLACES, Overload

SHOW = json.dumps({"hand": "5H 5C 5S JD 5D"})
LARGE_SHOW = SHOW.ljust(LARGE_BYTES + 1)

either_framing = pytest.mark.parametrize("chunked", [False, True], ids=["declared", "chunked"])


class Worker:
    """Its callers never take their answers, so each keeps its place until the test finishes its call."""

    def __init__(self, connection):
        self.app, self.connection, self.calls = (
            Overload(cribbage.create_app(), 1000, lambda: False),
            connection,
            [],
        )

    def post(self, body, path="/v1/show/score", chunked=False):
        def serve(environ, start_response):
            environ |= {"gunicorn.socket": self.connection, "wsgi.input_terminated": True}
            environ["wsgi.input"] = Body(environ["wsgi.input"])
            if chunked:
                environ["HTTP_TRANSFER_ENCODING"] = "chunked"
            answer = self.app(environ, start_response)
            self.calls.append(environ["cribbage.call"])
            return answer

        return Client(serve).post(path, data=body)

    def batch(self):
        return self.post('{"hands": []}', "/v1/show/score-batch")

    def fill_large_places(self):
        assert {self.post(LARGE_SHOW).status_code for _ in range(LARGE_PLACES)} == {200}


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(overload, "CHUNKED_WAITING", 1)
    with socket.socket() as connection:
        worker = Worker(connection)
        yield worker
    worker.app.costly.thread.kill()
    worker.app.large.thread.kill()


def test_a_caller_keeps_its_place_until_it_has_read_its_answer_and_has_only_so_long(worker):
    assert [worker.batch().status_code for _ in range(PLACES + 1)] == [200] * PLACES + [503]
    assert worker.connection.gettimeout() == ANSWER_SECONDS
    assert worker.calls[0].finish()
    assert worker.connection.gettimeout() is None  # or it would cut a long keep-alive short
    assert [worker.batch().status_code for _ in range(2)] == [200, 503]


@either_framing
def test_a_large_body_waits_for_a_place_and_holds_up_no_other_kind_of_call(worker, chunked):
    worker.fill_large_places()
    waiting = gevent.spawn(worker.post, LARGE_SHOW, chunked=chunked)
    gevent.idle()
    assert worker.post(SHOW.ljust(LARGE_BYTES), chunked=chunked).status_code == 200
    assert worker.batch().status_code == 200
    assert not waiting.ready()
    worker.calls[0].finish()
    assert waiting.get(timeout=10).json["total"] == 29


@either_framing
def test_a_large_body_waits_only_so_long(worker, monkeypatch, chunked):
    monkeypatch.setattr(overload, "WAIT_SECONDS", 0.01)
    worker.fill_large_places()
    refused = worker.post(LARGE_SHOW, chunked=chunked)
    assert (refused.status_code, refused.json["code"], refused.headers["Retry-After"]) == (503, "busy", "1")


def test_only_so_many_chunked_bodies_wait(worker):
    worker.fill_large_places()
    waiting = gevent.spawn(worker.post, LARGE_SHOW, chunked=True)
    gevent.idle()
    assert worker.post(LARGE_SHOW, chunked=True).json["code"] == "busy"
    worker.calls[0].finish()
    assert waiting.get(timeout=10).status_code == 200


def test_a_body_over_the_limit_is_refused_without_waiting_for_a_place(worker):
    worker.fill_large_places()
    assert worker.post(SHOW.ljust(256 * 1024 + 1)).json["code"] == "too_large"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_ordinary_games_token_is_not_large(api, players):
    game = api.ok(
        "/v1/games", seats=["human"] + ["easy"] * (players - 1), counting="manual", seed="a", sealed=True
    )
    token = api.play_out(game, game["seat_keys"])["token"]
    assert len(token) < LARGE_BYTES / 2
