"""Answering a club's sheet. Each row is printed as soon as it is read, so that none is held in memory."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import click

from cribbage.cli.files import BYTE_ORDER_MARK, TextFile
from cribbage.cli.sheet_columns import Columns
from cribbage.cli.sheet_lines import Row
from cribbage.cli.sheet_notes import Notes
from cribbage.cli.sheet_results import Layout, Writer
from cribbage.cli.sheet_tables import Sheet, SheetTable
from cribbage.rules.errors import InvalidInput

Result = dict[str, Any]
AnswerRow = Callable[[SheetTable, list[str]], Result]
_Answered = tuple[SheetTable, Row | None, Result]  # a header has no row, and an empty result

_LONG = 1_000  # lines that are worth a progress bar


def answer(file: TextFile, columns: Columns, answer_row: AnswerRow, as_json: bool) -> int:
    """Print the sheet with its results. Gives the exit status: 1 if a row failed."""
    if file.warning:  # first, since it may be why the sheet is refused
        click.echo(file.warning, err=True)
    sheet = Sheet(file.text, columns)
    notes = Notes(sheet.titles)
    answers = _answers(sheet, answer_row, notes)
    if as_json:
        _print_json(answers, columns, notes)
    else:
        _print_preamble(file, sheet)
        _print_tables(answers, columns, sheet.separator, notes)
    sys.stdout.flush()
    for note in notes:
        click.echo(note, err=True)
    return int(notes.failed > 0)


def _answers(sheet: Sheet, answer_row: AnswerRow, notes: Notes) -> Iterator[_Answered]:
    length = sheet.lines.count
    hidden = length < _LONG or sys.stdout.isatty() or not sys.stderr.isatty()
    with click.progressbar(
        sheet.parts(), length, file=sys.stderr, hidden=hidden, update_min_steps=100
    ) as bar:
        for table, row in bar:
            if row is None:
                notes.add_table(table)
                yield table, None, {}
            else:
                result = _result(table, row, answer_row)
                notes.add_row(row, result)
                yield table, row, result


def _result(table: SheetTable, row: Row, answer_row: AnswerRow) -> Result:
    try:
        if table.fault:
            raise InvalidInput("invalid_field", table.fault)
        if any(map(str.strip, row.cells[len(table.header) :])):
            advice = "Check its quotes." if row.has_stray_quote else "Quote a cell that holds the separator."
            raise InvalidInput("invalid_field", f"This row has more cells than the header. {advice}")
        return answer_row(table, row.cells)
    except InvalidInput as fault:
        return {"error": {"pointer": fault.pointer, "code": fault.code, "detail": fault.detail}}


def _print_preamble(file: TextFile, sheet: Sheet) -> None:
    if not file.plain_utf8:
        sys.stdout.buffer.write(BYTE_ORDER_MARK.encode())
    if sheet.has_sep_line:
        sys.stdout.buffer.write(f"sep={sheet.separator}\n".encode())


def _print_tables(answers: Iterable[_Answered], columns: Columns, separator: str, notes: Notes) -> None:
    """All have one separator, since a spreadsheet opens a file with only one."""
    writer = Writer(sys.stdout.buffer, separator)
    for table, row, result in answers:
        if row is None:
            layout = Layout(table.header, columns.results, separator)
            notes.of_layout |= dict.fromkeys(layout.notes)
            writer.row(layout.header)
        else:
            writer.row(layout.row(row.cells, result))


def _print_json(answers: Iterable[_Answered], columns: Columns, notes: Notes) -> None:
    sys.stdout.write('{"results": [')
    comma = ""
    for _, row, result in answers:
        if row is not None:
            sys.stdout.write(comma + json.dumps(_as_in_a_batch(result, columns.results)))
            comma = ", "
    sys.stdout.write(f'], "failed": {notes.failed}}}\n')


def _as_in_a_batch(result: Result, added: Sequence[str]) -> Result:
    guesses = [vars(guess) for guess in result.get("assumptions", ())]
    return {name: result.get(name) for name in added} | {"assumptions": guesses, "error": result.get("error")}
