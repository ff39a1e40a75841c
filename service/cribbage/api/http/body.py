"""Receiving a request's body, within limits of size and time."""

from typing import Any, NamedTuple

import gevent

from cribbage.api.http.problems import BrokenBody, Refusal

BODY_SECONDS = 10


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
