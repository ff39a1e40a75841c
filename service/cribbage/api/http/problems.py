"""Every error as an RFC 9457 problem. Statuses are decided here and nowhere else."""

from collections.abc import Sequence
from typing import Any

import orjson
from flask import Response

from cribbage.rules.errors import CribbageError

MEDIA_TYPE = "application/problem+json"

STATUSES: dict[int, tuple[str, tuple[str, ...]]] = {
    400: ("Bad Request", ("invalid_json", "invalid_request")),
    401: ("Unauthorized", ("unauthorized",)),
    403: ("Forbidden", ("wrong_seat_key",)),
    404: ("Not Found", ("not_found",)),
    405: ("Method Not Allowed", ("method_not_allowed",)),
    408: ("Request Timeout", ("request_timeout",)),
    409: (
        "Conflict",
        (
            "game_over",
            "wrong_phase",
            "not_your_turn",
            "wrong_throw_size",
            "card_not_in_hand",
            "count_exceeds_31",
            "cannot_resign",
            "last_human",
        ),
    ),
    413: ("Content Too Large", ("too_large",)),
    422: (
        "Unprocessable Content",
        (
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
    ),
    429: ("Too Many Requests", ("rate_limited",)),
    500: ("Internal Server Error", ("internal_error",)),
    503: ("Service Unavailable", ("busy",)),
}
_STATUS_OF = {code: status for status, (_, codes) in STATUSES.items() for code in codes}


class Refusal(CribbageError):
    """A request turned away for a reason that has nothing to do with cribbage."""


class BrokenBody(Refusal):
    """Where the body ends is unknown, so nothing more can be read from the connection."""


OUR_FAULT = Refusal("internal_error", "The service failed. Please report this, with the request id.")


def describe(fault: CribbageError) -> dict[str, str]:
    return {"pointer": fault.pointer, "code": fault.code, "detail": fault.detail}


def problem_body(faults: Sequence[CribbageError]) -> dict[str, Any]:
    first = faults[0]
    status = _STATUS_OF[first.code]
    return {
        "type": "about:blank",
        "title": STATUSES[status][0],
        "status": status,
        "code": first.code,
        "detail": first.detail,
        "errors": [describe(fault) for fault in faults],
    }


def problem(faults: Sequence[CribbageError]) -> Response:
    body = problem_body(faults)
    response = Response(orjson.dumps(body), body["status"], content_type=MEDIA_TYPE)
    if body["code"] == "busy":
        response.headers["Retry-After"] = "1"
    # A crowd's unread bodies are dropped far more cheaply from connections that are closing.
    if body["code"] == "busy" or isinstance(faults[0], BrokenBody):
        response.headers["Connection"] = "close"
    return response
