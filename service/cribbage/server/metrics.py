"""Prometheus metrics. Under gunicorn each worker writes to a shared folder, and a scrape adds them up.

prometheus_client looks for that folder only as it loads, so it is imported late.
"""

import logging
import os
import tempfile
import threading
from functools import cache
from typing import Any

from cribbage.server.metrics_folder import SETTING

_METHODS = frozenset(["GET", "HEAD", "POST", "OPTIONS", "PUT", "PATCH", "DELETE"])
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_ROOM = 256 * 1024  # bytes, well over what a worker writes

_given_up = threading.Event()


def count_request(route: str, method: str, status: int, seconds: float) -> None:
    """Every label comes from a fixed set, so no caller can make the metrics grow."""
    if _given_up.is_set():
        return
    try:
        requests, durations = _series(route, method if method in _METHODS else "other", status)
        requests.inc()
        durations.observe(seconds)
    except Exception as fault:
        _give_up(fault)


def check_folder() -> None:
    """Metrics are mapped into memory, where a full disk would kill the worker."""
    if SETTING in os.environ:
        try:
            with tempfile.TemporaryFile(dir=os.environ[SETTING]) as trial:
                trial.write(bytes(_ROOM))
        except OSError as fault:
            _give_up(fault)


def scrape() -> tuple[bytes, str]:
    from prometheus_client import CollectorRegistry, exposition, multiprocess

    registry, _, _ = _metrics()
    if SETTING in os.environ:
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return exposition.generate_latest(registry), exposition.CONTENT_TYPE_PLAIN_0_0_4


def _give_up(fault: Exception) -> None:
    _given_up.set()
    logging.getLogger(__name__).warning("This worker has stopped counting. Check %s: %s", SETTING, fault)


@cache
def _metrics() -> tuple[Any, Any, Any]:
    from prometheus_client import CollectorRegistry, Counter, Histogram

    ours = CollectorRegistry()
    requests = Counter(
        "cribbage_requests", "Requests answered.", ["route", "method", "status"], registry=ours
    )
    seconds = Histogram(
        "cribbage_request_duration_seconds", "Time to answer.", ["route"], buckets=_BUCKETS, registry=ours
    )
    return ours, requests, seconds


@cache
def _series(route: str, method: str, status: int) -> tuple[Any, Any]:
    _, requests, seconds = _metrics()
    return requests.labels(route, method, status), seconds.labels(route)
