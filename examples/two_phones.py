"""Two phones play one sealed game through the service alone: python3 examples/two_phones.py [URL]"""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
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


def phone(token, seat_key):
    """Plays one seat to the end. The phones never pass a token, since a view gives the newest."""
    game = call("/v1/games/view", token=token, seat_key=seat_key)
    while not (view := game["view"])["result"]:
        if view["seat"] in view["to_act"]:
            size = view["throw_size"] if view["phase"] == "throw" else 1
            action = {"type": view["phase"], "cards": view["legal_cards"][:size]}
            game = call("/v1/games/advance", token=game["token"], seat_key=seat_key, action=action)
        else:
            game = call("/v1/games/view", token=game["token"], seat_key=seat_key, wait=15)
            if game["view"]["version"] == view["version"]:
                time.sleep(1)  # a worker that is full answers at once
    return view


# Whoever creates the game gives each phone the token and its own key, perhaps in a link.
created = call("/v1/games", seats=["human", "human"], sealed=True, target=61, play_forced=True)
with ThreadPoolExecutor() as pool:
    phones = [pool.submit(phone, created["token"], key) for key in created["seat_keys"]]

for each in phones:
    end = each.result()
    outcome = "wins" if end["result"]["winner"] == end["seat"] else "loses"
    print(f"Seat {end['seat']} {outcome}, and sees the scores {end['scores']}.")
