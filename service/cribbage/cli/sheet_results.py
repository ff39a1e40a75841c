"""Writing a table again with its results, which never take the place of the user's own cells."""

import csv
from collections.abc import Mapping, Sequence
from typing import BinaryIO

from cribbage.cli.sheet_columns import letters
from cribbage.cli.sheet_formulas import guarded
from cribbage.rules.wording import listed, quote

_PREFIX = "cribbage_"  # for a column of ours that could be taken for the user's


class Layout:
    """Where each result goes: in its column from an earlier run, or else in a new one."""

    def __init__(self, header: list[str], results: Sequence[str], separator: str) -> None:
        names = (*results, "error")
        earlier = _from_an_earlier_run(header, names)
        theirs = {letters(heading): heading for heading in header}
        self._decimal_mark = "," if separator == ";" else "."
        self._width = len(header)
        self._places = dict(earlier)
        self.header = list(header)
        self.notes: list[str] = []

        for name in names:
            if name in earlier:
                continue
            namesake = theirs.get(letters(name))
            # Apart from the rest of ours, a column is known again only by its prefix.
            heading = _PREFIX + name if namesake or earlier else name
            self._places[name] = len(self.header)
            self.header.append(heading)
            if namesake:
                self.notes.append(f"Kept your column {quote(namesake)}. Ours is {quote(heading)}.")
        if earlier:
            filled = [quote(header[place]) for place in earlier.values()]
            self.notes.append(f"Filled again, in place of what they held: {listed(filled)}.")

    def row(self, row: list[str], result: Mapping[str, object]) -> list[str]:
        own, surplus = row[: self._width], row[self._width :]
        cells = own + [""] * (len(self.header) - len(own))
        for name, place in self._places.items():
            value = result.get(name)
            cells[place] = "" if value is None else self._cell(value)
        return cells + surplus

    def _cell(self, value: object) -> str:
        if isinstance(value, float):
            return f"{value:z.2f}".replace(".", self._decimal_mark)
        if isinstance(value, dict):
            return str(value["detail"])
        if isinstance(value, tuple):
            return " ".join(value)
        return str(value)


class Writer:
    """Rows of CSV in UTF-8, guarded against formulas."""

    def __init__(self, output: BinaryIO, separator: str) -> None:
        self._output = output
        # Before Python 3.13, a line break in a cell is quoted only if it is part of the line's ending.
        self._csv = csv.writer(self, delimiter=separator, lineterminator="\r\n")

    def row(self, cells: list[str]) -> None:
        self._csv.writerow(map(guarded, cells))

    def write(self, line: str) -> None:
        self._output.write(line.removesuffix("\r\n").encode() + b"\n")


def _from_an_earlier_run(header: list[str], names: Sequence[str]) -> dict[str, int]:
    """Our columns: those with our prefix, or the last full set that stands side by side as we write it."""
    places = {heading: place for place, heading in enumerate(header)}
    prefixed = {name: places[_PREFIX + name] for name in names if _PREFIX + name in places}
    if len(prefixed) == len(names):
        return prefixed
    bare = [heading.removeprefix(_PREFIX) for heading in header]
    for start in reversed(range(len(bare))):
        if bare[start : start + len(names)] == list(names):
            return {name: place for place, name in enumerate(names, start)}
    return prefixed
