"""Answering the rows of a batch, where a fault in one row fails only that row."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import orjson
from marshmallow import ValidationError

from cribbage.api.http.answer_fields import Answer
from cribbage.api.http.faults import complain, first_fault_in_row, mistyped, pointing_into
from cribbage.api.http.problems import describe
from cribbage.api.http.request_fields import Part, Request, Several, Text
from cribbage.games.steps import Steps
from cribbage.rules.errors import InvalidInput

LONGEST_ID = 64

Result = dict[str, Any]


class Rows(Several):
    """Left unread, for `answer_rows`."""

    def __init__(self, row: type[Request], about: str, most: int) -> None:
        super().__init__(Part(row), about, most)

    def check_length(self, length: int) -> None:
        if length > self.most:
            raise complain(f"must have at most {self.most:,} rows, not {length:,}", "too_large")

    def read_items(self, items: list[Any]) -> Any:
        return items


class RowId(Text):
    def __init__(self) -> None:
        super().__init__("Your name for the row, which its result repeats. A whole number will do too.", None)
        self.metadata = {**self.metadata, "maxLength": LONGEST_ID}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        return read_id(value)


def read_id(value: Any) -> str:
    """Raises ValidationError."""
    if type(value) is int or (type(value) is float and value.is_integer()):
        return str(int(value))
    if type(value) is float:
        raise complain(f"must be text or a whole number, not {value}")
    if type(value) is not str:
        raise mistyped(value, "text or a whole number")
    if len(value) > LONGEST_ID:
        raise complain(f"must have at most {LONGEST_ID} characters, not {len(value):,}")
    return value


def answer_rows(
    name: str, rows: list[Any], answer: Callable[[Any], object], shape: type[Answer], rows_a_step: int
) -> Steps[Result]:
    """`name` is the request's field for the rows, and `answer` gives each a result in that `shape`."""
    no_result: Result = dict.fromkeys(shape().fields) | {"assumptions": []}
    written, failed = [], 0
    for first in range(0, len(rows), rows_a_step):
        results = []
        for index, row in enumerate(rows[first : first + rows_a_step], first):
            try:
                results.append(answer(row))
            except (ValidationError, InvalidInput) as error:
                fault = _first_fault(error, row, name, index)
                results.append(no_result | {"id": _id_if_sound(row), "error": describe(fault)})
                failed += 1
        # Written at once, they take far less memory. Without their brackets, they join the rest in one list.
        written.append(orjson.Fragment(orjson.dumps(results)[1:-1]))
        yield
    return {"results": written, "failed": failed}


def _first_fault(error: ValidationError | InvalidInput, row: Any, name: str, index: int) -> InvalidInput:
    if isinstance(error, ValidationError):
        return first_fault_in_row(error, name, index)
    return pointing_into(row, error).under(f"/{name}/{index}")


def _id_if_sound(row: Any) -> str | None:
    if type(row) is dict and row.get("id") is not None:
        with suppress(ValidationError):
            return read_id(row["id"])
    return None
