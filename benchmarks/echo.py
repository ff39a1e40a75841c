"""The yardstick: a bare Flask app that echoes JSON."""

from flask import Flask, request

app = Flask(__name__)


@app.post("/echo")
def echo():
    return request.get_json()


@app.get("/healthz")
def health():
    return {"status": "ok"}
