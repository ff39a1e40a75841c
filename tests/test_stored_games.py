"""Games stored by every release must open in this one. Never edit the fixtures: add a migration."""

import json

import pytest

from cribbage.games.stored.state import FORMATS
from tests.client import Api
from tests.helpers import ROOT, as_then

GAMES = [
    json.loads(line)
    for path in (ROOT / "tests/fixtures").glob("*.jsonl")
    for line in path.read_text().splitlines()
]


def action_for(move, phase):
    seat, *words = move.split()
    action = {"type": words.pop(0) if words[0].islower() else phase, "seat": int(seat)}
    if words and words[-1].isdigit():
        action["points"] = int(words.pop())
    return action | {"cards": words}


def test_there_are_fixtures_for_every_format():
    assert {game["state"]["format"] for game in GAMES} == set(FORMATS)


@pytest.mark.parametrize("form", ["state", "token"])
@pytest.mark.parametrize("stored", GAMES, ids=lambda game: game["name"])
def test_a_stored_game_opens_and_finishes(stored, form, tmp_path):
    api = Api(seal_keys=(stored["seal_key"],), ledger=str(tmp_path / "ledger"))
    keys = stored["seat_keys"] if form == "token" else None

    def carried(game, seat):
        return {form: game[form], "seat_key": keys and keys[seat]}

    seat = stored["view"]["seat"]
    game = api.ok("/v1/games/view", **carried(stored, seat), seat=seat)
    view = stored["view"]
    if keys:
        view = view | {
            "game_id": stored["sealed_game_id"],
            "shuffle": stored.get("sealed_shuffle", view["shuffle"]),
        }
        if stored["state"]["setup"]["seed_given"]:
            view["shuffle"] = view["shuffle"] | {"seed": None}
    assert as_then(game["view"], view) == view
    assert as_then(game["events"], stored["events"]) == stored["events"]

    if set(view["seats"]) != {"human"}:
        assert api.play_out(game, keys)["view"]["result"]
        return
    while game["view"]["to_act"]:  # forced cards make some of the moves
        move = stored["remaining_moves"][game["view"]["version"] - view["version"]]
        action = action_for(move, game["view"]["phase"])
        game = api.ok("/v1/games/advance", **carried(game, action["seat"]), action=action)
    assert (game["view"]["phase"], game["view"]["scores"]) == ("over", stored["final_scores"])
