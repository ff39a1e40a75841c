"""gunicorn's gevent worker, made fair to its clients and consistent in its errors."""

from typing import Any

from gunicorn import glogging
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from cribbage.api.http.connection import Connection
from cribbage.api.http.operation import give_way
from cribbage.api.http.problems import MEDIA_TYPE, Refusal, problem


class Logger(glogging.Logger):  # type: ignore[misc]
    def access(self, *arguments: Any) -> None:
        """The app logs each request itself, and preparing gunicorn's line costs as much as scoring a hand."""


class Worker(GeventWorker):  # type: ignore[misc]
    def handle(self, listener: Any, client: Any, address: Any) -> None:
        super().handle(listener, Connection(client), address)

    def handle_request(self, listener: Any, request: Any, client: Connection, address: Any) -> None:
        try:
            super().handle_request(listener, request, client, address)
        finally:
            client.flush()
        give_way()  # or a busy keep-alive client, whose next request is always ready, would starve the rest

    def handle_error(self, request: Any, client: Connection, address: Any, error: BaseException) -> None:
        """gunicorn would answer malformed HTTP in HTML, and log the bad header, which may hold a key."""
        if not isinstance(error, ParseException):
            super().handle_error(request, client, address, error)
            return
        cause = type(error).__name__
        self.log.warning("Malformed request: %s", cause)
        body = problem([Refusal("invalid_request", f"The request is not valid HTTP: {cause}.")]).get_data()
        head = f"HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Type: {MEDIA_TYPE}\r\n"
        client.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
