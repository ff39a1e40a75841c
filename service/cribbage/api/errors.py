"""Every error as an RFC 9457 problem. Statuses are decided here and nowhere else."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import orjson
from flask import Flask, Response, current_app, g, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import HTTP_STATUS_CODES

from cribbage.api.schemas.faults import MOST_FAULTS, faults_in
from cribbage.rules.errors import Refusal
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


def describe(fault: Refusal) -> dict[str, str]:
    return {"pointer": fault.pointer, "code": fault.code, "detail": fault.detail}


def problem_body(faults: Sequence[Refusal], status: int | None = None) -> dict[str, Any]:
    first = faults[0]
    status = status or _STATUS_OF[first.code]
    return {
        "type": "about:blank",
        "title": TITLES.get(status, "Error"),
        "status": status,
        "code": first.code,
        "detail": first.detail,
        "errors": [describe(fault) for fault in faults],
    }


def answer_errors_as_problems(app: Flask) -> None:
    """Any other exception is left to Flask, which reports it and then raises a 500 of its own."""
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(ValidationError, _invalid)
    app.register_error_handler(HTTPException, _aborted)


def _problem(faults: Sequence[Refusal], status: int | None = None) -> Response:
    body = problem_body(faults, status)
    g.refusal_code = body["code"]  # for the log
    return Response(orjson.dumps(body), body["status"], content_type=MEDIA_TYPE)


def _refused(refusal: Refusal) -> Response:
    response = _problem([refusal])
    if refusal.code == "busy":
        response.headers["Retry-After"] = "1"
    return response


def _invalid(error: ValidationError) -> Response:
    return _problem(list(islice(faults_in(error.messages), MOST_FAULTS)))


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
