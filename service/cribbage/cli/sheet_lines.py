"""A sheet's lines, and the row of cells that begins at one."""

import csv
import re
from array import array
from contextlib import suppress
from dataclasses import dataclass

from cribbage.cli.files import BYTE_ORDER_MARK
from cribbage.rules.errors import InvalidInput

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_MOST_LINES_IN_A_ROW = 1_000  # so that a stray quote is not followed to the end of the file


@dataclass(slots=True)
class Row:
    cells: list[str]
    end: int  # the line after it, from 0
    has_stray_quote: bool = False


class Lines:
    """Only where each line starts is kept, since a list of them would be several times the file's size."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._starts = array("I", [0])
        self._starts.extend(line.end() for line in _LINE.finditer(text))
        self.count = len(self._starts) - 1

    def line(self, at: int) -> str:
        return self._text[self._starts[at] : self._starts[at + 1]].lstrip(BYTE_ORDER_MARK)

    def row(self, at: int, separator: str) -> Row:
        try:
            row = self._split(at, separator, skip_spaces=False)
        except csv.Error:
            return self._with_quotes_as_text(at, separator)
        # Spaces are the user's own, unless they stand before an opening quote: Ann, "5H, 5C"
        if '"' in "".join(row.cells) and any(map(_has_space_before_quote, row.cells)):
            with suppress(csv.Error):
                spaced = self._split(at, separator, skip_spaces=True)
                if list(map(str.lstrip, spaced.cells)) != list(map(str.lstrip, row.cells)):
                    return spaced
        return row

    def _split(self, at: int, separator: str, skip_spaces: bool) -> Row:
        lines = map(self.line, range(at, min(at + _MOST_LINES_IN_A_ROW, self.count)))
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=skip_spaces, strict=True)
        cells = next(reader)
        return Row(cells, at + reader.line_num)

    def _with_quotes_as_text(self, at: int, separator: str) -> Row:
        """A lenient reader would drop the quotes of `"Lucky" Jim`, and let an open one swallow rows."""
        try:
            (cells,) = csv.reader([self.line(at)], delimiter=separator, quoting=csv.QUOTE_NONE)
        except csv.Error as fault:
            raise InvalidInput("invalid_field", f"Line {at + 1} cannot be read: {fault}.") from None
        return Row(cells, at + 1, has_stray_quote=True)


def _has_space_before_quote(cell: str) -> bool:
    return cell.startswith(" ") and cell.lstrip().startswith('"')
