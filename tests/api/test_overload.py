"""The middleware alone. tests/live has it under gunicorn."""

import socket

from werkzeug.test import Client

import cribbage
from cribbage.server.overload import ANSWER_SECONDS, PLACES, Overload


def test_a_caller_keeps_its_place_until_it_has_read_its_answer_and_has_only_so_long():
    app, calls = Overload(cribbage.create_app()), []

    def server(environ, start_response):
        environ["gunicorn.socket"] = connection
        answer = app(environ, start_response)
        calls.append(environ["cribbage.call"])
        return answer

    def batch():
        return Client(server).post("/v1/show/score-batch", json={"hands": []}).status_code

    with socket.socket() as connection:
        assert [batch() for _ in range(PLACES + 1)] == [200] * PLACES + [503]
        assert connection.gettimeout() == ANSWER_SECONDS
        assert calls[0].finish()
        assert connection.gettimeout() is None  # or it would cut a long keep-alive short
        assert [batch(), batch()] == [200, 503]
    app.thread.kill()
