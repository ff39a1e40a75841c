"""A table from a spreadsheet: finding its columns, and writing it again with results added."""

import csv
import io
import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

import click

from cribbage.rules.errors import InvalidInput
from cribbage.rules.wording import counted, quote

Cells = dict[str, str]
Result = dict[str, Any]

_LONG = 1_000  # rows that are worth a progress bar

_SEPARATORS = ",;\t"
_MOST_TITLES = 100  # lines above the header
_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")
_NUMBER = re.compile(r"\s*[+-]?[0-9]+([.,][0-9]+)?\s*")


class Sheet:
    """`columns` gives the field that the letters of each name in a header stand for. Raises InvalidInput."""

    def __init__(self, text: str, columns: Mapping[str, str], as_json: bool) -> None:
        lines = list(io.StringIO(text, newline=None))
        titles, self._separator = _find_header(lines, columns)
        self._header, *self._rows = _read(lines, titles, self._separator)
        self._as_json = as_json
        self._places: dict[str, int] = {}
        for place, name in enumerate(self._header):
            if field := columns.get(_letters(name)):
                if field in self._places:
                    both = f"{quote(self._header[self._places[field]])} and {quote(name)}"
                    raise InvalidInput("invalid_field", f"The columns {both} mean the same. Rename one.")
                self._places[field] = place

    def require(self, field: str, wanted: str) -> None:
        if field not in self._places:
            raise InvalidInput("invalid_field", f"The table needs a column named {wanted}.")

    def answer(self, answer_row: Callable[[Cells], Result], added: Sequence[str]) -> int:
        """Print the table with the `added` columns and `error`. Gives the exit status: 1 if a row failed."""
        hidden = len(self._rows) < _LONG or not sys.stderr.isatty()
        with click.progressbar(self._rows, file=sys.stderr, hidden=hidden, update_min_steps=100) as rows:
            results = [self._result(answer_row, row) for row in rows]
        failed = sum("error" in result for result in results)
        if self._as_json:
            click.echo(
                json.dumps({"results": [_whole(result, added) for result in results], "failed": failed})
            )
        else:
            self._write(results, [*added, "error"])
        guesses = Counter(guess for result in results for guess in result.get("assumptions", ()))
        for guess, number in guesses.items():
            click.echo(f"In {counted(number, 'row')}: {guess.detail}", err=True)
        if failed:
            click.echo(
                f"{failed:,} of {counted(len(results), 'row')} failed. See the column error.", err=True
            )
        return int(failed > 0)

    def _result(self, answer_row: Callable[[Cells], Result], row: list[str]) -> Result:
        try:
            if any(map(str.strip, row[len(self._header) :])):
                detail = "This row has more cells than the header. Quote a cell that holds the separator."
                raise InvalidInput("invalid_field", detail)
            cells = row + [""] * len(self._header)
            return answer_row({field: cells[place].strip() for field, place in self._places.items()})
        except InvalidInput as fault:
            return {"error": {"pointer": fault.pointer, "code": fault.code, "detail": fault.detail}}

    def _write(self, results: list[Result], added: list[str]) -> None:
        width, table = len(self._header), io.StringIO()
        writer = csv.writer(table, delimiter=self._separator, lineterminator="\n")
        writer.writerow(map(_as_text, self._header + added))
        for row, result in zip(self._rows, results, strict=True):
            own, surplus = (row + [""] * width)[:width], row[width:]
            cells = [*own, *(_as_cell(result.get(name)) for name in added), *filter(str.strip, surplus)]
            writer.writerow(map(_as_text, cells))
        click.echo(table.getvalue().encode(), nl=False)


def _letters(name: str) -> str:
    return re.sub(r"[\s_?:.-]", "", name.lower())


def _find_header(lines: list[str], columns: Mapping[str, str]) -> tuple[int, str]:
    """The line, and the separator, that name `hand` and the most of our other columns."""
    found = {}
    for number, separator in product(range(min(len(lines), _MOST_TITLES)), _SEPARATORS):
        with suppress(csv.Error):
            row = next(csv.reader(lines[number : number + 20], delimiter=separator, skipinitialspace=True))
            if "hand" in (names := set(map(_letters, row))):
                found[number, separator] = len(names & columns.keys()), len(row)
    if found:
        return max(found, key=found.__getitem__)
    detail = "No row names a column hand. Save the sheet as CSV in UTF-8, with commas, semicolons or tabs."
    raise InvalidInput("invalid_field", detail)


def _read(lines: list[str], titles: int, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(lines[titles:], delimiter=separator, skipinitialspace=True, strict=True)
    read_to = 0
    try:
        for row in reader:
            read_to = reader.line_num
            if any(map(str.strip, row)):
                yield row
    except csv.Error as fault:
        detail = f"The row at line {titles + read_to + 1} cannot be read: {fault}. Check its quotes."
        raise InvalidInput("invalid_field", detail) from None


def _whole(result: Result, added: Sequence[str]) -> Result:
    """A row as the service's batches give one."""
    guesses = [guess._asdict() for guess in result.get("assumptions", ())]
    return {name: result.get(name) for name in added} | {"assumptions": guesses, "error": result.get("error")}


def _as_cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:z.2f}"
    if isinstance(value, dict):
        return str(value["detail"])
    if isinstance(value, tuple):
        return " ".join(value)
    return "" if value is None else str(value)


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
