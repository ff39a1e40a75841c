"""The one thing that is remembered: the furthest moves of each sealed game, so that none can be rewound."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Protocol, TypeVar
from urllib.parse import urlsplit

from cribbage.rules.errors import Refusal

KEPT_SECONDS = 30 * 24 * 60 * 60  # after a game's last move

_SLOW_SECONDS, _STALLED_SECONDS = 1, 5
_REDIS = ("redis://", "rediss://")

T = TypeVar("T")


class Store(Protocol):
    """A text for each game, which is empty for one that is not known."""

    failures: tuple[type[Exception], ...]

    def read(self, game_ids: Sequence[str]) -> list[str]: ...

    def replace(self, game_id: str, was: str, now: str) -> bool: ...

    def check(self) -> None: ...


class Unreachable(Refusal):
    pass


class Ledger:
    """`address` is Redis's, or the path of a SQLite file. Each method raises Unreachable."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._store_for = lru_cache(maxsize=16)(self._open)
        self._stalled_until = 0.0

    @property
    def is_stalled(self) -> bool:
        """Whether it has just kept a call waiting in vain, and has answered none since."""
        return time.monotonic() < self._stalled_until

    def read(self, game_id: str) -> list[str]:
        return self.read_many([game_id])[0]

    def read_many(self, game_ids: Sequence[str]) -> list[list[str]]:
        return [text.split(",") if text else [] for text in self._use(lambda store: store.read(game_ids))]

    def replace(self, game_id: str, was: Sequence[str], now: Sequence[str]) -> bool:
        """All at once, and only if the game's moves are still as they were, or have been forgotten."""
        return self._use(lambda store: store.replace(game_id, ",".join(was), ",".join(now)))

    def fault(self) -> str | None:
        """Why it cannot be used now. No connection is left open, so the process may then fork."""
        store = self._open(0)
        try:
            store.check()
        except store.failures as failure:
            return str(failure)
        return None

    def _use(self, action: Callable[[Store], T]) -> T:
        store, began = self._store_for(threading.get_native_id()), time.monotonic()
        try:
            result = action(store)
        except store.failures as failure:
            if time.monotonic() > began + _SLOW_SECONDS:
                self._stalled_until = time.monotonic() + _STALLED_SECONDS
            logging.getLogger(__name__).warning(
                "The ledger in %s failed: %s", describe(self._address), failure
            )
        else:
            self._stalled_until = 0.0
            return result
        raise Unreachable("unavailable", "Sealed moves cannot be recorded just now. Try again shortly.")

    def _open(self, _thread: int) -> Store:
        """One for each system thread, since a connection may not pass between them."""
        if is_redis(self._address):
            from cribbage.library.ledger.in_redis import RedisStore

            return RedisStore(self._address, KEPT_SECONDS)
        from cribbage.library.ledger.in_sqlite import SqliteStore

        return SqliteStore(self._address, KEPT_SECONDS)


def is_redis(address: str) -> bool:
    return address.startswith(_REDIS)


def describe(address: str) -> str:
    """Without a password, which may be in the query too."""
    if not is_redis(address):
        return f"SQLite at {address}"
    url = urlsplit(address)
    return f"Redis at {url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"
