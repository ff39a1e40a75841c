"""WSGI middleware for gunicorn's gevent worker, so that no caller holds up the rest."""

import contextvars
import time
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors
from werkzeug.exceptions import RequestTimeout

PLACES = 9  # for costly calls: one at work, and the rest waiting, or being read or answered
BODY_SECONDS = 10
ANSWER_SECONDS = 60

_DROP_BYTES, _MOST_DROPS = 256 * 1024, 64


class Overload:
    def __init__(self, app: WSGIApplication) -> None:
        self.app = app
        self.places = Semaphore(PLACES)
        self.thread = ThreadPool(1)  # just one, since a body takes many times its size once it is parsed
        self.dropping = Semaphore()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        call = Call(self, environ["wsgi.input"], environ["gunicorn.socket"])
        environ["cribbage.call"] = environ["wsgi.input"] = call
        answer = self.app(environ, start_response)
        environ["gunicorn.socket"].settimeout(ANSWER_SECONDS)
        return answer


class Call:
    """One request: its body, which has a deadline, and its place if it is costly."""

    def __init__(self, worker: Overload, body: Any, socket: Any) -> None:
        self._worker, self._body, self._socket = worker, body, socket
        self._deadline = time.monotonic() + BODY_SECONDS
        self._has_place = False

    def read(self, size: int = -1) -> bytes:
        with gevent.Timeout(max(self._deadline - time.monotonic(), 0), _Stalled):
            data: bytes = self._body.read(size)
            return data

    def take_place(self) -> bool:
        """It is held until the answer has been sent, as the answer takes memory too."""
        self._has_place = self._worker.places.acquire(blocking=False)
        return self._has_place

    def run(self, work: Callable[[bytes], bytes], body: bytes) -> bytes:
        """Do long work in the thread, with Flask's context, while the worker attends to other calls."""
        quietly = wrap_errors(Exception, contextvars.copy_context().run)  # or gevent would print each refusal
        outcome: bytes | Exception = self._worker.thread.apply(quietly, (work, body))
        if isinstance(outcome, bytes):
            return outcome
        try:
            raise outcome
        finally:
            del outcome  # it would be in a cycle with this frame

    def finish(self) -> bool:
        """For after the answer. It says whether the connection can take another request."""
        if self._has_place:
            self._worker.places.release()
        self._socket.settimeout(None)
        _give_way()  # or a caller whose next request is always ready would starve the rest
        return self._drop_rest_of_body()

    def _drop_rest_of_body(self) -> bool:
        """Closing on unread input would lose the refusal just sent, and gunicorn drops it without a pause."""
        for _ in range(_MOST_DROPS):
            try:
                if not self.read(_DROP_BYTES):
                    return True
            except Exception:  # late, cut short or malformed
                break
            with self._worker.dropping:  # one a round, however many have been refused
                _give_way()
        return False


class _Stalled(RequestTimeout):
    description = f"The body did not arrive in {BODY_SECONDS} seconds."


def _give_way() -> None:
    """gevent's sleep(0) would not look at other callers' sockets. A timer does."""
    gevent.sleep(1e-9)
