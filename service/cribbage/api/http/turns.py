"""Sharing one worker between its callers: long work gives way, and only so much of it is let in."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator

import gevent

from cribbage.api.http.problems import Refusal

PLACES = 9  # for costly calls: one at work, and the rest waiting, or being read or answered

BUSY = Refusal("busy", "Too many batches, reviews and summaries are waiting. Try again shortly.")

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.002, 0.1  # seconds


class CallerGone(Exception):
    pass


class Caller:
    """Whoever waits for an answer. Only our own worker knows more of them than this."""

    def has_gone(self) -> bool:
        return False

    def keep_until_answered(self, held: contextlib.ExitStack) -> None:
        held.close()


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


def fair_pause(caller: Caller) -> Callable[[], None]:
    """To call between steps: everyone else goes first, for up to as long as the step took.

    It raises CallerGone when there is no more need to go on.
    """
    resumed = time.perf_counter()

    def pause() -> None:
        nonlocal resumed
        longest = min(max(time.perf_counter() - resumed, _SHORTEST_PAUSE), _LONGEST_PAUSE)
        with contextlib.suppress(TimeoutError), gevent.Timeout(longest, TimeoutError):
            gevent.idle()
        if caller.has_gone():
            raise CallerGone
        resumed = time.perf_counter()

    return pause
