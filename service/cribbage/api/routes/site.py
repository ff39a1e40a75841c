"""Everything that is fetched with GET: health, metrics, the description, and the pages."""

from contextlib import suppress
from functools import cache
from importlib.resources import files

import orjson
from flask import Blueprint, Response, current_app, request, send_from_directory

from cribbage.api.http.problems import Refusal
from cribbage.hosting.metrics import scrape
from cribbage.hosting.metrics_folder import SETTING
from cribbage.version import __version__

# Swagger UI draws its icons as data: images, and needs nothing else that the page does not.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

site = Blueprint("site", __name__)


@site.get("/healthz")
def health() -> Response:
    sealing = current_app.extensions["sealer"] is not None
    body = orjson.dumps({"status": "ok", "version": __version__, "sealing": sealing})
    return Response(body, content_type="application/json")


@site.get("/metrics")
def metrics() -> Response:
    try:
        body, content_type = scrape()
    except (OSError, ValueError):
        raise Refusal("internal_error", f"The metrics cannot be read. Check {SETTING}.") from None
    return Response(body, content_type=content_type)


@site.get("/openapi.json")
def openapi() -> Response:
    return Response(_description(), content_type="application/json")


@cache
def _description() -> bytes:
    from cribbage.api.spec import describe_service  # not needed to start serving

    return orjson.dumps(describe_service())


@site.get("/")
def page() -> Response:
    return web("index.html")


@site.get("/docs")
def docs() -> Response:
    return web("docs.html")


@site.get("/docs/")
def docs_with_a_slash() -> Response:
    # Relative, so that it holds behind a proxy that adds a prefix.
    return Response(status=308, headers={"Location": "../docs"})


@site.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def swagger_ui(name: str) -> Response:
    return _send(str(files("flask_swagger_ui") / "dist"), name)


@site.get("/web/<path:name>")
def web(name: str) -> Response:
    return _send(str(files("cribbage") / "web"), name)


def _send(folder: str, name: str) -> Response:
    response = send_from_directory(folder, name, conditional=False)
    response.direct_passthrough = False  # so that it can be compressed
    response.headers["Content-Security-Policy"] = _POLICY
    with suppress(OverflowError):  # werkzeug ignores any other date that it cannot read
        response.make_conditional(request)
    return response
