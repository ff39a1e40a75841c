"""The OpenAPI description, generated from the operations and their schemas."""

import inspect
import json
from dataclasses import asdict
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from flask import Flask

from cribbage.api import errors
from cribbage.api.access import WRONG_KEY
from cribbage.api.answers import Health, schema_of
from cribbage.api.fields import RoundTrip
from cribbage.api.operation import Endpoint
from cribbage.rules.errors import Refusal
from cribbage.rules.wording import listed
from cribbage.version import __version__

_ABOUT = """\
Scores the show and the play, gives advice, and runs whole games of cribbage for 2, 3 or 4 players.
Every game travels with its calls, and every call is safe to retry.

Cards come back as a rank from `A23456789TJQK` and a suit from `CDHS`. On input, `th`, `10H`, `10♥` and
`Ten of Hearts` all work, and outside a game the suit may be left off. A list of cards may be sent as one
text, such as `5H 5C 5S JD` or `555J`.

The schemas declare only the lists. Cards or plays in one text, and a play's entry as a bare card, fail
validation against this description, so behind a gateway that validates requests, send the lists as declared.

Seats count from 0. Scores are by side: with four players, seats 0 and 2 are side 0.

In a request, null means "not given", and an unknown field is refused. Answers may gain fields, and their
vocabularies may gain words.
"""

_ALWAYS = (400, 401, 408, 413, 422, 429, 500, 503)

_REFUSALS = {
    400: Refusal("invalid_json", "The body is empty: send a JSON object."),
    401: Refusal("unauthorized", WRONG_KEY),
    403: Refusal("wrong_seat_key", "seat_key is not a key of this game.", "/seat_key"),
    408: Refusal("request_timeout", "The body did not arrive in 10 seconds."),
    409: Refusal("game_over", "The game is over: side 1 won."),
    413: Refusal("too_large", "The body is larger than 256 KiB."),
    422: Refusal("duplicate_card", "5H is both in the hand and the starter.", "/starter"),
    429: Refusal("rate_limited", "Too many requests. Try again in a second."),
    500: Refusal("internal_error", errors.OUR_FAULT),
    503: Refusal("busy", errors.BUSY),
}

_HEADERS = {
    "X-Request-ID": ("string", "The request's own, if it sent a sound one. The service's log has it too."),
    "Retry-After": ("integer", "The seconds to wait before trying again."),
}


def describe_service(app: Flask) -> dict[str, Any]:
    plugin = MarshmallowPlugin()
    spec = APISpec(
        "cribbage-service",
        __version__,
        "3.1.0",
        [plugin],
        info={"description": _ABOUT},
        servers=[{"url": "."}],  # relative, so that it holds under a prefix
        security=[{}, {"api_key": []}],
    )
    about_keys = "Needed only where the server sets `CRIBBAGE_API_KEYS`."
    spec.components.security_scheme(
        "api_key", {"type": "http", "scheme": "bearer", "description": about_keys}
    )
    for refusal in _REFUSALS.values():
        spec.components.example(refusal.code, {"value": asdict(errors.problem_of([refusal]))})
    for name, (kind, about) in _HEADERS.items():
        spec.components.header(name, {"description": about, "schema": {"type": kind}})
    for shape in (errors.Problem, Health):
        schema_of(shape, spec)
    for rule in app.url_map.iter_rules():
        view = inspect.unwrap(app.view_functions[rule.endpoint], stop=lambda each: isinstance(each, Endpoint))
        if isinstance(view, Endpoint):
            spec.path(rule.rule, operations={"post": _describe(view, spec)})
    spec.path("/health", operations={"get": _HEALTH})
    spec.path("/healthz", operations={"get": _HEALTHZ})
    spec.path("/metrics", operations={"get": _METRICS})
    description = spec.to_dict()
    for schema, reference in plugin.converter.refs.items():  # type: ignore[union-attr]
        shape = description["components"]["schemas"][reference]
        shape["description"] = inspect.getdoc(schema[0])
        if issubclass(schema[0], RoundTrip):
            del shape["additionalProperties"]  # an answer may gain fields
        for field in shape["properties"].values():
            if "enum" in field and "null" in field["type"]:
                field["enum"] = [*field["enum"], None]
    return description


def _describe(endpoint: Endpoint, spec: APISpec) -> dict[str, Any]:
    operation, answer = endpoint.operation, inspect.get_annotations(endpoint.handler)["return"]
    examples = {name: {"value": value} for name, value in operation.examples.items()}
    return {
        "operationId": endpoint.handler.__name__,
        "tags": [operation.tag],
        "summary": operation.summary,
        "description": inspect.getdoc(endpoint.handler),
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": operation.request, "examples": examples}},
        },
        "responses": {
            "200": _response(
                inspect.getdoc(answer), "application/json", schema_of(answer, spec), _real_answer(endpoint)
            ),
            **_refusals(*_ALWAYS, *operation.refusals),
        },
    }


def _real_answer(endpoint: Endpoint) -> dict[str, Any]:
    """Fractions are cut short, since their last places differ between kinds of processor."""
    name, example = next(iter(endpoint.operation.examples.items()))
    answer = endpoint.answer(json.dumps(example).encode())
    return {name: {"value": json.loads(answer, parse_float=lambda text: round(float(text), 4))}}


def _response(about: str | None, media_type: str, schema: object, examples: dict[str, Any]) -> dict[str, Any]:
    content = {media_type: {"schema": schema, "examples": examples}}
    return {"description": about, "headers": {"X-Request-ID": "X-Request-ID"}, "content": content}


def _refusals(*statuses: int) -> dict[str, Any]:
    responses = {}
    for status in sorted(statuses):
        title, codes = errors.TITLES[status], errors.CODES[status]
        description = f"{title}: {listed((f'`{code}`' for code in codes), 'or')}."
        code = _REFUSALS[status].code
        example = {code: {"$ref": f"#/components/examples/{code}"}}
        responses[str(status)] = _response(description, errors.MEDIA_TYPE, "Problem", example)
        if status in (429, 503):
            responses[str(status)]["headers"]["Retry-After"] = "Retry-After"
    return responses


_UP = {"up": {"value": {"status": "ok", "version": __version__, "sealing": False}}}
_COUNTED = {
    "one": {"value": 'cribbage_requests_total{method="POST",route="/v1/show/score",status="200"} 1.0'}
}

_HEALTH = {
    "operationId": "read_health",
    "tags": ["Operations"],
    "summary": "Check that the service is up",
    "description": "For load balancers and container health checks. It never needs an API key.",
    "security": [],
    "responses": {
        "200": _response("The service is up.", "application/json", "Health", _UP),
        **_refusals(400, 500),
    },
}
_HEALTHZ = _HEALTH | {
    "operationId": "check_health",
    "description": "The same as `/health`. Some hosts, such as Cloud Run, keep this path for themselves.",
}
_METRICS = {
    "operationId": "read_metrics",
    "tags": ["Operations"],
    "summary": "Read the metrics",
    "description": "Request counts and durations by route, added up across workers, for Prometheus.",
    "responses": {
        "200": _response("The metrics.", "text/plain", {"type": "string"}, _COUNTED),
        **_refusals(400, 401, 500),
    },
}
