"""What every answer gets on its way out: a request id, compression, a metric and a log line."""

import os
import re
import time
from typing import Any

from flask import Flask, Response, request

from cribbage.api.http.compression import compress
from cribbage.hosting import logs
from cribbage.hosting.metrics import count_request
from cribbage.rules.wording import shorten

_REQUEST_ID = re.compile(r"[A-Za-z0-9._:=+/@-]{1,128}")


class Service(Flask):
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
        compress(response)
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
