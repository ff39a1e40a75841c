"""Every error as an RFC 9457 problem. Statuses are decided here and nowhere else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any

import orjson
from flask import Flask, Response, current_app, g, request
from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import HTTP_STATUS_CODES

from cribbage.api.fields import MOST_FAULTS
from cribbage.rules.errors import Fault, Refusal
from cribbage.rules.wording import listed

MEDIA_TYPE = "application/problem+json"

# The first code of each is also given to an `abort` with that status.
CODES = {
    400: ("invalid_request", "invalid_json"),
    401: ("unauthorized",),
    403: ("forbidden", "wrong_seat_key"),
    404: ("not_found",),
    405: ("method_not_allowed",),
    408: ("request_timeout",),
    409: (
        "conflict",
        "game_over",
        "wrong_phase",
        "not_your_turn",
        "wrong_throw_size",
        "card_not_in_hand",
        "count_exceeds_31",
        "cannot_resign",
        "last_human",
        "already_moved",
    ),
    413: ("too_large",),
    422: (
        "invalid_field",
        "unknown_field",
        "invalid_card",
        "duplicate_card",
        "wrong_card_count",
        "illegal_sequence",
        "invalid_state",
        "unsupported_format",
        "invalid_token",
        "sealing_disabled",
    ),
    429: ("rate_limited",),
    500: ("internal_error",),
    503: ("unavailable", "busy"),
}
TITLES = HTTP_STATUS_CODES | {413: "Content Too Large", 422: "Unprocessable Content"}  # as in RFC 9110
_STATUS_OF = {code: status for status, codes in CODES.items() for code in codes}

OUR_FAULT = "The service failed. Please report this, with the request id."
BUSY = "Too many batches, reviews and summaries are waiting. Try again shortly."


@dataclass(frozen=True)
class Problem:
    """An error, as RFC 9457 has it."""

    type: Annotated[str, "Always `about:blank`."]
    title: Annotated[str, "The name of the status."]
    status: Annotated[int, "The HTTP status."]
    code: Annotated[str, "The first fault's code."]
    detail: Annotated[str, "The first fault's cause."]
    errors: Annotated[list[Fault], "Up to twenty faults in the request's shape, or else its first bad value."]


def problem_of(refusals: Sequence[Refusal], status: int | None = None) -> Problem:
    faults = [Fault(each.pointer, each.code, each.detail) for each in refusals]
    status = status or _STATUS_OF[faults[0].code]
    return Problem(
        "about:blank", TITLES.get(status, "Error"), status, faults[0].code, faults[0].detail, faults
    )


def answer_errors_as_problems(app: Flask) -> None:
    """Any other exception is left to Flask, which reports it and then raises a 500 of its own."""
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(ValidationError, _invalid)
    app.register_error_handler(HTTPException, _aborted)


def _problem(faults: Sequence[Refusal], status: int | None = None) -> Response:
    problem = problem_of(faults, status)
    g.refusal_code = problem.code  # for the log
    return Response(orjson.dumps(problem), problem.status, content_type=MEDIA_TYPE)


def _refused(refusal: Refusal) -> Response:
    response = _problem([refusal])
    if response.status_code == 503:
        response.headers["Retry-After"] = "1"
    return response


def _invalid(error: ValidationError) -> Response:
    return _problem(list(islice(_faults_in(error.messages), MOST_FAULTS)))


def _faults_in(messages: Any, name: str = "", pointer: str = "") -> Iterator[Refusal]:
    """marshmallow's nested messages, flat. `name` is a field's, such as `deals[2].starter`."""
    if isinstance(messages, list):
        yield from (_fault(message, name or "The body", pointer) for message in messages)
        return
    for key, inner in messages.items():
        if key == SCHEMA:
            yield from _faults_in(inner, name, pointer)
        else:
            inner_name = f"{name}[{key}]" if isinstance(key, int) else f"{name}.{key}".lstrip(".")
            yield from _faults_in(inner, inner_name, f"{pointer}/{key}")


def _fault(message: Refusal | str, name: str, pointer: str) -> Refusal:
    """Our messages go on from the field's name. marshmallow's own are whole sentences."""
    if isinstance(message, Refusal):
        return message.under(pointer)
    detail = f"{name} {message}." if message[0].islower() else f"{name}: {message}"
    return Refusal("invalid_field", detail, pointer)


def _aborted(error: HTTPException) -> Response | HTTPException:
    if error.response is not None or error.code is None or error.code < 400:
        return error
    code = CODES.get(error.code, CODES[400 if error.code < 500 else 500])[0]
    response = _problem([Refusal(code, _cause(error))], error.code)
    response.headers.extend([header for header in error.get_headers() if header[0] != "Content-Type"])
    return response


def _cause(error: HTTPException) -> str:
    if error.code == 500:
        return OUR_FAULT
    if isinstance(error, MethodNotAllowed) and error.valid_methods:
        return f"This path takes {listed(sorted(error.valid_methods), 'or')}."
    if isinstance(error, NotFound) and error.description == NotFound.description:
        return _why_not_found()
    return str(error.description)


def _why_not_found() -> str:
    path = request.path.rstrip("/")
    if any(rule.rule == path for rule in current_app.url_map.iter_rules()):
        return f"This path takes no trailing slash: use {request.script_root}{path}."
    return f"Nothing is at this path. {request.script_root}/openapi.json lists the calls."
