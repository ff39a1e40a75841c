"""What the service says of itself: its health, its metrics and its OpenAPI description."""

from functools import cache

import orjson
from flask import Blueprint, Response, current_app

from cribbage.api.answers import Health
from cribbage.api.routes.games import host
from cribbage.server.metrics import open_files, scrape
from cribbage.version import __version__

blueprint = Blueprint("monitoring", __name__)
blueprint.record_once(lambda _: open_files())


@blueprint.get("/health")  # Cloud Run keeps some paths that end in z for itself
@blueprint.get("/healthz")
def health() -> Response:
    return Response(orjson.dumps(Health("ok", __version__, host().can_seal)), content_type="application/json")


@blueprint.get("/metrics")
def metrics() -> Response:
    body, content_type = scrape()
    return Response(body, content_type=content_type)


@blueprint.get("/openapi.json")
def openapi() -> Response:
    return Response(_description(), content_type="application/json")


@cache
def _description() -> bytes:
    from cribbage.api.spec import describe_service  # not needed to start serving

    return orjson.dumps(describe_service(current_app))
