import contextlib
import socket

import pytest

from cribbage.api.http.connection import Connection
from cribbage.api.http.turns import PLACES, Caller
from tests.client import Api


def test_an_answer_is_held_until_it_is_whole():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        connection = Connection(ours)
        connection.sendall(b"head")
        with pytest.raises(BlockingIOError):
            theirs.recv(99, socket.MSG_DONTWAIT)
        connection.sendall(b"body")
        connection.flush()
        assert theirs.recv(99) == b"headbody"


def test_a_caller_who_never_reads_is_given_up():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        connection = Connection(ours, answer_seconds=0.01)
        connection.sendall(b" " * 2**24)
        with pytest.raises(BrokenPipeError):
            connection.flush()


@pytest.mark.parametrize("size", [1, 2**24], ids=["sent", "given up"])
def test_what_is_kept_for_an_answer_is_let_go_only_after_it(size):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        connection, held, let_go = Connection(ours, answer_seconds=0.01), contextlib.ExitStack(), []
        held.callback(lambda: let_go.append(theirs.recv(1, socket.MSG_DONTWAIT)))
        connection.keep_until_answered(held)
        connection.sendall(b"H" * size)
        assert not let_go
        with contextlib.suppress(BrokenPipeError):
            connection.flush()
        assert let_go == [b"H"]


def test_callers_who_have_yet_to_read_their_answers_keep_their_places():
    class SlowReader(Caller):
        def keep_until_answered(self, held):
            unread.append(held)

    def batch():
        environ = {"gunicorn.socket": SlowReader()}
        return api.http.post("/v1/show/score-batch", json={"hands": []}, environ_base=environ).status_code

    api, unread = Api(), []
    assert [batch() for _ in range(PLACES + 1)] == [200] * PLACES + [503]
    unread.pop().close()
    assert batch() == 200
