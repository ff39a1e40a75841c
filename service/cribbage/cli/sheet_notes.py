"""What standard error says of how a sheet was read."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from cribbage.cli.sheet_lines import Row
from cribbage.cli.sheet_tables import SheetTable
from cribbage.rules.wording import counted, listed, quote

_MOST_QUOTED = 12
_STRAY_QUOTE = "A quote does not enclose a whole cell, so the row's quotes were kept as text."


class Notes:
    def __init__(self, titles: list[str]) -> None:
        self.rows = 0
        self.failed = 0
        self.of_layout: dict[str, None] = {}  # a set that keeps its order
        self._titles = titles
        self._first_lines: dict[str, int] = {}
        self._guesses: Counter[str] = Counter()

    def add_table(self, table: SheetTable) -> None:
        self._first_lines.setdefault(_columns_read(table), table.line)

    def add_row(self, row: Row, result: Mapping[str, Any]) -> None:
        self.rows += 1
        if result.get("error"):
            self.failed += 1
        if row.has_stray_quote:
            self._guesses[_STRAY_QUOTE] += 1
        for guess in result.get("assumptions", ()):
            self._guesses[guess.detail] += 1

    def __iter__(self) -> Iterator[str]:
        if self._titles:
            yield f"Left out {counted(len(self._titles), 'line')} above the header: {_quoted(self._titles)}."
        for reading, line in self._first_lines.items():
            yield f"From line {line}, read {reading}" if len(self._first_lines) > 1 else f"Read {reading}"
        yield from self.of_layout
        for guess, number in self._guesses.items():
            yield f"In {counted(number, 'row')}: {guess}"
        if self.failed:
            yield f"{self.failed:,} of {counted(self.rows, 'row')} failed. See the column error."


def _columns_read(table: SheetTable) -> str:
    read, unread = [], dict(enumerate(table.header))
    for field, places in table.places.items():
        read.append(f"{' + '.join(quote(unread.pop(place)) for place in places)} as {field}")
    others = [name for name in unread.values() if name.strip()]
    found = listed(read) if read else "no column"
    return f"{found}. Not read: {_quoted(others)}." if others else f"{found}."


def _quoted(texts: list[str]) -> str:
    shown = [quote(text) for text in texts[:_MOST_QUOTED]]
    if len(texts) > _MOST_QUOTED:
        shown.append(f"{len(texts) - _MOST_QUOTED:,} more")
    return listed(shown)
