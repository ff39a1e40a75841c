import socket

import pytest

from cribbage.api.http.connection import Connection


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
