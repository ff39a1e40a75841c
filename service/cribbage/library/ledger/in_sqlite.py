"""A ledger in a SQLite file, which one machine's workers share."""

import sqlite3
import time
import weakref
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

# With the write-ahead log, which stays near 4 MB, this keeps the ledger under 32 MB.
MOST_PAGES = 6_000
_PAGE_BYTES = 4096
_PATIENCE_SECONDS = 2

_SET_UP = """
PRAGMA page_size = {page_bytes};
PRAGMA max_page_count = {most_pages};
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, moves TEXT NOT NULL, moved_at REAL NOT NULL);
CREATE INDEX IF NOT EXISTS by_idleness ON games (moved_at);
"""
_READ = "SELECT moves FROM games WHERE id = ? AND moved_at > ?"
_REPLACE = """
INSERT INTO games VALUES (:id, :now, :time)
ON CONFLICT (id) DO UPDATE SET moves = :now, moved_at = :time WHERE moves = :was OR moved_at <= :expired
"""
_FORGET_EXPIRED = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE moved_at <= ? LIMIT 10)"
_FORGET_IDLEST = "DELETE FROM games WHERE id IN (SELECT id FROM games ORDER BY moved_at LIMIT 50)"


class SqliteStore:
    failures: tuple[type[Exception], ...] = (sqlite3.Error, OSError)

    def __init__(self, path: str, kept_seconds: int) -> None:
        self._path, self._kept_seconds = Path(path).absolute(), kept_seconds

    @cached_property
    def _database(self) -> sqlite3.Connection:
        # The moves include every seat's throws, so the file is private.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path.touch(mode=0o600)
        database = sqlite3.connect(
            self._path, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        with ExitStack() as on_failure:
            on_failure.callback(database.close)
            database.executescript(_SET_UP.format(page_bytes=_PAGE_BYTES, most_pages=MOST_PAGES))
            weakref.finalize(self, on_failure.pop_all().close)
        return database

    def read(self, game_id: str) -> str:
        rows = self._database.execute(_READ, [game_id, time.time() - self._kept_seconds]).fetchall()
        return str(rows[0][0]) if rows else ""

    def replace(self, game_id: str, was: str, now: str) -> bool:
        expired = time.time() - self._kept_seconds
        values = {"id": game_id, "was": was, "now": now, "time": time.time(), "expired": expired}
        if not was:  # each new game clears away more than its own room
            self._database.execute(_FORGET_EXPIRED, [expired])
        while True:
            try:
                return self._database.execute(_REPLACE, values).rowcount > 0
            except sqlite3.OperationalError as failure:
                if not (self._is_at_its_limit(failure) and self._database.execute(_FORGET_IDLEST).rowcount):
                    raise

    def _is_at_its_limit(self, failure: sqlite3.Error) -> bool:
        """A full disk has the same code, and is no reason to forget games."""
        if failure.sqlite_errorcode != sqlite3.SQLITE_FULL:
            return False
        ((pages,),) = self._database.execute("PRAGMA page_count")
        return bool(pages > 0.9 * MOST_PAGES)
