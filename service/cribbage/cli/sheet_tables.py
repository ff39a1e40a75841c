"""Finding the tables in a sheet, which may have titles, or be several files joined."""

import csv
import io
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cribbage.cli.files import BYTE_ORDER_MARK
from cribbage.cli.sheet_columns import Columns, letters
from cribbage.notation import arguments
from cribbage.rules.errors import InvalidInput

_SEPARATORS = ",;\t"
_BLANK = f'{_SEPARATORS} "\r\n'
_SEP_LINE = re.compile(r'"?sep=([^\w"\r\n])"?[,;\s]*', re.IGNORECASE)
_MOST_COLUMNS = 16_384  # as in Excel. Every row is filled out to its header's width.
_MOST_HEADER_LINES = 20  # so that a title's stray quote is not followed to the end of the file
_CARD_FIELDS = ("hand", "starter", "thrown")
_SUITED_CARD = re.compile(r"\b(?:10|[2-9TJQKA])[CDHS♣♦♥♠](?!\w)", re.IGNORECASE)


@dataclass
class Table:
    line: int  # where its header is, from 1
    separator: str
    header: list[str]
    places: dict[str, list[int]]  # each field's columns
    fault: str | None  # why none of its rows can be read
    rows: list[list[str]]

    @cached_property
    def names(self) -> set[str]:
        return {letters(name) for name in self.header if name.strip()}

    def cells(self, row: list[str], field: str) -> list[str]:
        return [row[place] for place in self.places.get(field, ()) if place < len(row)]


class Sheet(NamedTuple):
    has_sep_line: bool
    titles: list[str]  # the lines above the first header
    tables: list[Table]


class _Row(NamedTuple):
    cells: list[str]
    end: int  # the line after it, from 0


def read_sheet(text: str, columns: Columns) -> Sheet:
    """Raises InvalidInput, unless at least one table can be read."""
    reader = _Reader(text, columns)
    tables = reader.tables()
    if not tables:
        raise InvalidInput("invalid_field", f"No row names a column hand. {_advice(text)}")
    if all(table.fault for table in tables):
        raise InvalidInput("invalid_field", str(tables[0].fault))

    above = [line.strip() for line in reader.lines[: tables[0].line - 1]]
    titles = [line for line in above if line.strip(_BLANK) and not _SEP_LINE.fullmatch(line)]
    hands = [title for title in titles if len(_SUITED_CARD.findall(title)) >= 3]
    if len(hands) > 1:  # one may be a title, such as the night's best hand
        line = above.index(hands[0]) + 1
        raise InvalidInput(
            "invalid_field", f"Line {line} holds cards, but no row above it names a column hand."
        )
    has_sep_line = any(map(_SEP_LINE.fullmatch, reader.lines[: tables[0].line - 1]))
    return Sheet(has_sep_line, titles, tables)


def _advice(text: str) -> str:
    if "\0" in text:  # UTF-16 with no byte-order mark
        return "Save the sheet as CSV in UTF-8."
    if any(separator in text for separator in _SEPARATORS):
        return "Give that name to the column of cards."
    return "Give that name to the column of cards, and put commas, semicolons or tabs between columns."


class _Reader:
    def __init__(self, text: str, columns: Columns) -> None:
        self.lines = [line.lstrip(BYTE_ORDER_MARK) for line in io.StringIO(text, newline="")]
        self._columns = columns
        self._word_for_hand = re.compile("|".join(columns.words_for_hand()))
        self._separator = _SEPARATORS[0]

    def tables(self) -> list[Table]:
        tables: list[Table] = []
        at = self._first_header()
        while at < len(self.lines):
            if declared := _SEP_LINE.fullmatch(self.lines[at]):
                self._separator = declared[1]
                at += 1
            elif (found := self._header(at)) and (not tables or self._starts_anew(*found, tables[-1])):
                table, at = found
                tables.append(table)
                self._separator = table.separator
            else:
                cells, end = self._body_row(at)
                is_filled = any(map(str.strip, cells))
                if is_filled and self._is_header_without_hand(cells, at, tables[-1]):
                    places = self._columns.find(cells).places
                    fault = "The table needs a column named hand."
                    tables.append(Table(at + 1, self._separator, cells, places, fault, []))
                elif is_filled:
                    tables[-1].rows.append(cells)
                at = end
        return tables

    def _first_header(self) -> int:
        """Its line, from 0. A title such as "Hand" names the column too, but has no cards under it."""
        first: Table | None = None
        for at, line in enumerate(self.lines):
            if declared := _SEP_LINE.fullmatch(line):
                self._separator = declared[1]
            elif first and self._has_cards(first, at):
                break
            elif found := self._header(at):
                if first and len(first.names) > 1 and len(found[0].places) == 1:
                    break  # perhaps a row that only has the word hand in a cell
                first = found[0]
                if len(first.places) > 1:
                    break
            elif first and len(first.names) > 1 and first.separator in line and line.strip(_BLANK):
                break  # a row whose cards are wrong
        return first.line - 1 if first else len(self.lines)

    def _body_row(self, at: int) -> _Row:
        try:
            return self._row(at, self._separator, len(self.lines))
        except csv.Error as fault:
            for separator in _SEPARATORS:  # it may be the quoted title of a part that has another
                with suppress(csv.Error):
                    return self._row(at, separator, most_lines=1)
            detail = f"The row at line {at + 1} cannot be read: {fault}. Check its quotes."
            raise InvalidInput("invalid_field", detail) from None

    def _header(self, at: int) -> tuple[Table, int] | None:
        """An empty table and its next line, if the row names the hand. The separator that names most wins."""
        line = self.lines[at]
        goes_on = line.count('"') % 2 == 1  # a quoted cell holds a line break
        if not goes_on and not self._word_for_hand.search(letters(line)):
            return None
        readings = []
        for separator in dict.fromkeys(self._separator + _SEPARATORS):
            with suppress(csv.Error):
                cells, end = self._row(at, separator, _MOST_HEADER_LINES)
                if self._word_for_hand.search(letters("".join(cells))):
                    places, fault = self._columns.find(cells)
                    if "hand" in places:
                        readings.append((Table(at + 1, separator, cells, places, fault, []), end))
        best = max(readings, key=lambda found: (len(found[0].places), len(found[0].header)), default=None)
        if best and len(best[0].header) > _MOST_COLUMNS:
            raise InvalidInput("invalid_field", f"Line {at + 1} has more than {_MOST_COLUMNS:,} columns.")
        return best

    def _starts_anew(self, table: Table, end: int, above: Table) -> bool:
        """Tell a later header from a row that only has the word hand in a cell."""
        names, names_above = table.names, above.names
        names_read = {name for field in table.places for name in table.cells(table.header, field)}
        filled = (at for at in range(end, len(self.lines)) if self.lines[at].strip(_BLANK))
        below = next(filled, None)
        heads_cards = below is not None and self._has_cards(table, below, ("hand",))
        if self._has_cards(above, table.line - 1):
            return heads_cards and len(names_read) > 1  # a column's name, such as Jack, may read as cards
        return (
            heads_cards
            or len(names_read) > 1
            or table.separator != above.separator
            or names == names_above
            or len(names & names_above) > 1
        )

    def _is_header_without_hand(self, cells: list[str], at: int, above: Table) -> bool:
        if self._has_cards(above, at):
            return False
        repeated = above.names.intersection(map(letters, cells))
        return len(repeated) > 1 or len(self._columns.find(cells).places) > 1

    def _has_cards(self, table: Table, at: int, fields: tuple[str, ...] = _CARD_FIELDS) -> bool:
        with suppress(csv.Error):
            row = self._row(at, table.separator, _MOST_HEADER_LINES).cells
            return any(_is_cards(cell) for field in fields for cell in table.cells(row, field))
        return False

    def _row(self, at: int, separator: str, most_lines: int) -> _Row:
        row = self._split(at, separator, most_lines, skip_spaces=False)
        # Spaces are the user's own, unless they stand before an opening quote: Ann, "5H, 5C"
        if any(cell.startswith(" ") and cell.lstrip().startswith('"') for cell in row.cells):
            with suppress(csv.Error):
                spaced = self._split(at, separator, most_lines, skip_spaces=True)
                if list(map(str.lstrip, spaced.cells)) != list(map(str.lstrip, row.cells)):
                    return spaced
        return row

    def _split(self, at: int, separator: str, most_lines: int, skip_spaces: bool) -> _Row:
        lines = (self.lines[number] for number in range(at, min(at + most_lines, len(self.lines))))
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=skip_spaces, strict=True)
        cells = next(reader)
        return _Row(cells, at + reader.line_num)


def _is_cards(cell: str) -> bool:
    try:
        return bool(arguments.hand(cell, "/hand").cards)  # the word "Hand" reads as a hand of no cards
    except InvalidInput:
        return False
