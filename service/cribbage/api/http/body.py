"""Reading a request's body as JSON, within limits of size and time, and with only one possible meaning."""

import contextlib
import json
import math
import re
from typing import Any, NamedTuple, NoReturn

import gevent
import orjson

from cribbage.api.http.problems import BrokenBody, Refusal
from cribbage.rules.english import quote

BODY_SECONDS = 10

_EXPONENT = re.compile(rb"e\+?[0-9]+(?:[],}]|$)")  # how orjson ends a very large number


class Limits(NamedTuple):
    kibibytes: int = 256
    brackets: int | None = None


def read_body(environ: dict[str, Any], limits: Limits) -> bytes:
    """Raises Refusal. The Content-Type is not consulted, so that plain `curl -d` works."""
    if environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise Refusal("invalid_json", "Send the body as plain JSON, with no Content-Encoding.")
    body = _receive(environ, limits.kibibytes)
    if limits.brackets and body.count(b"[") + body.count(b"{") > limits.brackets:
        raise Refusal("too_large", f"The body has more than {limits.brackets:,} opening brackets.")
    return body


def _receive(environ: dict[str, Any], kibibytes: int) -> bytes:
    most = kibibytes * 1024
    length = environ.get("CONTENT_LENGTH", "")
    declared = int(length) if length.isdecimal() else None
    if declared is None and not environ.get("wsgi.input_terminated"):
        return b""
    body = b""
    if declared is None or declared <= most:
        try:
            # This can only fire under gevent, where a read that has to wait lets timers run.
            with gevent.Timeout(BODY_SECONDS, _Stalled):
                body = environ["wsgi.input"].read(most + 1 if declared is None else declared)
        except _Stalled:
            raise BrokenBody(
                "request_timeout", f"The body did not arrive in {BODY_SECONDS} seconds."
            ) from None
        except MemoryError:
            raise
        except Exception:  # each server has its own errors for a broken chunk or connection
            raise BrokenBody("invalid_json", "The body was cut short, or its chunks are malformed.") from None
    if (declared or len(body)) > most:
        raise Refusal("too_large", f"The body is larger than {kibibytes:,} KiB.")
    if declared and len(body) < declared:
        raise BrokenBody("invalid_json", f"The body ended after {len(body)} of its {declared} bytes.")
    return body


class _Stalled(Exception):
    pass


def parse_json(body: bytes) -> Any:
    """orjson is several times quicker, but lets a repeated key or an absurd number by. So what it read is
    written out again, and is used only if that shows no loss. Anything in doubt gets the careful reading.
    """
    with contextlib.suppress(orjson.JSONDecodeError, orjson.JSONEncodeError):
        value = orjson.loads(body)
        again = orjson.dumps(value)
        no_key_lost = again.count(b":") == body.count(b":") and b"\\u003" not in body
        if no_key_lost and not _EXPONENT.search(again):
            return value
    return _parse_carefully(body)


def _parse_carefully(body: bytes) -> Any:
    try:
        text = body.decode(json.detect_encoding(body))
        if not text.strip():
            raise Refusal("invalid_json", "The body is empty: send a JSON object.")
        value = _DECODER.decode(text)
        orjson.dumps(value)  # it refuses, at C speed, what is too deep, too long a number, or not Unicode
    except Refusal:
        raise
    except UnicodeDecodeError as fault:
        cause = f"is not UTF-8 or UTF-16 text (see byte {fault.start})"
    except json.JSONDecodeError as fault:
        cause = f"is not JSON: {_likely_slip(fault)} at line {fault.lineno}, column {fault.colno}"
    except (RecursionError, ValueError, orjson.JSONEncodeError) as fault:
        if "recursion" in str(fault).lower():
            cause = "is nested too deeply"
        elif "surrogate" in str(fault):
            cause = "holds a lone surrogate, which is not a character"
        else:
            cause = "holds an absurdly large number"
    else:
        return value
    raise Refusal("invalid_json", f"The body {cause}.")


def _likely_slip(fault: json.JSONDecodeError) -> str:
    """What people most often leave in JSON that they paste, or else the decoder's own words."""
    before, rest = fault.doc[: fault.pos].rstrip(), fault.doc[fault.pos :]
    if rest.startswith(("```", "~~~")):
        return "remove the Markdown code fence"
    if rest.startswith(("//", "/*", "#")):
        return "remove the comment"
    if "trailing comma" in fault.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        return "remove the trailing comma before the bracket"
    if rest.startswith(("'", "\u2018", "\u201c")):
        return "use straight double quotes"
    return fault.msg.removesuffix(" at")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        repeated = next(name for name, _ in pairs if members.pop(name, pairs) is pairs)
        raise Refusal("invalid_json", f"The body gives {quote(repeated)} twice in one object.")
    return members


def _fraction(text: str) -> float:
    number = float(text)
    if not math.isfinite(number) or abs(number) > 2**64:
        raise ValueError
    return number


def _constant(name: str) -> NoReturn:
    raise Refusal("invalid_json", f"The body holds {name}, which JSON does not allow.")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_fraction, parse_constant=_constant)
