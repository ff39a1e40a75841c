"""Who may call: API keys and CORS, both off unless configured."""

import hashlib
import hmac
import re
from collections.abc import Sequence

from flask import Flask, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

WRONG_KEY = "The API key is missing or wrong. Send it as `Authorization: Bearer KEY`."


def require_api_key(app: Flask, keys: Sequence[str]) -> None:
    # Digests are compared, so that the time taken does not tell a key's length either.
    digests = [hashlib.sha256(key.encode()).digest() for key in keys]

    @app.before_request
    def check_key() -> None:
        if request.method == "OPTIONS" or not (request.path.startswith("/v1/") or request.path == "/metrics"):
            return
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        offered = hashlib.sha256(key.strip().encode()).digest()
        matches = sum(hmac.compare_digest(offered, digest) for digest in digests)
        if not matches or scheme.lower() != "bearer":
            raise Unauthorized(WRONG_KEY, www_authenticate=WWWAuthenticate("Bearer"))


def allow_origins(app: Flask, origins: Sequence[str]) -> None:
    from flask_cors import CORS

    # Flask-CORS guesses whether a string is a pattern, so each is made an exact one.
    exact = [re.compile(re.escape(origin) + r"\Z", re.IGNORECASE) for origin in origins]
    CORS(
        app,
        origins="*" if "*" in origins else exact,
        send_wildcard="*" in origins,
        methods=["GET", "POST"],
        allow_headers=["Authorization", "Content-Type", "X-Request-ID"],
        expose_headers=["Retry-After", "X-Request-ID"],
        max_age=3600,
    )
