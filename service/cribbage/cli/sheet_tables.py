"""Finding the tables in a sheet, which may have titles, or be several files joined."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cribbage.cli.sheet_columns import Columns, letters
from cribbage.cli.sheet_lines import Lines, Row
from cribbage.notation import arguments
from cribbage.rules.errors import InvalidInput

_SEPARATORS = ",;\t"
_BLANK = f'{_SEPARATORS} "\r\n'
_SEP_LINE = re.compile(r'"?sep=([^\w"\r\n])"?[,;\s]*', re.IGNORECASE)
_MOST_COLUMNS = 16_384  # as in Excel. Every row is filled out to its header's width.
_CARD_FIELDS = ("starter", "thrown", "hand")  # those that repeat most come first, for the cache
_SUITED_CARD = re.compile(r"\b(?:10|[2-9TJQKA])[CDHS♣♦♥♠](?!\w)", re.IGNORECASE)


@dataclass
class SheetTable:
    line: int  # where its header is, from 1
    separator: str
    header: list[str]
    places: dict[str, list[int]]  # each field's columns
    fault: str | None  # why none of its rows can be read

    @cached_property
    def names(self) -> set[str]:
        return {letters(name) for name in self.header if name.strip()}

    def has_cards(self, row: list[str], fields: tuple[str, ...] = _CARD_FIELDS) -> bool:
        for field in fields:
            for place in self.places.get(field, ()):
                if place < len(row) and _is_cards(row[place]):
                    return True
        return False


Part = tuple[SheetTable, Row | None]  # None stands for the header


class Sheet:
    """Raises InvalidInput, unless at least one table can be read."""

    def __init__(self, text: str, columns: Columns) -> None:
        self.lines = Lines(text)
        self._columns = columns
        tables = (table for table, row in self.parts() if row is None)
        first = next(tables, None)
        if first is None:
            raise InvalidInput("invalid_field", f"No row names a column hand. {_advice(text)}")
        if first.fault and all(table.fault for table in tables):
            raise InvalidInput("invalid_field", first.fault)

        above = [self.lines.line(at).strip() for at in range(first.line - 1)]
        self.separator = first.separator
        self.has_sep_line = any(map(_SEP_LINE.fullmatch, above))
        self.titles = [line for line in above if line.strip(_BLANK) and not _SEP_LINE.fullmatch(line)]
        hands = [title for title in self.titles if len(_SUITED_CARD.findall(title)) >= 3]
        if len(hands) > 1:  # one may be a title, such as the night's best hand
            detail = f"Line {above.index(hands[0]) + 1} holds cards, but no row above it names a column hand."
            raise InvalidInput("invalid_field", detail)

    def parts(self) -> Iterator[Part]:
        """Each table's header, and then its rows."""
        return _Reader(self.lines, self._columns).parts()


def _advice(text: str) -> str:
    if "\0" in text:  # UTF-16 with no byte-order mark
        return "Save the sheet as CSV in UTF-8."
    if any(separator in text for separator in _SEPARATORS):
        return "Give that name to the column of cards."
    return "Give that name to the column of cards, and put commas, semicolons or tabs between columns."


class _Reader:
    def __init__(self, lines: Lines, columns: Columns) -> None:
        self._lines = lines
        self._columns = columns
        self._word_for_hand = re.compile("|".join(columns.words_for_hand()))
        self._separator = _SEPARATORS[0]

    def parts(self) -> Iterator[Part]:
        table: SheetTable | None = None
        at = self._first_header()
        while at < self._lines.count:
            line = self._lines.line(at)
            if declared := _SEP_LINE.fullmatch(line):
                self._separator = declared[1]
                at += 1
            elif (found := self._header(at, line)) and (not table or self._starts_anew(*found, table)):
                table, at = found
                self._separator = table.separator
                yield table, None
            else:
                assert table, "reading began at a header"
                row = self._lines.row(at, self._separator)
                is_filled = any(map(str.strip, row.cells))
                if is_filled and self._is_header_without_hand(row.cells, table):
                    places = self._columns.find(row.cells).places
                    fault = "The table needs a column named hand."
                    table = SheetTable(at + 1, self._separator, row.cells, places, fault)
                    yield table, None
                elif is_filled:
                    yield table, row
                at = row.end

    def _first_header(self) -> int:
        """Its line, from 0. A title such as "Hand" names the column too, but has no cards under it."""
        first: SheetTable | None = None
        for at in range(self._lines.count):
            line = self._lines.line(at)
            if declared := _SEP_LINE.fullmatch(line):
                self._separator = declared[1]
            elif first and self._has_cards(first, at):
                break
            elif found := self._header(at, line):
                if first and len(first.names) > 1 and len(found[0].places) == 1:
                    break  # perhaps a row that only has the word hand in a cell
                first = found[0]
                if len(first.places) > 1:
                    break
            elif first and len(first.names) > 1 and first.separator in line and line.strip(_BLANK):
                break  # a row whose cards are wrong
        return first.line - 1 if first else self._lines.count

    def _header(self, at: int, line: str) -> tuple[SheetTable, int] | None:
        """An empty table and its next line, if the row names the hand. The separator that names most wins."""
        goes_on = line.count('"') % 2 == 1  # a quoted cell holds a line break
        if not goes_on and not self._word_for_hand.search(letters(line)):
            return None
        readings = []
        for separator in dict.fromkeys(self._separator + _SEPARATORS):
            row = self._lines.row(at, separator)
            if self._word_for_hand.search(letters("".join(row.cells))):
                places, fault = self._columns.find(row.cells)
                if "hand" in places:
                    readings.append((SheetTable(at + 1, separator, row.cells, places, fault), row.end))
        best = max(readings, key=lambda found: (len(found[0].places), len(found[0].header)), default=None)
        if best and len(best[0].header) > _MOST_COLUMNS:
            raise InvalidInput("invalid_field", f"Line {at + 1} has more than {_MOST_COLUMNS:,} columns.")
        return best

    def _starts_anew(self, table: SheetTable, end: int, above: SheetTable) -> bool:
        """Tell a later header from a row that only has the word hand in a cell."""
        names, names_above = table.names, above.names
        names_read = {table.header[place] for places in table.places.values() for place in places}
        filled = (at for at in range(end, self._lines.count) if self._lines.line(at).strip(_BLANK))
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

    def _is_header_without_hand(self, cells: list[str], above: SheetTable) -> bool:
        if above.has_cards(cells):
            return False
        repeated = above.names.intersection(map(letters, cells))
        return len(repeated) > 1 or len(self._columns.find(cells).places) > 1

    def _has_cards(self, table: SheetTable, at: int, fields: tuple[str, ...] = _CARD_FIELDS) -> bool:
        return table.has_cards(self._lines.row(at, table.separator).cells, fields)


@lru_cache(maxsize=256)
def _is_cards(cell: str) -> bool:
    try:
        return bool(arguments.hand(cell, "/hand").cards)  # the word "Hand" reads as a hand of no cards
    except InvalidInput:
        return False
