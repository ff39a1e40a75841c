"""Play a game against the expert, taking every hint: python examples/play_a_game.py [URL]"""

import sys

import requests

url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def call(path, **body):
    response = requests.post(url + path, json=body, timeout=30)
    if not response.ok:
        sys.exit(response.json()["detail"])
    return response.json()


game = call("/v1/games", seats=["human", "expert"])
while True:
    for event in game["events"]:
        cards = " ".join(event["cards"])
        print(
            f"{event['scores']!s:10} seat {event['seat']} {event['type']:12} {cards:17} {event['call'] or ''}"
        )
    if game["view"]["result"]:
        break
    hint = call("/v1/games/hint", state=game["state"], seat=0)
    game = call("/v1/games/advance", state=game["state"], action=hint["action"])

print("You win." if game["view"]["result"]["winner"] == 0 else "The expert wins.")
