"""Write the stored-game fixtures for the current state format: python -m scripts.freeze_games

Run it once for each new format. It never overwrites: old fixtures are a promise to those who hold old games.
"""

import json

from cryptography.fernet import Fernet

from cribbage.games.stored.state import FORMATS
from cribbage.rules.cards import DECK
from tests.client import Api
from tests.helpers import ROOT, first_legal

SCRIPTED = {"hands": [DECK[seat:49:7] for seat in range(2)], "starter": "KS", "crib": "KH"}
CLUB = {"win": 2, "skunk": 3, "double_skunk": 3}
HAND_OVER, RESIGN = {"type": "hand_over", "level": "standard"}, {"type": "resign"}

# Each game's choices, and by version, any moves of seat 0 other than the first legal one.
GAMES = {
    "five-card, counted by hand": ({"variant": "five_card", "counting": "manual", "seed": "five é"}, {}),
    "seven-card, scripted": (
        {"variant": "seven_card", "dealer": 1, "deals": [SCRIPTED], "scores": [150, 140]},
        {},
    ),
    "lowball with a computer": (
        {"variant": "lowball", "seats": ["human", "expert"], "scores": [100, 100]},
        {},
    ),
    "4 with muggins and stakes": (
        {"players": 4, "counting": "muggins", "stakes": CLUB, "scores": [85, 55]},
        {},
    ),
    "3 with forced cards": ({"players": 3, "play_forced": True, "target": 61, "scores": [35, 35, 35]}, {}),
    "2, handed over": ({"target": 61, "scores": [30, 30]}, {0: HAND_OVER}),
    "2, resigned": ({"stakes": CLUB, "scores": [50, 95]}, {14: RESIGN}),
}


def play(api, choices, special_moves):
    steps = [api.ok("/v1/games", sealed=True, **choices)]
    keys = steps[0]["seat_keys"]
    while (game := steps[-1])["view"]["to_act"]:
        view = game["view"]
        action, seat = special_moves.get(view["version"]), 0
        if not action:
            seat = view["to_act"][0]
            action = first_legal(api.ok("/v1/games/view", token=game["token"], seat_key=keys[seat])["view"])
        if action["type"] == "play" and view["counting"] != "auto":
            action["points"] = (None, 0, 2)[view["version"] % 3]
        steps.append(api.ok("/v1/games/advance", token=game["token"], seat_key=keys[seat], action=action))
    return steps, keys


def freeze(api, name, steps, keys):
    states = [api.http.application.extensions["sealer"].open(step["token"])[0] for step in steps]
    views = [step["view"] for step in steps]
    for moment, phase in {
        "mid-throw": "throw",
        "mid-play": "play",
        "mid-count": "count",
        "finished": "over",
    }.items():
        # The third time in a phase, if there is one, has some moves behind it.
        for index in [n for n, view in enumerate(views) if view["phase"] == phase and n][:3][-1:]:
            seat = max(seat for seat, key in enumerate(keys) if key)
            seen = api.ok("/v1/games/view", state=states[index], seat=seat)
            yield {
                "name": f"{name}, {moment}",
                "state": states[index],
                "token": steps[index]["token"],
                "seat_keys": keys,
                "sealed_game_id": views[index]["game_id"],
                "sealed_shuffle": views[index]["shuffle"],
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
        game | {"seal_key": seal_key}
        for name, plan in GAMES.items()
        for game in freeze(api, name, *play(api, *plan))
    ]
    with (ROOT / f"tests/fixtures/format-{FORMATS[-1]}.jsonl").open("x") as file:
        file.writelines(json.dumps(game, separators=(",", ":")) + "\n" for game in games)
