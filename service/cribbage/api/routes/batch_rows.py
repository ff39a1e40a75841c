"""Answering the rows of a batch, where a fault in one row fails only that row."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from marshmallow import ValidationError

from cribbage.api.errors import describe
from cribbage.api.schemas.answer_fields import Answer
from cribbage.api.schemas.batches import read_id
from cribbage.api.schemas.faults import faults_in, pointing_into
from cribbage.rules.errors import InvalidInput, Refusal

Result = dict[str, Any]


def check_rows(name: str, rows: list[Any], most: int, option: str) -> None:
    if len(rows) > most:
        raise Refusal("too_large", f"With {option}, {name} must have at most {most:,} rows.", f"/{name}")


def answer_rows(name: str, rows: list[Any], answer: Callable[[Any], Result], shape: type[Answer]) -> Result:
    """`name` is the request's field for the rows, and `answer` gives each a result in that `shape`."""
    no_result: Result = dict.fromkeys(shape().fields) | {"assumptions": []}
    results, failed = [], 0
    for index, row in enumerate(rows):
        try:
            results.append(answer(row))
        except (ValidationError, InvalidInput) as error:
            fault = _first_fault(error, row, name, index)
            results.append(no_result | {"id": _id_if_sound(row), "error": describe(fault)})
            failed += 1
    return {"results": results, "failed": failed}


def _first_fault(error: ValidationError | InvalidInput, row: Any, name: str, index: int) -> Refusal:
    if isinstance(error, ValidationError):
        return next(faults_in(error.messages, f"{name}[{index}]", f"/{name}/{index}"))
    return pointing_into(row, error).under(f"/{name}/{index}")


def _id_if_sound(row: Any) -> str | None:
    if type(row) is dict and row.get("id") is not None:
        with suppress(ValidationError):
            return read_id(row["id"])
    return None
