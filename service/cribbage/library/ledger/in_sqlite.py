"""A ledger in a SQLite file, which one machine's workers and containers share.

It has no write-ahead log, so no lock is held between uses, and no outside reader can make a log grow. Each
use first looks whether the file was deleted or set aside. A connection for each use would be simpler, but
makes a move cost a third more.
"""

import logging
import sqlite3
import time
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

MOST_PAGES = 6_000  # of 4 KiB
_PATIENCE_SECONDS, _PAUSE_SECONDS = 2, 0.005

# Waiting for the disk would hold up a worker. After a power cut, the worst is a ledger that is lost.
_SET_UP = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, moves TEXT NOT NULL, moved_at REAL NOT NULL);
CREATE INDEX IF NOT EXISTS by_idleness ON games (moved_at);
"""
_READ = "SELECT id, moves FROM games WHERE id IN ({places}) AND +moved_at > ?"
_REPLACE = """
INSERT INTO games VALUES (:id, :now, :time)
ON CONFLICT (id) DO UPDATE SET moves = :now, moved_at = :time WHERE moves = :was OR moved_at <= :expired
"""
_FORGET_EXPIRED = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE moved_at <= ? LIMIT 10)"
_FORGET_IDLEST = "DELETE FROM games WHERE id IN (SELECT id FROM games ORDER BY moved_at LIMIT 50)"

# Any other failure is the fault of what the file holds.
_NOT_DAMAGE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}

T = TypeVar("T")


class _OpenFile:
    def __init__(self, path: Path, inode: int) -> None:
        # SQLite's own wait for a lock would stall every call in a gevent worker, so it is given no time.
        self.database = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        self.inode = inode
        weakref.finalize(self, self.database.close)
        self.database.executescript(_SET_UP)
        with suppress(sqlite3.OperationalError):  # a file that has a log keeps it while others have it open
            self.database.executescript("PRAGMA journal_mode = TRUNCATE")


class SqliteStore:
    failures: tuple[type[Exception], ...] = (sqlite3.Error, OSError, UnicodeDecodeError)

    def __init__(self, path: str, kept_seconds: int) -> None:
        self._path, self._kept_seconds = Path(path).resolve(), kept_seconds
        self._open: _OpenFile | None = None

    def read(self, game_ids: Sequence[str]) -> list[str]:
        query = _READ.format(places=", ".join("?" * len(game_ids)))
        values = [*game_ids, time.time() - self._kept_seconds]
        found = self._use(lambda database: dict(database.execute(query, values).fetchall()))
        return [str(found.get(game_id, "")) for game_id in game_ids]

    def replace(self, game_id: str, was: str, now: str) -> bool:
        expired = time.time() - self._kept_seconds
        values = {"id": game_id, "was": was, "now": now, "time": time.time(), "expired": expired}

        def write(database: sqlite3.Connection) -> bool:
            if not was:  # each new game clears away more than its own room
                database.execute(_FORGET_EXPIRED, [expired])
            while _is_full(database):
                if not database.execute(_FORGET_IDLEST).rowcount:
                    break
            return database.execute(_REPLACE, values).rowcount > 0

        return self._use(write)

    def check(self) -> None:
        try:
            self._use(_check)
        except sqlite3.Error as failure:
            if _code_of(failure) != sqlite3.SQLITE_BUSY:  # whoever holds it will let go
                raise
        finally:
            self._open = None

    def _use(self, action: Callable[[sqlite3.Connection], T]) -> T:
        deadline, is_new = time.monotonic() + _PATIENCE_SECONDS, False
        while True:
            inode = self._find_or_make()
            try:
                if self._open is None or self._open.inode != inode:
                    self._open = _OpenFile(self._path, inode)
                return action(self._open.database)
            except (sqlite3.Error, UnicodeDecodeError) as failure:
                if _code_of(failure) == sqlite3.SQLITE_BUSY and time.monotonic() < deadline:
                    time.sleep(_PAUSE_SECONDS)
                    continue
                self._open = None
                if is_new or _code_of(failure) in _NOT_DAMAGE:
                    raise
                self._set_aside(inode, failure)
                is_new = True

    def _find_or_make(self) -> int:
        if not self._path.exists():
            # The moves include every seat's throws, so the file is private.
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
        return self._path.stat().st_ino

    def _set_aside(self, inode: int, failure: Exception) -> None:
        """A damaged ledger is a lost one, which loses no game."""
        aside = self._path.with_name(f"{self._path.name}.damaged")
        with suppress(FileNotFoundError):
            if self._path.is_file() and self._path.stat().st_ino == inode:  # or another worker was first
                self._path.replace(aside)
                logging.getLogger(__name__).error(
                    "The ledger was damaged (%s). It is now %s, and a new one has begun.", failure, aside
                )


def _check(database: sqlite3.Connection) -> None:
    ((verdict,),) = database.execute("PRAGMA quick_check(1)")
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)
    database.execute(_FORGET_EXPIRED, [0])  # it forgets nothing, but fails if the file cannot be written


def _is_full(database: sqlite3.Connection) -> bool:
    """SQLite's own max_page_count would not do: deleting can take a page, so a full file could stay full."""
    ((pages,),) = database.execute("PRAGMA page_count")
    if pages < MOST_PAGES:
        return False
    ((free,),) = database.execute("PRAGMA freelist_count")
    return bool(pages - free >= MOST_PAGES)


def _code_of(failure: Exception) -> int:
    """SQLite's primary code, or 0 for a failure that Python found."""
    return int(getattr(failure, "sqlite_errorcode", 0)) & 0xFF
