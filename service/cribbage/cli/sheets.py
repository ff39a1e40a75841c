"""Answering a club's sheet row by row, and saying how it was read."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import click

from cribbage.cli.files import BYTE_ORDER_MARK, TextFile
from cribbage.cli.sheet_columns import Columns
from cribbage.cli.sheet_formulas import unguarded
from cribbage.cli.sheet_results import Layout
from cribbage.cli.sheet_tables import Sheet, Table, read_sheet
from cribbage.rules.errors import InvalidInput
from cribbage.rules.wording import counted, listed, quote

Cells = dict[str, list[str]]  # a field has several where each card has a column
Result = dict[str, Any]

_LONG = 1_000  # rows that are worth a progress bar
_MOST_QUOTED = 12
_GUESSED_ENCODINGS = {"sloppy-windows-1252": "Windows-1252", "macroman": "Mac Roman"}


def answer(file: TextFile, columns: Columns, answer_row: Callable[[Cells], Result], as_json: bool) -> int:
    """Print the sheet with its results. Gives the exit status: 1 if a row failed."""
    sheet = read_sheet(file.text, columns)
    results = _results(sheet, answer_row)
    failed = sum(bool(result.get("error")) for result in results)
    notes = list(_how_it_was_read(file, sheet))
    if as_json:
        rows = [_as_in_a_batch(result, columns.results) for result in results]
        click.echo(json.dumps({"results": rows, "failed": failed}))
    else:
        notes += _print_tables(file, sheet, columns, results)

    guesses = Counter(guess for result in results for guess in result.get("assumptions", ()))
    notes += [f"In {counted(number, 'row')}: {guess.detail}" for guess, number in guesses.items()]
    if failed:
        notes.append(f"{failed:,} of {counted(len(results), 'row')} failed. See the column error.")
    for note in dict.fromkeys(notes):
        click.echo(note, err=True)
    return int(failed > 0)


def _results(sheet: Sheet, answer_row: Callable[[Cells], Result]) -> list[Result]:
    rows = ((table, row) for table in sheet.tables for row in table.rows)
    length = sum(len(table.rows) for table in sheet.tables)
    hidden = length < _LONG or not sys.stderr.isatty()
    with click.progressbar(rows, length, file=sys.stderr, hidden=hidden, update_min_steps=100) as bar:
        return [_result(table, row, answer_row) for table, row in bar]


def _result(table: Table, row: list[str], answer_row: Callable[[Cells], Result]) -> Result:
    try:
        if table.fault:
            raise InvalidInput("invalid_field", table.fault)
        if any(map(str.strip, row[len(table.header) :])):
            detail = "This row has more cells than the header. Quote a cell that holds the separator."
            raise InvalidInput("invalid_field", detail)
        return answer_row({field: list(map(unguarded, table.cells(row, field))) for field in table.places})
    except InvalidInput as fault:
        return {"error": {"pointer": fault.pointer, "code": fault.code, "detail": fault.detail}}


def _print_tables(file: TextFile, sheet: Sheet, columns: Columns, results: Iterable[Result]) -> list[str]:
    """Gives what the user should know of where the results went."""
    output, notes = sys.stdout.buffer, []
    separator = sheet.tables[0].separator  # a spreadsheet opens a file with only one
    if not file.plain_utf8:
        output.write(BYTE_ORDER_MARK.encode())
    if sheet.has_sep_line:
        output.write(f"sep={separator}\n".encode())
    results = iter(results)
    for table in sheet.tables:
        layout = Layout(table, columns.results, separator)
        notes += layout.notes
        output.write(layout.header().encode())
        for row, result in zip(table.rows, islice(results, len(table.rows)), strict=True):
            output.write(layout.row(row, result).encode())
    output.flush()
    return notes


def _as_in_a_batch(result: Result, added: Sequence[str]) -> Result:
    guesses = [vars(guess) for guess in result.get("assumptions", ())]
    return {name: result.get(name) for name in added} | {"assumptions": guesses, "error": result.get("error")}


def _how_it_was_read(file: TextFile, sheet: Sheet) -> Iterator[str]:
    if encoding := _GUESSED_ENCODINGS.get(file.encoding):
        yield f"The file was read as {encoding}. If a name looks wrong, save it again as CSV in UTF-8."
    if sheet.titles:
        yield f"Left out {counted(len(sheet.titles), 'line')} above the header: {_quoted(sheet.titles)}."
    first_lines: dict[str, int] = {}
    for table in sheet.tables:
        first_lines.setdefault(_columns_read(table), table.line)
    for reading, line in first_lines.items():
        yield f"From line {line}, read {reading}" if len(first_lines) > 1 else f"Read {reading}"


def _columns_read(table: Table) -> str:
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
