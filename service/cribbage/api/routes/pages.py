"""The playable page, and the page that documents the calls."""

from contextlib import suppress
from importlib.resources import files

from flask import Blueprint, Response, request, send_from_directory

# Swagger UI draws its icons as data: images, and needs nothing else that the page does not.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def page() -> Response:
    return web("index.html")


@blueprint.get("/docs")
def docs() -> Response:
    return web("docs.html")


@blueprint.get("/docs/")
def docs_with_a_slash() -> Response:
    # Relative, so that it holds behind a proxy that adds a prefix.
    return Response(status=308, headers={"Location": "../docs"})


@blueprint.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def swagger_ui(name: str) -> Response:
    return _send(str(files("flask_swagger_ui") / "dist"), name)


@blueprint.get("/web/<path:name>")
def web(name: str) -> Response:
    return _send(str(files("cribbage") / "web"), name)


def _send(folder: str, name: str) -> Response:
    response = send_from_directory(folder, name, conditional=False)
    response.direct_passthrough = False  # so that it can be compressed
    response.headers["Content-Security-Policy"] = _POLICY
    with suppress(OverflowError):  # werkzeug ignores any other date that it cannot read
        response.make_conditional(request)
    return response
