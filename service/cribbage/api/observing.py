"""What every answer gets on its way out: a request id, compression, a metric and a log line."""

import gzip
import os
import re
import time
from typing import Any

from flask import Flask, Response, request

from cribbage.api import logs
from cribbage.api.metrics import count_request
from cribbage.rules.errors import shorten

SMALLEST_COMPRESSED = 8 * 1024

_REQUEST_ID = re.compile(r"[A-Za-z0-9._:=+/@-]{1,128}")


class ObservedFlask(Flask):
    """Wrapping the dispatch costs less than a pair of hooks, and sees refusals made by other hooks too."""

    def full_dispatch_request(self) -> Response:
        began = time.perf_counter()
        current: Any = request._get_current_object()  # type: ignore[attr-defined]
        response = super().full_dispatch_request()
        request_id = current.environ.get("HTTP_X_REQUEST_ID", "")
        if not _REQUEST_ID.fullmatch(request_id):
            request_id = os.urandom(16).hex()
        response.headers.add("X-Request-ID", request_id)
        response.headers.add("X-Content-Type-Options", "nosniff")
        if response.status_code == 200 and (response.content_length or 0) >= SMALLEST_COMPRESSED:
            _compress(response)
        route = current.url_rule.rule if current.url_rule else "unmatched"
        seconds = time.perf_counter() - began
        count_request(route, current.method, response.status_code, seconds)
        # The route, never the path or query: a caller may have put a token there.
        line = {
            "request_id": request_id,
            "method": shorten(current.method),
            "route": route,
            "status": response.status_code,
            "duration_ms": round(1000 * seconds, 2),
        }
        logs.requests.info(line)
        return response


def _compress(response: Response) -> None:
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(response.get_data(), compresslevel=1, mtime=0))
        response.content_encoding = "gzip"
        if tag := response.get_etag()[0]:
            response.set_etag(tag, weak=True)
