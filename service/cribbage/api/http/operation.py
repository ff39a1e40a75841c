"""One declaration for each call, from which both its route and its description are made."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from types import GeneratorType
from typing import Any

import orjson
from flask import Response, current_app, request
from marshmallow import Schema

from cribbage.api.http.answer_fields import writer
from cribbage.api.http.body import Limits, read_body
from cribbage.api.http.faults import pointing_into
from cribbage.api.http.request_fields import Request
from cribbage.api.http.strict_json import parse_json
from cribbage.api.http.turns import Caller, CostlyCalls, fair_pause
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
    costly: bool = False  # whether it must queue with the other calls that take long, or much memory

    def __call__(self, handler: Handler) -> "Route":
        return Route(self, handler)


class Route:
    def __init__(self, operation: Operation, handler: Handler) -> None:
        self.operation = operation
        self.handler = handler
        self._request = operation.request()
        self._write = writer(operation.answer())

    def respond(self) -> Response:
        environ = request.environ
        if environ.get("QUERY_STRING"):
            self._refuse_fields_in_query()
        connection = environ.get("gunicorn.socket")
        caller = connection if isinstance(connection, Caller) else Caller()
        if self.operation.costly:
            answer = self._answer_in_turn(environ, caller)
        else:
            asked = finish(parse_json(read_body(environ, self.operation.limits)))
            answer = self.answer(asked, fair_pause(caller))
        return Response(answer, content_type="application/json")

    def _answer_in_turn(self, environ: dict[str, Any], caller: Caller) -> bytes:
        """The call has its place for as long as we hold its body or its answer."""
        queue: CostlyCalls = current_app.extensions["costly_calls"]
        with ExitStack() as held:
            held.enter_context(queue.place())
            pause = fair_pause(caller)  # from now, so that others can catch up after our wait for the turn
            body = read_body(environ, self.operation.limits)
            with queue.turn:
                answer = self.answer(finish(parse_json(body), pause), pause)
            caller.keep_until_answered(held.pop_all())
        return answer

    def answer(self, asked: Any, pause: Callable[[], None] = lambda: None) -> bytes:
        try:
            result = self.handler(**self._request.load(asked))
            if isinstance(result, GeneratorType):
                result = finish(result, pause)
        except CribbageError as fault:
            raise pointing_into(asked, fault) from None
        return result if isinstance(result, bytes) else orjson.dumps(self._write(result))

    def _refuse_fields_in_query(self) -> None:
        for name in self._request.fields:
            if name in request.args:
                raise InvalidInput(
                    "invalid_field", f"{name} belongs in the JSON body, not the URL.", f"/{name}"
                )
