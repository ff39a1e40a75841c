"""The application factory."""

import os

from flask import Flask, Response, current_app, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from cribbage.api.http.access import allow_origins, require_api_key
from cribbage.api.http.dispatch import Service
from cribbage.api.http.faults import faults_in
from cribbage.api.http.problems import OUR_FAULT, Refusal, problem
from cribbage.api.http.turns import CallerGone, CostlyCalls
from cribbage.api.routes.catalogue import ROUTES
from cribbage.api.routes.site import site
from cribbage.api.stored.sealing import Sealer
from cribbage.hosting.settings import Settings
from cribbage.rules.errors import CribbageError
from cribbage.rules.wording import listed


def create_app(settings: Settings | None = None) -> Flask:
    """Without settings, they are read from the environment."""
    settings = settings or Settings.read(os.environ)
    app = Service(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    app.extensions["sealer"] = Sealer(settings.seal_keys) if settings.seal_keys else None
    app.extensions["costly_calls"] = CostlyCalls()
    for routes in ROUTES.values():
        for route in routes:
            app.add_url_rule(route.operation.path, route.handler.__name__, route.respond, methods=["POST"])
    app.register_blueprint(site)
    app.register_error_handler(Exception, _as_problem)
    if settings.api_keys:
        require_api_key(app, settings.api_keys)
    if settings.cors_origins:
        allow_origins(app, settings.cors_origins)
    return app


def _as_problem(error: Exception) -> Response:
    match error:
        case CribbageError():
            return problem([error])
        case ValidationError():
            return problem(faults_in(error))
        case NotFound():
            return problem([Refusal("not_found", _why_not_found())])
        case MethodNotAllowed():
            allowed = sorted(error.valid_methods or ())
            response = problem([Refusal("method_not_allowed", f"This path takes {listed(allowed, 'or')}.")])
            response.headers["Allow"] = ", ".join(allowed)
            return response
        case CallerGone():
            return Response(status="499 Client Closed Request")  # nobody reads it, but it is logged
        case HTTPException(code=int(status)) if status < 500:
            return problem([Refusal("invalid_request", f"The request is malformed: {error.name}.")])
    current_app.logger.error("Failed on %s", request.url_rule, exc_info=error)
    return problem([OUR_FAULT])


def _why_not_found() -> str:
    path = request.path.rstrip("/")
    if any(rule.rule == path for rule in current_app.url_map.iter_rules()):
        return f"This path takes no trailing slash: use {path}."
    return "Nothing is at this path. /docs lists the calls."
