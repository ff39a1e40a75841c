"""Waiting for sealed games to move. However many calls wait, the ledger is asked once for them all."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from cribbage.library.ledger import Ledger, Unreachable

LONGEST_WAIT = 15  # seconds: well within any proxy's patience, and within the time that a restart allows

_LOOK_SECONDS = 0.2


@dataclass(eq=False)
class Watch:
    """A call's wish to wait until the ledger has other moves for its game."""

    game_id: str
    moves: list[str]
    seconds: int
    has_news: bool = False
    has_failed: bool = False


class Watcher:
    """It has no thread of its own. Whichever call finds that a look is due takes it."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._watches: set[Watch] = set()
        self._looked_at = 0.0

    def wait(self, watch: Watch, began: float, must_stop: Callable[[], bool]) -> bool:
        """Whether there is news. `began` is when the call did, by `time.monotonic`."""
        self._watches.add(watch)
        try:
            while not (watch.has_news or watch.has_failed or must_stop()):
                time_left = began + watch.seconds - time.monotonic()
                if time_left <= 0:
                    break
                time.sleep(min(_LOOK_SECONDS, time_left))
                if time.monotonic() >= self._looked_at + _LOOK_SECONDS:
                    self._look()
        finally:
            self._watches.remove(watch)
        return watch.has_news

    def _look(self) -> None:
        self._looked_at, watches = time.monotonic(), list(self._watches)
        try:
            noted = self._ledger.read_many([watch.game_id for watch in watches])
        except Unreachable:
            for watch in watches:
                watch.has_failed = True
        else:
            for watch, moves in zip(watches, noted, strict=True):
                watch.has_news |= moves != watch.moves
