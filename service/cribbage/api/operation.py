"""The decorator that declares a call, for Flask and for the OpenAPI description."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial, update_wrapper
from typing import Any

import orjson
from flask import Response, g, request

from cribbage.api.body import Limits, parse_json, read_body
from cribbage.api.errors import BUSY
from cribbage.api.fields import Request
from cribbage.rules.errors import Refusal

# Given when the call began, and a way to ask whether it must stop, it waits, and says whether there is news.
Wait = Callable[[float, Callable[[], bool]], bool]


def hold_answer_until(news: Wait) -> None:
    """For a handler whose answer may get better. If there is news, it is called again.

    It must not wait itself, since a large request is answered in a thread that others are queueing for.
    """
    g.wait_for_news = news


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
        began = time.monotonic()
        while True:
            answer = queue.run(self.answer, body) if queue else self.answer(body)
            wait = g.pop("wait_for_news", None)
            if wait is None or not request.is_multithread:  # a server with one thread has none to spare
                break
            if not (queue.wait(partial(wait, began)) if queue else wait(began, lambda: False)):
                break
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
