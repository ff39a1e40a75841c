"""Sharing one worker between its callers: long work gives way, and only so much of it is let in."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import gevent

from cribbage.api.http.problems import Refusal
from cribbage.games.steps import Steps, finish

T = TypeVar("T")

PLACES = 12  # for costly calls: one at work, and the rest waiting

BUSY = Refusal("busy", "Too many batches, reviews and summaries are waiting. Try again shortly.")

_SHORTEST_PAUSE = 0.002  # seconds


class CallerGone(Exception):
    pass


class CostlyCalls:
    """They are served one at a time, since a body takes many times its own size once it is parsed."""

    def __init__(self) -> None:
        self._places = threading.Semaphore(PLACES)
        self.turn = threading.Lock()

    @contextlib.contextmanager
    def place(self) -> Iterator[None]:
        """Raises Refusal if none is free."""
        if not self._places.acquire(blocking=False):
            raise Refusal(BUSY.code, BUSY.detail)
        try:
            yield
        finally:
            self._places.release()


def give_way() -> None:
    """Let other connections be served. gevent's sleep(0) would not look at their sockets; a timer does."""
    time.sleep(1e-9)


def finish_fairly(work: Steps[T], has_gone: Callable[[], bool]) -> T:
    """Between steps, everyone else goes first, for up to as long as the step took. Raises CallerGone."""
    resumed = time.perf_counter()

    def pause() -> None:
        nonlocal resumed
        longest = max(time.perf_counter() - resumed, _SHORTEST_PAUSE)
        with contextlib.suppress(TimeoutError), gevent.Timeout(longest, TimeoutError):
            gevent.idle()
        if has_gone():
            raise CallerGone
        resumed = time.perf_counter()

    return finish(work, pause)
