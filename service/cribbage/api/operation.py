"""The decorator that declares a call, for Flask and for the OpenAPI description."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import update_wrapper
from typing import Any

import orjson
from flask import Response, request

from cribbage.api.body import Limits, parse_json, read_body
from cribbage.api.errors import BUSY
from cribbage.api.fields import Request
from cribbage.rules.errors import Refusal


@dataclass(frozen=True)
class Operation:
    """The handler's name is the `operationId`, and its docstring the description.

    It is called with the request's fields, and its return type is the answer's dataclass.
    The description shows the real answer to the first example.
    """

    tag: str
    summary: str
    request: type[Request]
    examples: Mapping[str, object]
    refusals: tuple[int, ...] = ()
    limits: Limits = field(default_factory=Limits)
    costly: bool = False  # whether it must queue with the other calls that take long, or much memory

    def __call__(self, handler: Callable[..., Any]) -> "Endpoint":
        return Endpoint(self, handler)


class Endpoint:
    def __init__(self, operation: Operation, handler: Callable[..., Any]) -> None:
        update_wrapper(self, handler)
        self.operation, self.handler = operation, handler
        self._request = operation.request()

    def __call__(self) -> Response:
        if request.query_string:
            self._refuse_fields_in_query()
        # server/overload.py offers a queue. Under any other server, a costly call is like the rest.
        queue = request.environ.get("cribbage.call")
        if queue and self.operation.costly and not queue.take_place():
            raise Refusal("busy", BUSY)
        body = read_body(self.operation.limits)
        answer = queue.run(self.answer, body) if queue else self.answer(body)
        return Response(answer, content_type="application/json")

    def answer(self, body: bytes) -> bytes:
        asked = parse_json(body)
        try:
            result = self.handler(**self._request.load(asked))
        except Refusal as fault:
            raise Refusal(fault.code, fault.detail, fault.pointer_within(asked)) from None
        return orjson.dumps(vars(result))  # a transcript is text too, and would be written as that

    def _refuse_fields_in_query(self) -> None:
        for key in self._request.keys:
            if key in request.args:
                raise Refusal("invalid_field", f"{key} belongs in the JSON body, not the URL.", f"/{key}")
