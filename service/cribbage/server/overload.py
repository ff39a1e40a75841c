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
from werkzeug.exceptions import RequestTimeout
from werkzeug.wsgi import get_content_length

PLACES = 9  # for costly calls: one at work, and the rest waiting, or being read or answered
BODY_SECONDS = 10
ANSWER_SECONDS = 60

_TURN_SECONDS = 0.01
_DROP_BYTES, _MOST_DROPS = 64 * 1024, 256


class Overload:
    def __init__(self, app: WSGIApplication) -> None:
        self.app = app
        self.places = Semaphore(PLACES)
        self.thread = ThreadPool(1)
        self.turn = Semaphore()  # one costly call at a time, since a parsed body takes many times its size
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
    """One request: its body, which has a deadline, and its place if it is costly."""

    def __init__(self, worker: Overload, environ: WSGIEnvironment) -> None:
        self._worker, self._body, self._socket = worker, environ["wsgi.input"], environ["gunicorn.socket"]
        length = get_content_length(environ) or 0
        self._is_large = length > _DROP_BYTES or "HTTP_TRANSFER_ENCODING" in environ
        self._deadline = time.monotonic() + BODY_SECONDS
        self._has_place = self._is_read = False

    def read(self, size: int = -1) -> bytes:
        with gevent.Timeout(max(self._deadline - time.monotonic(), 0), _Stalled):
            data: bytes = self._body.read(size)
        self._is_read = size < 0
        return data

    def __getattr__(self, name: str) -> Any:
        """The rest of `wsgi.input`, for other middleware."""
        return getattr(self._body, name)

    def take_place(self) -> bool:
        """It is held until the answer has been sent, as the answer takes memory too."""
        self._has_place = self._worker.places.acquire(blocking=False)
        return self._has_place

    def run(self, work: Callable[[bytes], bytes], body: bytes) -> bytes:
        """Do long work in the thread, with Flask's context, while the worker attends to other calls."""
        context, failures = contextvars.copy_context(), []

        def attempt() -> bytes:
            try:
                return context.run(work, body)
            except Exception as failure:  # gevent would print it, and keep it with all that its frames hold
                failures.append(failure)
                return b""

        with self._worker.turn:
            answer: bytes = self._worker.thread.apply(attempt)
        if failures:
            raise failures.pop()
        return answer

    def finish(self) -> bool:
        """For after the answer. It says whether the connection can take another request."""
        if self._has_place:
            self._worker.places.release()
        self._socket.settimeout(None)
        self._worker.share()
        return self._is_read or self._drop_rest_of_body()

    def _drop_rest_of_body(self) -> bool:
        """Closing on unread input would lose the refusal just sent, and gunicorn drops it without a pause."""
        queue = self._worker.dropping if self._is_large else nullcontext()
        with queue, suppress(Exception):  # it may be late, cut short or malformed
            for _ in range(_MOST_DROPS):
                if not self.read(_DROP_BYTES):
                    return True
                _give_way()
        return False


class _Stalled(RequestTimeout):
    description = f"The body did not arrive in {BODY_SECONDS} seconds."


def _give_way() -> None:
    """gevent's sleep(0) would not look at other callers' sockets. A timer does."""
    gevent.sleep(1e-9)
