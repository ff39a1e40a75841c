"""The OpenAPI description, generated from the operations and their schemas."""

import inspect
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from cribbage.api import problems
from cribbage.api.operation import Route
from cribbage.api.routes.catalogue import ROUTES
from cribbage.api.schemas.common import Health, Problem
from cribbage.rules.errors import listed
from cribbage.version import __version__

_ABOUT = """\
Scores the show and the play, gives advice, and runs whole games of cribbage for 2, 3 or 4 players.
It stores nothing, so every call is safe to retry.

Cards come back as a rank from `A23456789TJQK` and a suit from `CDHS`. On input, `th`, `10H`, `10♥` and
`Ten of Hearts` all work. Seats count from 0. Scores are by side: with four players, seats 0 and 2 are side 0.

In a request, null means "not given", and an unknown field is refused. Answers may gain fields, and their
vocabularies may gain words.
"""

_ALWAYS = (400, 401, 408, 413, 422, 429)


def describe_service() -> dict[str, Any]:
    plugin = MarshmallowPlugin()
    spec = APISpec(
        "cribbage-service",
        __version__,
        "3.1.0",
        [plugin],
        info={"description": _ABOUT},
        servers=[{"url": "/"}],
        security=[{}, {"api_key": []}],
    )
    about_keys = "Needed only where the server sets `CRIBBAGE_API_KEYS`."
    spec.components.security_scheme(
        "api_key", {"type": "http", "scheme": "bearer", "description": about_keys}
    )
    for tag, routes in ROUTES.items():
        for route in routes:
            spec.path(route.operation.path, operations={"post": _describe(route, tag)})
    spec.path("/healthz", operations={"get": _HEALTH})
    spec.path("/metrics", operations={"get": _METRICS})
    description = spec.to_dict()
    for schema, reference in plugin.converter.refs.items():  # type: ignore[union-attr]
        description["components"]["schemas"][reference]["description"] = inspect.getdoc(schema[0])
    return description


def _describe(route: Route, tag: str) -> dict[str, Any]:
    operation = route.operation
    examples = {name: {"value": value} for name, value in operation.examples.items()}
    return {
        "operationId": route.handler.__name__,
        "tags": [tag],
        "summary": operation.summary,
        "description": inspect.getdoc(route.handler),
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": operation.request, "examples": examples}},
        },
        "responses": {
            "200": _response(inspect.getdoc(operation.answer), "application/json", operation.answer),
            **_refusals(*_ALWAYS, *operation.refusals),
        },
    }


def _response(description: str | None, media_type: str, schema: object) -> dict[str, Any]:
    return {"description": description, "content": {media_type: {"schema": schema}}}


def _refusals(*statuses: int) -> dict[str, Any]:
    responses = {}
    for status in sorted(statuses):
        title, codes = problems.STATUSES[status]
        description = f"{title}: {listed((f'`{code}`' for code in codes), 'or')}."
        responses[str(status)] = _response(description, problems.MEDIA_TYPE, Problem)
    return responses


_HEALTH = {
    "operationId": "check_health",
    "tags": ["Operations"],
    "summary": "Check that the service is up",
    "description": "For load balancers and container health checks. It never needs an API key.",
    "security": [],
    "responses": {"200": _response("The service is up.", "application/json", Health), **_refusals(400)},
}
_METRICS = {
    "operationId": "read_metrics",
    "tags": ["Operations"],
    "summary": "Read the metrics",
    "description": "Request counts and durations by route, added up across workers, for Prometheus.",
    "responses": {"200": _response("The metrics.", "text/plain", {"type": "string"}), **_refusals(400, 401)},
}
