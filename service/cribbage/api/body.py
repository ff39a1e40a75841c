"""Receiving a request's body within its limits, and reading it as JSON with only one possible meaning."""

import json
from itertools import zip_longest
from typing import Any, NamedTuple, NoReturn

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge, RequestTimeout, ServiceUnavailable

from cribbage.rules.errors import Refusal
from cribbage.rules.wording import quote

_CUT_SHORT = "was cut short, or its chunks are malformed"
_TOO_LARGE = "holds an absurdly large number"


class Limits(NamedTuple):
    kibibytes: int = 256
    brackets: int | None = None


def read_body(limits: Limits) -> bytes:
    """Raises Refusal. The Content-Type is not consulted, so that plain `curl -d` works."""
    if (request.content_encoding or "identity").lower() != "identity":
        raise Refusal("invalid_json", "Send the body as plain JSON, with no Content-Encoding.")
    most, declared = limits.kibibytes * 1024, request.content_length or 0
    if not declared:
        request.max_content_length = most + 1  # werkzeug ends a chunked body at the limit, without an error
    body = _receive() if declared <= most else b""
    if max(declared, len(body)) > most:
        raise Refusal("too_large", f"The body is larger than {limits.kibibytes:,} KiB.")
    if len(body) < declared:
        raise _not_json(_CUT_SHORT)
    if limits.brackets and body.count(b"[") + body.count(b"{") > limits.brackets:
        raise Refusal("too_large", f"The body has more than {limits.brackets:,} opening brackets.")
    return body


def _receive() -> bytes:
    try:
        return request.get_data(cache=False)
    except ServiceUnavailable as crowded:
        raise Refusal("busy", str(crowded.description)) from None
    except (RequestEntityTooLarge, RequestTimeout):
        raise
    except Exception:  # each server has its own errors for a broken chunk or connection
        raise _not_json(_CUT_SHORT) from None


def parse_json(body: bytes) -> Any:
    """Raises Refusal."""
    try:
        value = json.loads(
            body, object_pairs_hook=_object, parse_int=_int, parse_float=_float, parse_constant=_constant
        )
        if b"\\" in body or not body.isascii():
            json.dumps(value, ensure_ascii=False).encode()  # no answer could repeat a lone surrogate
    except Refusal:
        raise
    except UnicodeDecodeError as fault:
        raise _not_json(f"is not UTF-8 or UTF-16 text (see byte {fault.start})") from None
    except UnicodeEncodeError:
        raise _not_json("holds a lone surrogate, which is no character") from None
    except json.JSONDecodeError as fault:
        if not fault.doc.strip():
            raise _not_json("is empty: send a JSON object") from None
        raise _not_json(f"is not JSON: {fault.msg}: line {fault.lineno}, column {fault.colno}") from None
    except ValueError:
        raise _not_json(_TOO_LARGE) from None
    except RecursionError:
        raise _not_json("is nested too deeply") from None
    return value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        repeated = next(key for (key, _), first in zip_longest(pairs, members) if key != first)
        raise _not_json(f"gives {quote(repeated)} twice in one object")
    return members


def _int(written: str) -> int:
    if not -(2**63) <= (number := int(written)) < 2**64:
        raise _not_json(_TOO_LARGE)
    return number


def _float(written: str) -> float:
    if abs(number := float(written)) > 2**64:
        raise _not_json(_TOO_LARGE)
    return number


def _constant(name: str) -> NoReturn:
    raise _not_json(f"holds {name}, which JSON does not allow")


def _not_json(cause: str) -> Refusal:
    return Refusal("invalid_json", f"The body {cause}.")
