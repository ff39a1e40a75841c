"""Prometheus metrics. Under gunicorn each worker writes to a shared folder, and a scrape adds them up."""

import logging
import os
import threading
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.multiprocess import MultiProcessCollector

from cribbage.hosting.metrics_folder import SETTING

_METHODS = frozenset(["GET", "HEAD", "POST", "OPTIONS", "PUT", "PATCH", "DELETE"])
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

_registry = CollectorRegistry()
_requests = Counter(
    "cribbage_requests", "Requests answered.", ["route", "method", "status"], registry=_registry
)
_seconds = Histogram(
    "cribbage_request_duration_seconds", "Time to answer.", ["route"], buckets=_BUCKETS, registry=_registry
)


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
        give_up(fault)


def give_up(fault: Exception) -> None:
    _given_up.set()
    logging.getLogger(__name__).warning("This worker has stopped counting. Check %s: %s", SETTING, fault)


@cache
def _series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return _requests.labels(route, method, status), _seconds.labels(route)


def scrape() -> tuple[bytes, str]:
    registry = _registry
    if SETTING in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry), CONTENT_TYPE_PLAIN_0_0_4
