"""What Flask's and marshmallow's manuals promise works here too."""

from dataclasses import dataclass

import pytest
from flask import abort, redirect, request
from flask_limiter import Limiter
from marshmallow import ValidationError, fields, validate, validates_schema
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.test import Client
from werkzeug.wrappers import Response

import cribbage
from cribbage.api.fields import Request, Whole
from cribbage.api.operation import Operation

PATH, SHOW = "/v1/show/score", {"hand": "5H 5C 5S JD 5D"}


@pytest.fixture
def app():
    return cribbage.create_app()


@pytest.mark.parametrize(
    ("status", "options", "code"),
    [
        (401, {}, "unauthorized"),
        (403, {}, "forbidden"),
        (418, {}, "invalid_request"),
        (502, {}, "internal_error"),
        (503, {"retry_after": 7}, "unavailable"),
    ],
)
def test_an_abort_keeps_its_status_its_words_and_its_headers(app, status, options, code):
    app.before_request(lambda: abort(status, description="Not now.", **options))
    response = app.test_client().post(PATH, json=SHOW)
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    assert [response.json[name] for name in ("status", "code", "detail")] == [status, code, "Not now."]
    assert response.headers.get("Retry-After", type=int) == options.get("retry_after")
    assert response.headers["X-Request-ID"]


def test_an_abort_with_a_response_of_its_own_is_left_alone(app):
    app.before_request(lambda: abort(redirect("/login")))
    assert app.test_client().post(PATH, json=SHOW).location == "/login"


def test_flask_limiter(app):
    limits = {"default_limits": ["1 per hour"], "headers_enabled": True}
    limiter = Limiter(lambda: "everyone", app=app, storage_uri="memory://", **limits)
    first, second = (app.test_client().post(PATH, json=SHOW) for _ in range(2))
    assert (first.status_code, second.status_code, second.json["code"]) == (200, 429, "rate_limited")
    assert int(second.headers["Retry-After"]) > 3000
    limiter.reset()


def test_the_app_can_be_mounted_in_another(app):
    site = Client(DispatcherMiddleware(Response("home"), {"/cribbage": app}))
    assert site.post(f"/cribbage{PATH}", json=SHOW).json["total"] == 29
    assert site.get("/cribbage/healthz").json["status"] == "ok"
    assert site.get("/cribbage").location.endswith("/cribbage/")
    assert "/cribbage/openapi.json" in site.get("/cribbage/nothing").json["detail"]


def test_flasks_own_limit_on_a_body(app):
    app.config["MAX_CONTENT_LENGTH"] = 10
    assert app.test_client().post(PATH, json=SHOW).json["code"] == "too_large"


def test_a_body_that_a_hook_has_read_as_a_form(app):
    app.before_request(lambda: request.form.get("user"))
    assert app.test_client().post(PATH, json=SHOW).json["total"] == 29
    assert app.test_client().post(PATH, data=SHOW).json["code"] == "invalid_json"


def test_validators_and_data_keys_work_on_our_schemas(app):
    class Pegs(Request):
        front = Whole(required=True, data_key="frontPeg", validate=validate.NoneOf([19], error="Not 19."))
        back = fields.Integer(load_default=0)

        @validates_schema
        def check_order(self, values, **_):
            if values["back"] > values["front"]:
                raise ValidationError("It must be behind.", "back")

    @dataclass
    class Gap:
        holes: int

    @app.post("/gap")
    @Operation("Pegs", "Measure a gap", Pegs, {})
    def gap(front, back):
        return Gap(holes=front - back)

    def answer(**body):
        return app.test_client().post("/gap", json=body).json

    assert answer(frontPeg=9, back=2) == {"holes": 7}
    assert answer(frontPeg=19)["errors"] == [
        {"pointer": "/frontPeg", "code": "invalid_field", "detail": "frontPeg: Not 19."}
    ]
    assert answer(frontPeg=1, back=2)["detail"] == "back: It must be behind."
    assert answer(front=1)["detail"] == '"front" is not a field. The nearest is frontPeg.'
