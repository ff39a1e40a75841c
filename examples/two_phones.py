"""Two phones play one sealed game through the service alone: python3 examples/two_phones.py [URL]"""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

POLL_SECONDS = 0.05  # a second is soon enough for people

url = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"


class AlreadyMovedError(Exception):
    pass


def call(path, **body):
    request = Request(url + path, json.dumps(body).encode(), {"Content-Type": "application/json"})
    try:
        with urlopen(request, timeout=30) as response:
            return json.load(response)
    except HTTPError as refusal:
        problem = json.load(refusal)
        if problem["code"] == "already_moved":
            raise AlreadyMovedError from None
        sys.exit(problem["detail"])
    except URLError as failure:
        sys.exit(f"Nothing answered at {url} ({failure.reason}). Start the service with `make run`.")


def phone(token, seat_key):
    """Plays one seat to the end. The phones never pass a token, since a view gives the newest."""
    while True:
        game = call("/v1/games/view", token=token, seat_key=seat_key)
        token, view = game["token"], game["view"]
        if view["result"]:
            return view
        if view["seat"] not in view["to_act"]:
            time.sleep(POLL_SECONDS)
            continue
        size = view["throw_size"] if view["phase"] == "throw" else 1
        action = {"type": view["phase"], "cards": view["legal_cards"][:size]}
        try:
            token = call("/v1/games/advance", token=token, seat_key=seat_key, action=action)["token"]
        except AlreadyMovedError:
            continue  # both threw at once, and the other was first, so look again


# Whoever creates the game gives each phone the token and its own key, perhaps in a link.
created = call("/v1/games", seats=["human", "human"], sealed=True, target=61, play_forced=True)
with ThreadPoolExecutor() as pool:
    phones = [pool.submit(phone, created["token"], key) for key in created["seat_keys"]]

for each in phones:
    end = each.result()
    outcome = "wins" if end["result"]["winner"] == end["seat"] else "loses"
    print(f"Seat {end['seat']} {outcome}, and sees the scores {end['scores']}.")
