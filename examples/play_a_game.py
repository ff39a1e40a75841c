"""Play a game against the expert, taking every hint: python3 examples/play_a_game.py [URL]"""

import json
import sys
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

url = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def call(path, **body):
    request = Request(url + path, json.dumps(body).encode(), {"Content-Type": "application/json"})
    try:
        with urlopen(request, timeout=30) as response:
            return json.load(response)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])
    except URLError as failure:
        sys.exit(f"Nothing answered at {url} ({failure.reason}). Start the service with `make run`.")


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
