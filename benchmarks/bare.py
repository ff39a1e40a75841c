"""The yardstick: a bare Flask app."""

from flask import Flask

app = Flask(__name__)


@app.get("/healthz")
def health():
    return {"status": "ok"}
