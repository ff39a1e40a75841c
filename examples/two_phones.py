"""A back end for a match between two people, each on their own phone.

With the service running: .venv/bin/flask --app examples/two_phones run

The service stores nothing, so this keeps the one current state, and no phone can undo a move or look ahead.
A phone sends its key as `Authorization: Bearer KEY`, and is given only what its seat may see.
"""

import json
import secrets
import sqlite3
import time
from contextlib import closing, contextmanager
from urllib.error import HTTPError
from urllib.request import urlopen

from flask import Flask, abort, make_response, request

app = Flask(__name__)
app.config.update(SERVICE="http://127.0.0.1:8000", DATABASE="matches.sqlite", TIME_OUT=120, MATCH_POINTS=5)
app.config["MAX_CONTENT_LENGTH"] = 512  # room for any action, but not for JSON that is too deep to read
app.config.from_prefixed_env()  # FLASK_SERVICE, and so on

STAKES = {"win": 2, "skunk": 3, "double_skunk": 3}


def service(path, **body):
    try:
        with urlopen(f"{app.config['SERVICE']}/v1/games{path}", json.dumps(body).encode(), 30) as response:
            return json.load(response)
    except HTTPError as refusal:  # it names the cause, and never a hidden card
        with refusal:
            abort(make_response(json.load(refusal), refusal.status))


@contextmanager
def database():
    """One request at a time has the database, so two moves at once are made one after the other."""
    with closing(sqlite3.connect(app.config["DATABASE"], timeout=60)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("CREATE TABLE IF NOT EXISTS matches (key0 UNIQUE, key1 UNIQUE, match)")
        yield connection


@contextmanager
def callers_match():
    """The caller's match and seat. Changes to the match are saved, unless the request fails."""
    key = request.authorization.token if request.authorization else None
    with database() as connection:
        query = "SELECT rowid, key1 = ?1, match FROM matches WHERE key0 = ?1 OR key1 = ?1"
        row, seat, stored = connection.execute(query, [key]).fetchone() or abort(401)
        match = json.loads(stored)
        yield match, seat
        connection.execute("UPDATE matches SET match = ? WHERE rowid = ?", [json.dumps(match), row])


def deal_a_game(match, dealer=None):
    game = service("", stakes=STAKES, play_forced=True, dealer=dealer)
    match.update(state=game["state"], game=match["game"] + 1, loser=None, ready=[], moved_at=time.time())


def make_move(match, action):
    game = service("/advance", state=match["state"], action=action)
    match.update(state=game["state"], moved_at=time.time())
    if result := game["view"]["result"]:
        match["points"][result["winner"]] += result["game_points"][result["winner"]]
        match["loser"] = 1 - result["winner"]
        if match["points"][result["winner"]] >= app.config["MATCH_POINTS"]:
            match["winner"] = result["winner"]


def timed_out(match):
    return time.time() - match["moved_at"] > app.config["TIME_OUT"]


def seen_by(match, seat):
    """Never the state, which gives away every card."""
    game = service(
        "/view", state=match["state"], seat=seat, from_event=request.args.get("from_event", 0, int)
    )
    standing = {name: match[name] for name in ("game", "points", "winner")}
    return {"match": standing, "view": game["view"], "events": game["events"]}


@app.post("/matches")
def begin_match():
    """Gives a key for each phone."""
    keys = [secrets.token_urlsafe() for _ in range(2)]
    match = {"game": 0, "points": [0, 0], "winner": None}
    deal_a_game(match)
    with database() as connection:
        connection.execute("INSERT INTO matches VALUES (?, ?, ?)", [*keys, json.dumps(match)])
    return {"keys": keys}


@app.get("/table")
def look():
    """Phones poll this. If the other has kept this one waiting too long, a computer finishes their game."""
    with callers_match() as (match, seat):
        view = seen_by(match, seat)["view"]
        waiting = view["to_act"] == [1 - seat] and view["seats"][seat] == "human"
        if waiting and timed_out(match):
            make_move(match, {"type": "hand_over", "seat": 1 - seat, "level": "standard"})
        return seen_by(match, seat)


@app.post("/games/<int:game>/move")
def move(game):
    """The body is an `action`, for the caller's own seat. The number keeps a retry out of a later game."""
    action = request.get_json(force=True)
    with callers_match() as (match, seat):
        if game != match["game"]:
            abort(409)
        make_move(match, action | {"seat": seat} if isinstance(action, dict) else abort(400))
        return seen_by(match, seat)


@app.post("/next")
def next_game():
    """The loser deals again once both phones have seen the end and asked, or one has waited too long."""
    with callers_match() as (match, seat):
        if match["loser"] is not None and match["winner"] is None:
            match["ready"] = list({*match["ready"], seat})
            if len(match["ready"]) == 2 or timed_out(match):
                deal_a_game(match, dealer=match["loser"])
        return seen_by(match, seat)
