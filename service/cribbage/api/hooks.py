"""What every answer gets on its way out: a request id, compression, a metric and a log line."""

import gzip
import os
import re
import time

from flask import Response, g, request

from cribbage.rules.wording import shorten
from cribbage.server import logs, metrics

SMALLEST_COMPRESSED = 1024

_REQUEST_ID = re.compile(r"[A-Za-z0-9._:=+/@-]{1,128}")


def start_clock() -> None:
    g.began = time.perf_counter()


def compress(response: Response) -> Response:
    """A 304 gets the `Vary` and `ETag` that its 200 would have, or a cache would overwrite the right ones."""
    is_ready = response.status_code in (200, 304) and not response.direct_passthrough
    if is_ready and (response.content_length or 0) >= SMALLEST_COMPRESSED and not response.content_encoding:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            if response.status_code == 200:
                response.set_data(gzip.compress(response.get_data(), compresslevel=1, mtime=0))
                response.content_encoding = "gzip"
            if tag := response.get_etag()[0]:
                response.set_etag(tag, weak=True)
    return response


def record(response: Response) -> Response:
    request_id = request.environ.get("HTTP_X_REQUEST_ID", "")
    if not _REQUEST_ID.fullmatch(request_id):
        request_id = os.urandom(16).hex()
    response.headers.add("X-Request-ID", request_id)
    response.headers.add("X-Content-Type-Options", "nosniff")
    # The route, never the path or query: a caller may have put a token there.
    rule, method = request.url_rule, request.method
    route = rule.rule if rule else "unmatched"
    now = time.perf_counter()
    seconds = now - g.get("began", now)  # an extension's hook may have refused the request before ours ran
    metrics.count_request(route, method, response.status_code, seconds)
    line = {
        "request_id": request_id,
        "method": shorten(method),
        "route": route,
        "status": response.status_code,
        "code": g.get("refusal_code"),
        "duration_ms": round(1000 * seconds, 2),
    }
    logs.requests.info(line)
    return response
