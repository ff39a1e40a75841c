"""Prometheus metrics. Under gunicorn each worker writes to a shared folder, and a scrape adds them up.

prometheus_client looks for that folder only as it loads, so it is imported late.
"""

import os
from functools import cache
from typing import Any

from cribbage.server import metrics_folder

_METHODS = frozenset(["GET", "HEAD", "POST", "OPTIONS", "PUT", "PATCH", "DELETE"])
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


def open_files() -> None:
    """Raises BadSetting. With the files open before the first request, none depends on the folder."""
    if metrics_folder.is_set():
        metrics_folder.make()
        requests, _ = _series("unmatched", "GET", 404)
        requests.inc(0)  # after a fork, the first write opens this process's own files


def count_request(route: str, method: str, status: int, seconds: float) -> None:
    """Every label comes from a fixed set, so no caller can make the metrics grow."""
    requests, durations = _series(route, method if method in _METHODS else "other", status)
    requests.inc()
    durations.observe(seconds)


def scrape() -> tuple[bytes, str]:
    from prometheus_client import exposition

    registry, _, _ = _metrics()
    return exposition.generate_latest(registry), exposition.CONTENT_TYPE_PLAIN_0_0_4


@cache
def _metrics() -> tuple[Any, Any, Any]:
    from prometheus_client import CollectorRegistry, Counter, Histogram, multiprocess

    ours = CollectorRegistry()
    requests = Counter(
        "cribbage_requests", "Requests answered.", ["route", "method", "status"], registry=ours
    )
    seconds = Histogram(
        "cribbage_request_duration_seconds", "Time to answer.", ["route"], buckets=_BUCKETS, registry=ours
    )
    if metrics_folder.SETTING in os.environ:
        ours = CollectorRegistry()
        multiprocess.MultiProcessCollector(ours)  # type: ignore[no-untyped-call]
    return ours, requests, seconds


@cache
def _series(route: str, method: str, status: int) -> tuple[Any, Any]:
    _, requests, seconds = _metrics()
    return requests.labels(route, method, status), seconds.labels(route)
