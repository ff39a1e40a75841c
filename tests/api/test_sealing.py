import json
import random

import pytest
from cryptography.fernet import Fernet

from tests.client import Api
from tests.helpers import first_legal

WRONG_KEY = (403, "wrong_seat_key")


@pytest.fixture
def game(api):
    return api.ok("/v1/games", seats=["human", "human", "easy"], sealed=True, seed="a secret seed")


def test_a_sealed_game_plays_as_a_plain_one_does(api, game):
    keys = game["seat_keys"]
    assert [bool(key) for key in keys] == [True, True, False]
    sealed = api.play_out(game, keys)
    plain = api.play_out(api.ok("/v1/games", seats=["human", "human", "easy"], seed="a secret seed"))
    assert (sealed["state"], sealed["seat_keys"]) == (None, None)
    shuffle = plain["view"]["shuffle"] | {"seed": None}
    assert sealed["view"] == plain["view"] | {"game_id": game["view"]["game_id"], "shuffle": shuffle}
    assert sealed["events"] == plain["events"]


def test_the_id_and_keys_are_random_even_with_a_seed(api):
    first, second = (api.ok("/v1/games", sealed=True, seed="same") for _ in range(2))
    assert first["view"]["game_id"] != second["view"]["game_id"]
    assert len({*first["seat_keys"], *second["seat_keys"]}) == 4


@pytest.mark.parametrize("call", ["view", "hint", "review"])
def test_a_key_opens_one_seat_of_one_game(api, game, call):
    path, token, key = f"/v1/games/{call}", game["token"], game["seat_keys"][0]
    stranger = api.ok("/v1/games", sealed=True, seed="a secret seed")["seat_keys"][0]
    assert api.ok(path, token=token, seat_key=key, seat=0)
    for wrong in ({"seat": 0}, {"seat": 2}, {"seat": 1, "seat_key": key}, {"seat_key": stranger}):
        assert api.refusal(path, token=token, **wrong)[:2] == WRONG_KEY
    for wrong in ("", "é"):
        assert api.refusal(path, token=token, seat_key=wrong)[:2] == WRONG_KEY


def test_a_key_moves_only_its_own_seat(api, game):
    token, keys, action = game["token"], game["seat_keys"], first_legal(game["view"])
    assert api.refusal("/v1/games/advance", token=token, action=action)[:2] == WRONG_KEY
    assert api.refusal("/v1/games/advance", token=token, seat_key=keys[1], action=action)[:2] == WRONG_KEY
    moved = api.ok("/v1/games/advance", token=token, seat_key=keys[0], action=action | {"seat": None})
    assert moved["view"]["thrown"] == action["cards"]


def test_with_no_key_only_view_answers_as_to_a_spectator(api, game):
    assert api.ok("/v1/games/view", token=game["token"])["view"]["hand"] == []
    assert api.refusal("/v1/games/hint", token=game["token"])[:2] == WRONG_KEY


def test_a_game_travels_in_exactly_one_form(api, game):
    state = api.ok("/v1/games")["state"]
    for body in ({}, {"state": state, "token": game["token"]}, {"state": state, "seat_key": "key"}):
        assert api.refusal("/v1/games/view", **body)[:2] == (422, "invalid_field")


def test_any_change_to_a_token_is_refused(api, game):
    token, rng = game["token"], random.Random(0)
    spoilt = ["", "é", token + "=", token + "\n", token[:9] + "!" + token[9:], token.swapcase()]
    spoilt += [token[:length] for length in range(0, len(token), 7)]
    for place in range(len(token)):
        spoilt.append(token[:place] + rng.choice("AB-_+/=".replace(token[place], "")) + token[place + 1 :])
    for bad in spoilt:
        assert api.refusal("/v1/games/view", token=bad) == (422, "invalid_token", "/token")


def test_a_token_from_another_key_is_refused(game):
    other = Api(seal_keys=(Fernet.generate_key().decode(),))
    assert other.refusal("/v1/games/view", token=game["token"])[1] == "invalid_token"


def test_a_tokens_length_tells_nothing_of_the_cards(api):
    assert (
        len(
            {
                len(api.ok("/v1/games", seats=["human", "easy"], dealer=0, sealed=True)["token"])
                for _ in range(40)
            }
        )
        == 1
    )


def test_without_a_key_there_is_no_sealing(game):
    for path, body in [("/v1/games", {"sealed": True}), ("/v1/games/view", {"token": game["token"]})]:
        status, problem = Api().post(path, body)
        assert (status, problem["code"]) == (422, "sealing_disabled")
        assert "cribbage keygen" in problem["detail"]


def test_errors_never_quote_a_secret(api, game):
    token, key = game["token"], game["seat_keys"][0]
    for path, body in [
        ("/v1/games/view", {"token": token[:-8]}),
        ("/v1/games/view", {"state": token}),
        ("/v1/games/view", {"token": [token], "seat": key}),
        ("/v1/games/view", {"token": token, "seat_key": key + "0"}),
        ("/v1/games", {"seed": key * 3}),
    ]:
        status, problem = api.post(path, body)
        assert status != 200
        assert token[:12] not in json.dumps(problem)
        assert key[:12] not in json.dumps(problem)
