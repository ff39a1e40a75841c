import runpy
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.helpers import ROOT, first_legal


class Phone:
    def __init__(self, app, key):
        self.app, self.headers = app, {"Authorization": f"Bearer {key}"}

    def look(self):
        return self.app.test_client().get("/table", headers=self.headers).json

    def post(self, path, body=None):
        return self.app.test_client().post(path, json=body, headers=self.headers)


@pytest.fixture
def app(server, tmp_path):
    app = runpy.run_path(str(ROOT / "examples/two_phones.py"), run_name="two_phones")["app"]
    app.config.update(SERVICE=server.url, DATABASE=tmp_path / "matches.sqlite", TESTING=True)
    return app


@pytest.fixture
def phones(app):
    return [Phone(app, key) for key in app.test_client().post("/matches").json["keys"]]


def at_once(*moves):
    ready = threading.Barrier(len(moves))

    def send(phone, action):
        ready.wait()
        return phone.post("/games/1/move", action).status_code

    with ThreadPoolExecutor(len(moves)) as pool:
        return sorted(pool.map(send, *zip(*moves, strict=True)))


def test_two_throws_at_once_are_both_made(phones):
    assert at_once(*[(phone, first_legal(phone.look()["view"])) for phone in phones]) == [200, 200]
    assert (phones[0].look()["view"]["phase"], phones[0].look()["view"]["crib_size"]) == ("play", 4)


def test_of_two_throws_at_once_from_one_seat_only_one_is_made(phones):
    hand = phones[0].look()["view"]["hand"]
    assert at_once(*[(phones[0], {"type": "throw", "cards": two}) for two in (hand[:2], hand[2:4])]) == [
        200,
        409,
    ]


def test_a_phone_sees_and_moves_only_its_own_seat(app, phones):
    ours, theirs = (phone.look() for phone in phones)
    assert set(ours) == {"match", "view", "events"}
    assert not [
        card for card in theirs["view"]["hand"] if card in str([ours["view"]["hand"], ours["events"][-1]])
    ]
    assert phones[0].post("/games/1/move", first_legal(theirs["view"])).json["code"] == "card_not_in_hand"
    assert Phone(app, "a guess").post("/next").status_code == 401


def test_a_seat_that_keeps_the_other_waiting_is_handed_over(app, phones):
    phones[0].post("/games/1/move", first_legal(phones[0].look()["view"]))
    assert phones[0].look()["view"]["seats"] == ["human", "human"]
    app.config["TIME_OUT"] = -1
    assert phones[1].look()["view"]["seats"] == ["human", "human"]
    view = phones[0].look()["view"]
    assert (view["seats"], view["phase"], view["to_act"]) == (["human", "standard"], "play", [0])


def test_a_match_runs_to_its_points_and_the_loser_deals(phones):
    seen = phones[0].look()
    while not seen["view"]["result"]:
        phone = phones[seen["view"]["to_act"][0]]
        seen = phone.post("/games/1/move", first_legal(phone.look()["view"])).json
    result = seen["view"]["result"]
    assert seen["match"] == {"game": 1, "points": result["game_points"], "winner": None}
    loser = 1 - result["winner"]
    while seen["match"]["winner"] is None:
        waiting, dealt = (phone.post("/next").json for phone in phones)
        assert waiting["view"]["result"]
        assert (dealt["view"]["dealer"], dealt["match"]["game"]) == (loser, seen["match"]["game"] + 1)
        assert phones[loser].post("/games/1/move", {"type": "resign"}).status_code == 409
        seen = phones[loser].post(f"/games/{dealt['match']['game']}/move", {"type": "resign"}).json
    assert (seen["match"]["winner"], seen["match"]["points"][1 - loser] in (5, 6)) == (1 - loser, True)
    assert phones[0].post("/next").json["match"] == seen["match"]


@pytest.mark.parametrize("depth", [200, 250, 5_000])
def test_deep_json_is_refused(app, phones, depth):
    body = '{"a":' + "[" * depth + "]" * depth + "}"
    response = app.test_client().post("/games/1/move", data=body, headers=phones[0].headers)
    assert 400 <= response.status_code < 500


@pytest.mark.parametrize("header", ["Bearer", "Bearer ", "Bearer a=b", "Basic YTpi"])
def test_a_missing_key_is_a_401(app, phones, header):
    assert app.test_client().get("/table", headers={"Authorization": header}).status_code == 401
