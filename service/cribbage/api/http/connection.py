"""A caller's socket, as the worker hands it to gunicorn."""

import contextlib
import errno
import socket
from typing import Any

from gunicorn import util

from cribbage.api.http.operation import give_way

_BYTES_A_TURN = 64 * 1024
_LINGER_BYTES = 16 * 1024 * 1024


class Connection:
    def __init__(self, client: socket.socket, answer_seconds: float = 60) -> None:
        self._client = client
        self._answer_seconds = answer_seconds
        self._unsent: list[bytes] = []
        self._read_this_turn = 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def recv(self, size: int) -> bytes:
        """gevent switches only when a read has to wait, so a fast sender would stop all else, timers too."""
        if self._read_this_turn >= _BYTES_A_TURN:
            self._read_this_turn = 0
            give_way()
        data = self._client.recv(size)
        self._read_this_turn += len(data)
        return data

    def sendall(self, data: bytes) -> None:
        """Hold the answer until it is whole.

        gunicorn sends the head, then the body. If the replica dies between the two, a proxy has already
        passed the head on, and can no longer retry elsewhere.
        """
        self._unsent.append(data)

    def flush(self) -> None:
        if not self._unsent:
            return
        answer, self._unsent = b"".join(self._unsent), []
        self._client.settimeout(self._answer_seconds)
        try:
            self._client.sendall(answer)
        except TimeoutError:
            # gunicorn drops a broken pipe quietly, where a timeout would log a stack trace.
            raise BrokenPipeError(errno.EPIPE, "The caller has stopped reading.") from None

    def close(self) -> None:
        """Closing on unread input resets the connection, and the caller loses the refusal just sent."""
        with contextlib.suppress(OSError):
            self.flush()
        util.close_graceful(self._client, max_drain=_LINGER_BYTES)
