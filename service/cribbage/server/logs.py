"""Logs are one JSON object a line, so nothing that a caller sends can pass for a line of its own."""

import json
import logging
import sys
import time
from typing import Any

requests = logging.getLogger("cribbage.requests")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        stamp = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(record.created))
        line: dict[str, Any] = {"time": f"{stamp}.{int(record.msecs):03}Z", "level": record.levelname.lower()}
        line |= record.msg if isinstance(record.msg, dict) else {"message": record.getMessage()}
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


def shorten_lost_caller(record: logging.LogRecord) -> bool:
    """A filter for gunicorn's log, which gives a traceback for a caller who times out or drops away."""
    if record.exc_info and isinstance(record.exc_info[1], TimeoutError | ConnectionError):
        record.msg, record.args = "A caller's connection was lost: %s", (record.exc_info[1],)
        record.levelno, record.levelname = logging.WARNING, "WARNING"
        record.exc_info = None
    return True


def log_as_json() -> None:
    """Requests go to standard output, and the rest to standard error, unless they have handlers already."""
    for logger, stream in ((requests, sys.stdout), (logging.getLogger("cribbage"), sys.stderr)):
        if not logger.handlers:
            handler = logging.StreamHandler(stream)
            handler.setFormatter(JsonLines())
            logger.addHandler(handler)
            logger.setLevel(logger.level or logging.INFO)
            logger.propagate = False
