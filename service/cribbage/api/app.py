"""The application factory."""

import os

from flask import Flask

from cribbage.api import hooks
from cribbage.api.access import allow_origins, require_api_key
from cribbage.api.errors import answer_errors_as_problems
from cribbage.api.routes import advice, batches, games, monitoring, pages, ratings, records, reviews, scoring
from cribbage.library.hosting import Host
from cribbage.library.ledger import Ledger
from cribbage.server import logs
from cribbage.server.settings import BadSetting, Settings


def create_app(settings: Settings | None = None) -> Flask:
    """Without settings, they are read from the environment."""
    settings = settings or Settings.read(os.environ)
    logs.log_as_json()
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    try:
        settings.check_ledger_file()
    except BadSetting as fault:  # a worker that is replaced on a full disk still serves every other call
        app.logger.error(fault.message)
    app.extensions["cribbage"] = Host(settings.seal_keys, Ledger(settings.ledger))
    for routes in (scoring, advice, batches, games, reviews, records, ratings, monitoring):
        app.register_blueprint(routes.blueprint)
    if settings.page:
        app.register_blueprint(pages.blueprint)
    answer_errors_as_problems(app)
    app.before_request(hooks.start_clock)
    app.after_request(hooks.record)
    app.after_request(hooks.compress)
    if settings.api_keys:
        require_api_key(app, settings.api_keys)
    if settings.cors_origins:
        allow_origins(app, settings.cors_origins)
    return app
