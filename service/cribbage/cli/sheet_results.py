"""Writing a table again with its results, which never take the place of the user's own cells."""

import csv
import io
from collections.abc import Mapping, Sequence

from cribbage.cli.sheet_columns import letters
from cribbage.cli.sheet_formulas import guarded
from cribbage.cli.sheet_tables import Table
from cribbage.rules.wording import listed, quote

_PREFIX = "cribbage_"  # for a column of ours whose name the user has taken


class Layout:
    """Where each result goes: in its column from an earlier run, in an empty one, or else in a new one."""

    def __init__(self, table: Table, results: Sequence[str], separator: str) -> None:
        self._separator = separator
        self._width = len(table.header)
        self._header = list(table.header)
        self._places: dict[str, int] = {}
        self.notes: list[str] = []

        namesakes = {name: _namesake(table.header, name) for name in (*results, "error")}
        scored_before = None not in namesakes.values() or set(results) <= set(table.header)
        filled_again = []
        for name, place in namesakes.items():
            if place is None:
                self._add(name, name)
            elif scored_before or _has_prefix(table.header[place]) or _is_empty(table, place):
                self._places[name] = place
                filled_again.append(quote(table.header[place]))
            else:
                heading = _PREFIX + name
                self._add(name, heading)
                self.notes.append(f"Kept your column {quote(table.header[place])}. Ours is {quote(heading)}.")
        if filled_again:
            self.notes.append(f"Filled again, in place of what they held: {listed(filled_again)}.")

    def header(self) -> str:
        return self._line(self._header)

    def row(self, row: list[str], result: Mapping[str, object]) -> str:
        own, surplus = row[: self._width], row[self._width :]
        cells = own + [""] * (len(self._header) - len(own))
        for name, place in self._places.items():
            cells[place] = self._cell(result.get(name))
        return self._line(cells + surplus)

    def _add(self, name: str, heading: str) -> None:
        self._places[name] = len(self._header)
        self._header.append(heading)

    def _cell(self, value: object) -> str:
        if isinstance(value, float):
            number = f"{value:z.2f}"
            return number.replace(".", ",") if self._separator == ";" else number
        if isinstance(value, dict):
            return str(value["detail"])
        if isinstance(value, tuple):
            return " ".join(value)
        return "" if value is None else str(value)

    def _line(self, cells: list[str]) -> str:
        line = io.StringIO()
        # Before Python 3.13, a line break in a cell is quoted only if it is part of the line's ending.
        csv.writer(line, delimiter=self._separator, lineterminator="\r\n").writerow(map(guarded, cells))
        return line.getvalue().removesuffix("\r\n") + "\n"


def _namesake(header: list[str], name: str) -> int | None:
    """The column likeliest to be ours: by how it is spelt, and then the last."""
    spellings = letters(name), letters(_PREFIX + name)
    places = [place for place, heading in enumerate(header) if letters(heading) in spellings]
    return max(
        places,
        key=lambda place: (letters(header[place]) != letters(name), header[place] == name, place),
        default=None,
    )


def _has_prefix(heading: str) -> bool:
    return letters(heading).startswith(letters(_PREFIX))


def _is_empty(table: Table, place: int) -> bool:
    return not any(row[place].strip() for row in table.rows if place < len(row))
