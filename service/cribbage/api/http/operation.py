"""One declaration for each call, from which both its route and its description are made."""

import contextlib
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import GeneratorType
from typing import Any

import orjson
from flask import Response, request
from marshmallow import Schema

from cribbage.api.http.answer_fields import writer
from cribbage.api.http.body import Limits, parse_json, read_body
from cribbage.api.http.faults import pointing_into
from cribbage.api.http.request_fields import Request
from cribbage.games.steps import finish
from cribbage.rules.errors import CribbageError, InvalidInput

Handler = Callable[..., Any]


@dataclass(frozen=True)
class Operation:
    """The handler's name is the `operationId`, and its docstring the description.

    It is called with the request's fields. It returns an object with the answer's fields, or the JSON
    itself, or long `Steps` that ends in either. The description shows the real answer to the first example.
    """

    path: str
    summary: str
    request: type[Request]
    answer: type[Schema]
    examples: Mapping[str, object]
    refusals: tuple[int, ...] = ()
    limits: Limits = field(default_factory=Limits)
    one_at_a_time: bool = False  # for a call that takes much memory once its body is parsed

    def __call__(self, handler: Handler) -> "Route":
        return Route(self, handler)


class Route:
    def __init__(self, operation: Operation, handler: Handler) -> None:
        self.operation = operation
        self.handler = handler
        self._request = operation.request()
        self._write = writer(operation.answer())
        self._turn = threading.Lock() if operation.one_at_a_time else contextlib.nullcontext()

    def respond(self) -> Response:
        environ = request.environ
        if environ.get("QUERY_STRING"):
            self._refuse_fields_in_query()
        body = read_body(environ, self.operation.limits)
        with self._turn:
            return Response(self.answer(parse_json(body)), content_type="application/json")

    def answer(self, asked: Any) -> bytes:
        try:
            result = self.handler(**self._request.load(asked))
            if isinstance(result, GeneratorType):
                result = finish(result, give_way)
        except CribbageError as fault:
            raise pointing_into(asked, fault) from None
        return result if isinstance(result, bytes) else orjson.dumps(self._write(result))

    def _refuse_fields_in_query(self) -> None:
        for name in self._request.fields:
            if name in request.args:
                raise InvalidInput(
                    "invalid_field", f"{name} belongs in the JSON body, not the URL.", f"/{name}"
                )


def give_way() -> None:
    """Let other connections be served. gevent's sleep(0) would not look at their sockets; a timer does."""
    time.sleep(1e-9)
