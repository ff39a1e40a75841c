"""The service as a caller sees it."""

from cribbage.api.app import create_app
from cribbage.server.settings import Settings
from tests.helpers import first_legal


class Caller:
    def ok(self, path, **body):
        status, answer = self.post(path, body)
        assert status == 200, answer
        return answer

    def refusal(self, path, **body):
        """The status, the code, and the first fault's pointer."""
        status, answer = self.post(path, body)
        assert status != 200
        return status, answer["code"], answer["errors"][0]["pointer"]

    def move(self, game, keys=None):
        """The first seat that may move makes its first legal move."""
        seat = game["view"]["to_act"][0]
        carried = {"token": game["token"], "seat_key": keys[seat]} if keys else {"state": game["state"]}
        if seat != game["view"]["seat"]:
            game = self.ok("/v1/games/view", **carried, seat=seat)
        return self.ok("/v1/games/advance", **carried, action=first_legal(game["view"]))

    def play_out(self, game, keys=None):
        while game["view"]["phase"] != "over":
            game = self.move(game, keys)
        return game


class Api(Caller):
    def __init__(self, **settings):
        self.http = create_app(Settings(**settings)).test_client()

    def post(self, path, body):
        response = self.http.post(path, json=body)
        return response.status_code, response.json
