"""Games stored by every release must open in this one. Never edit the fixtures: add a migration."""

import json

import pytest

from tests.client import Api
from tests.helpers import ROOT, as_then

GAMES = [
    json.loads(line)
    for path in (ROOT / "tests/fixtures").glob("*.jsonl")
    for line in path.read_text().splitlines()
]


def test_there_are_fixtures_for_the_current_format(api):
    assert api.ok("/v1/games")["state"]["format"] in {game["state"]["format"] for game in GAMES}


@pytest.mark.parametrize("form", ["state", "token"])
@pytest.mark.parametrize("stored", GAMES, ids=lambda game: game["name"])
def test_a_stored_game_opens_and_finishes(stored, form):
    api = Api(seal_keys=(stored["seal_key"],))
    keys = stored["seat_keys"] if form == "token" else None

    def carried(game, seat):
        return {form: game[form], "seat_key": keys and keys[seat]}

    seat = stored["view"]["seat"]
    game = api.ok("/v1/games/view", **carried(stored, seat), seat=seat)
    view = stored["view"] | ({"game_id": stored["sealed_game_id"]} if keys else {})
    assert as_then(game["view"], view) == view
    assert as_then(game["events"], stored["events"]) == stored["events"]

    if set(view["seats"]) != {"human"}:
        assert api.play_out(game, keys)["view"]["result"]
        return
    for move in stored["remaining_moves"]:
        seat, *cards = move.split()
        action = {"type": game["view"]["phase"], "seat": int(seat), "cards": cards}
        game = api.ok("/v1/games/advance", **carried(game, int(seat)), action=action)
    assert (game["view"]["phase"], game["view"]["scores"]) == ("over", stored["final_scores"])
