"""Write the stored-game fixtures for the current state format: python -m scripts.freeze_games

Run it once for each new format. It never overwrites: old fixtures are a promise to those who hold old games.
"""

import json

from cryptography.fernet import Fernet

from cribbage.api.stored.state import FORMATS
from cribbage.rules.cards import DECK
from tests.client import Api
from tests.helpers import ROOT

SCRIPTED = {"hands": [DECK[seat:45:9] for seat in range(3)], "starter": "KS", "crib": "KH"}
SETUPS = {
    "2 people": {"players": 2, "seed": "two é"},
    "3 people, scripted": {
        "players": 3,
        "target": 61,
        "dealer": 1,
        "deals": [SCRIPTED],
        "scores": [20, 25, 30],
    },
    "4 people": {"players": 4, "scores": [90, 85]},
    "2 with a computer": {"seats": ["human", "expert"], "target": 61, "scores": [30, 30]},
    "3 with computers": {"seats": ["easy", "human", "random"], "target": 61, "scores": [35, 35, 35]},
    "4 with computers": {"seats": ["human", "standard", "human", "expert"], "scores": [90, 90]},
}


def freeze(api, name, setup):
    game = api.ok("/v1/games", sealed=True, **setup)
    keys, steps = game["seat_keys"], [game]
    while game["view"]["phase"] != "over":
        steps.append(game := api.move(game, keys))
    states = [api.http.application.extensions["sealer"].open(step["token"])[0] for step in steps]
    for moment, phase in {"mid-throw": "throw", "mid-play": "play", "finished": "over"}.items():
        views = [step["view"] for step in steps]
        under_way = [n for n, view in enumerate(views) if view["crib_size"] > (view["players"] == 3)]
        index = [
            n for n in under_way if views[n]["phase"] == phase and (phase != "play" or views[n]["count"])
        ][:3][-1]
        seat = max(seat for seat, key in enumerate(keys) if key)
        seen = api.ok("/v1/games/view", state=states[index], seat=seat)
        yield {
            "name": f"{name}, {moment}",
            "state": states[index],
            "token": steps[index]["token"],
            "seat_keys": keys,
            "sealed_game_id": views[index]["game_id"],
            "view": seen["view"],
            "events": [
                {key: value for key, value in event.items() if key != "call"} for event in seen["events"]
            ],
            "remaining_moves": states[-1]["moves"][len(states[index]["moves"]) :],
            "final_scores": views[-1]["scores"],
        }


if __name__ == "__main__":
    seal_key = Fernet.generate_key().decode()
    api = Api(seal_keys=(seal_key,))
    games = [
        game | {"seal_key": seal_key} for name, setup in SETUPS.items() for game in freeze(api, name, setup)
    ]
    with (ROOT / f"tests/fixtures/format-{FORMATS[-1]}.jsonl").open("x") as file:
        file.writelines(json.dumps(game, separators=(",", ":")) + "\n" for game in games)
