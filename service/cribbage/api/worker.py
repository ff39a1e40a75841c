"""gunicorn's gevent worker, made fair to its clients and consistent in its errors."""

import contextlib
from typing import Any

from gunicorn import glogging, util
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from cribbage.api.operation import give_way
from cribbage.api.problems import MEDIA_TYPE, Refusal, problem


class Logger(glogging.Logger):  # type: ignore[misc]
    def access(self, *arguments: Any) -> None:
        """The app logs each request itself, and preparing gunicorn's line costs as much as scoring a hand."""


class _OneWrite:
    """A socket that holds an answer until it is whole.

    gunicorn sends the head, then the body. If the replica dies between the two, a proxy has already passed
    the head on, and can no longer retry elsewhere.
    """

    def __init__(self, client: Any) -> None:
        self._client = client
        self._parts: list[bytes] = []
        self.sendall = self._parts.append

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def flush(self) -> None:
        if self._parts:
            self._client.sendall(b"".join(self._parts))


class Worker(GeventWorker):  # type: ignore[misc]
    def handle_request(self, listener: Any, request: Any, client: Any, address: Any) -> None:
        held = _OneWrite(client)
        try:
            super().handle_request(listener, request, held, address)
        finally:
            held.flush()
        give_way()  # or a busy keep-alive client, whose next request is always ready, would starve the rest

    def handle_error(self, request: Any, client: Any, address: Any, error: BaseException) -> None:
        """gunicorn would answer malformed HTTP in HTML, and log the bad header, which may hold a key."""
        if not isinstance(error, ParseException):
            super().handle_error(request, client, address, error)
            return
        cause = type(error).__name__
        self.log.warning("Malformed request: %s", cause)
        body = problem([Refusal("invalid_request", f"The request is not valid HTTP: {cause}.")]).get_data()
        head = f"HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Type: {MEDIA_TYPE}\r\n"
        with contextlib.suppress(OSError):
            util.write_nonblock(client, f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
