"""A caller's socket, as the worker hands it to gunicorn."""

import contextlib
import errno
import socket
import ssl
import time
from typing import Any

import gevent
from gevent.lock import Semaphore

from cribbage.api.http.body import BODY_SECONDS
from cribbage.api.http.turns import Caller, give_way

_LARGEST_READ = 64 * 1024  # a request that needs more than one is an upload
_TURN_SECONDS = 0.002
_LINGER_BYTES, _LINGER_SECONDS = 16 * 1024 * 1024, 2
_FIRST_BYTE = b"H"  # of every answer

_uploading = Semaphore()


def _wait_behind_other_uploads() -> None:
    """All uploads share one turn in each round, or a hundred of them would make every round a long one."""
    give_way()  # or the last to hold the turn would take it again
    with _uploading:
        give_way()


class Connection(Caller):
    def __init__(self, client: socket.socket, answer_seconds: float = 60) -> None:
        self._client = client
        self._answer_seconds = answer_seconds
        self._unsent: list[bytes] = []
        self._received = 0  # bytes, since the last answer
        self._turn_ends = 0.0
        self._sent_ahead = b""
        self._gone = False
        self._kept = contextlib.ExitStack()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def recv(self, size: int) -> bytes:
        """gevent switches only when a read has to wait, so a fast sender would stop all else, timers too."""
        if self._received >= _LARGEST_READ and time.monotonic() > self._turn_ends:
            _wait_behind_other_uploads()
            self._turn_ends = time.monotonic() + _TURN_SECONDS
        data = self._client.recv(min(size, _LARGEST_READ))
        self._received += len(data)
        return data

    def sendall(self, data: bytes) -> None:
        """Hold the answer until it is whole.

        gunicorn sends the head, then the body. If the replica dies between the two, a proxy has already
        passed the head on, and can no longer retry elsewhere.
        """
        self._unsent.append(data)

    def keep_until_answered(self, held: contextlib.ExitStack) -> None:
        self._kept.enter_context(held)

    def flush(self) -> None:
        with self._kept:
            if self._unsent:
                self._send_answer()

    def _send_answer(self) -> None:
        answer = b"".join(self._unsent).removeprefix(self._sent_ahead)
        self._unsent, self._sent_ahead = [], b""
        self._received = 0
        self._client.settimeout(self._answer_seconds)
        try:
            self._client.sendall(answer)
        except TimeoutError:
            # gunicorn drops a broken pipe quietly, where a timeout would log a stack trace.
            raise BrokenPipeError(errno.EPIPE, "The caller has stopped reading.") from None

    def has_gone(self) -> bool:
        """A caller who has only finished sending looks like one who has left, until we send it something.

        So it is sent the answer's first byte, and if that brings a reset, the next look will find it.
        """
        if self._gone or isinstance(self._client, ssl.SSLSocket):
            return self._gone
        timeout = self._client.gettimeout()
        self._client.setblocking(False)
        try:
            if not self._client.recv(1, socket.MSG_PEEK) and not self._sent_ahead:
                self._client.send(_FIRST_BYTE)
                self._sent_ahead = _FIRST_BYTE
            self._gone = bool(self._client.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR))
        except BlockingIOError:
            pass
        except OSError:
            self._gone = True
        finally:
            self._client.settimeout(timeout)
        return self._gone

    def close(self) -> None:
        """Closing on unread input resets the connection, and the caller loses the refusal just sent.

        gunicorn's `close_graceful` would drop that input without giving way to anyone.
        """
        with contextlib.closing(self._client), contextlib.suppress(OSError):
            self.flush()
            self._client.shutdown(socket.SHUT_WR)
            self._client.settimeout(_LINGER_SECONDS)
            dropped = 0
            with gevent.Timeout(BODY_SECONDS, TimeoutError):
                while dropped < _LINGER_BYTES and (size := len(self.recv(_LARGEST_READ))):
                    dropped += size
