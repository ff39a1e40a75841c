"""The yardstick: a bare Flask app."""

from flask import Flask, request

app = Flask(__name__)


@app.get("/healthz")
def health():
    return {"status": "ok"}


@app.post("/echo")
def echo():
    return request.get_json()
