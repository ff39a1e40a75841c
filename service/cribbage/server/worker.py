"""gunicorn's gevent worker, made fair to its clients and consistent in its errors."""

from functools import partial
from ssl import SSLError
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gunicorn import glogging
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from cribbage.api.http.connection import Connection
from cribbage.api.http.problems import MEDIA_TYPE, OUR_FAULT, Refusal, problem
from cribbage.api.http.turns import give_way


class Logger(glogging.Logger):  # type: ignore[misc]
    def access(self, *arguments: Any) -> None:
        """The app logs each request itself, and preparing gunicorn's line costs as much as scoring a hand."""


class Worker(GeventWorker):  # type: ignore[misc]
    wsgi: WSGIApplication

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self.wsgi = partial(_closing_when_asked, self.wsgi)

    def handle(self, listener: Any, client: Any, address: Any) -> None:
        super().handle(listener, Connection(client), address)

    def handle_request(self, listener: Any, request: Any, client: Connection, address: Any) -> None:
        try:
            super().handle_request(listener, request, client, address)
        finally:
            client.flush()
        give_way()  # or a busy keep-alive client, whose next request is always ready, would starve the rest

    def handle_error(self, request: Any, client: Connection, address: Any, error: BaseException) -> None:
        """gunicorn would answer in HTML, and log the URL or the bad header, which may hold a key."""
        if isinstance(error, ParseException | SSLError):
            cause = type(error).__name__
            self.log.warning("Malformed request: %s", cause)
            response = problem([Refusal("invalid_request", f"The request is not valid HTTP: {cause}.")])
        else:
            self.log.error("Failed outside the application", exc_info=error)
            response = problem([OUR_FAULT])
        body = response.get_data()
        head = f"HTTP/1.1 {response.status}\r\nConnection: close\r\nContent-Type: {MEDIA_TYPE}\r\n"
        client.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)


def _closing_when_asked(app: WSGIApplication, environ: WSGIEnvironment, start_response: Any) -> Any:
    """gunicorn drops an application's `Connection: close`, and would promise keep-alive instead."""

    def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
        if ("Connection", "close") in headers:
            start_response.__self__.force_close()
        return start_response(status, headers, exc_info)

    return app(environ, start)
