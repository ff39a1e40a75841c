"""WSGI middleware for gunicorn's gevent worker, so that no caller holds up the rest."""

import contextvars
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool
from werkzeug.exceptions import RequestTimeout, ServiceUnavailable
from werkzeug.wsgi import get_content_length

PLACES = 9  # for costly calls: one at work, and the rest waiting, or being read or answered
LARGE_PLACES = 32  # the same, for other calls with large bodies
LARGE_BYTES = 8 * 1024  # an ordinary game's state or token is 2 to 6 KiB
CHUNKED_WAITING = 64
WAIT_SECONDS = 30
BODY_SECONDS = 10
ANSWER_SECONDS = 60

_SHARE_THAT_MAY_WAIT = 0.75  # of the connections, so that the moves that they wait for can get in
_TURN_SECONDS = 0.01
_DROP_BYTES, _MOST_DROPS = 64 * 1024, 256


class Lane:
    """Places for the calls of one kind, and a thread in which they take turns."""

    def __init__(self, places: int) -> None:
        self.places = Semaphore(places)
        self.thread = ThreadPool(1)
        self._turn = Semaphore()  # one at a time, since a parsed body takes many times its size

    def run(self, work: Callable[[bytes], bytes], body: bytes) -> bytes:
        """Do long work in the thread, with Flask's context, while the worker attends to other calls."""
        context, failures = contextvars.copy_context(), []

        def attempt() -> bytes:
            try:
                return context.run(work, body)
            except Exception as failure:  # gevent would print it, and keep it with all that its frames hold
                failures.append(failure)
                return b""

        with self._turn:
            answer: bytes = self.thread.apply(attempt)
        if failures:
            raise failures.pop()
        return answer


class Overload:
    def __init__(self, app: WSGIApplication, connections: int, is_stopping: Callable[[], bool]) -> None:
        self.app, self.is_stopping = app, is_stopping
        self.waiting = Semaphore(int(_SHARE_THAT_MAY_WAIT * connections))
        self.costly = Lane(PLACES)
        self.large = Lane(LARGE_PLACES)  # apart, so that a move in a long game never waits for a batch
        self.partly_read = Semaphore(CHUNKED_WAITING)
        self.dropping = Semaphore(4)  # large refused bodies, of which gunicorn buffers a mebibyte each
        self._gave_way = 0.0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        call = Call(self, environ)
        environ["cribbage.call"] = environ["wsgi.input"] = call
        answer = self.app(environ, start_response)
        environ["gunicorn.socket"].settimeout(ANSWER_SECONDS)
        return answer

    def share(self) -> None:
        """Without this, a caller whose next request is always ready would starve the rest."""
        if time.monotonic() > self._gave_way + _TURN_SECONDS:
            _give_way()
            self._gave_way = time.monotonic()


class Call:
    """One request: its body, which has a deadline, and its place if it is costly or its body is large."""

    def __init__(self, worker: Overload, environ: WSGIEnvironment) -> None:
        self._worker, self._body, self._socket = worker, environ["wsgi.input"], environ["gunicorn.socket"]
        self._declared = get_content_length(environ) or 0
        self._is_chunked = "HTTP_TRANSFER_ENCODING" in environ
        self._received = 0
        self._deadline = time.monotonic() + BODY_SECONDS
        self._lane: Lane | None = None
        self._is_read = self._is_turned_away = False

    def read(self, size: int = -1) -> bytes:
        """Raises ServiceUnavailable if the body is large, and no place comes free for it."""
        if self._lane is None:
            if max(self._declared, self._received) > LARGE_BYTES:
                self._wait_for_place()
            elif self._is_chunked:
                size = min(size, LARGE_BYTES + 1)  # just enough to tell whether it is large
        data = self._read_in_time(size)
        self._received += len(data)
        self._is_read = size < 0 or len(data) < size
        return data

    def __getattr__(self, name: str) -> Any:
        """The rest of `wsgi.input`, for other middleware."""
        return getattr(self._body, name)

    def take_place(self) -> bool:
        """For a costly call, which is refused at once if there is none."""
        self._leave_place()  # an extension may have read a large body already
        if self._worker.costly.places.acquire(blocking=False):
            self._lane = self._worker.costly
        return self._lane is not None

    def run(self, work: Callable[[bytes], bytes], body: bytes) -> bytes:
        return self._lane.run(work, body) if self._lane else work(body)

    def wait(self, for_news: Callable[[Callable[[], bool]], bool]) -> bool:
        """For a call that waits for a game to move. A worker that is full or stopping does not let it."""
        if self._worker.waiting.locked():
            return False
        self._leave_place()
        with self._worker.waiting:
            return for_news(self._worker.is_stopping)

    def finish(self) -> bool:
        """For after the answer, which takes memory too. It says whether the connection can be used again."""
        self._leave_place()
        self._socket.settimeout(None)
        if self._is_turned_away and self._worker.dropping.locked():
            return False
        self._worker.share()
        return self._is_read or self._drop_rest_of_body()

    def _wait_for_place(self) -> None:
        """A body waits unread, unless it is chunked. gunicorn then holds part of it, so fewer may wait."""
        if self._is_chunked and self._worker.partly_read.locked():
            self._is_turned_away = True
            raise _Crowded
        with self._worker.partly_read if self._is_chunked else nullcontext():
            began = time.monotonic()
            has_place = self._worker.large.places.acquire(timeout=WAIT_SECONDS)
            self._deadline += time.monotonic() - began
        if not has_place:
            raise _Crowded
        self._lane = self._worker.large

    def _leave_place(self) -> None:
        if self._lane:
            self._lane.places.release()
            self._lane = None

    def _read_in_time(self, size: int) -> bytes:
        with gevent.Timeout(max(self._deadline - time.monotonic(), 0), _Stalled):
            data: bytes = self._body.read(size)
        return data

    def _drop_rest_of_body(self) -> bool:
        """Closing on unread input would lose the refusal just sent, and gunicorn drops it without a pause."""
        may_be_long = self._declared > _DROP_BYTES or self._is_chunked
        queue = self._worker.dropping if may_be_long else nullcontext()
        with queue, suppress(Exception):  # it may be late, cut short or malformed
            for _ in range(_MOST_DROPS):
                if not self._read_in_time(_DROP_BYTES):
                    return True
                _give_way()
        return False


class _Stalled(RequestTimeout):
    description = f"The body did not arrive in {BODY_SECONDS} seconds."


class _Crowded(ServiceUnavailable):
    description = "Too many large requests are waiting. Try again shortly."


def _give_way() -> None:
    """gevent's sleep(0) would not look at other callers' sockets. A timer does."""
    gevent.sleep(1e-9)
