import subprocess

import pytest

from tests.server import COMMAND, Server


def test_a_game_is_played_to_the_end(server):
    game = server.play_out(server.ok("/v1/games", seed="live"))
    assert game["view"]["scores"][game["view"]["result"]["winner"]] == 121


@pytest.mark.slow
def test_a_sealed_game_crosses_servers_and_a_key_rotation():
    old, new = (subprocess.check_output([COMMAND, "keygen"], text=True).strip() for _ in range(2))
    with Server(CRIBBAGE_SEAL_KEYS=old) as before:
        first = before.ok("/v1/games", seats=["human", "standard"], sealed=True)
    keys = first["seat_keys"]
    with Server(CRIBBAGE_SEAL_KEYS=f"{new}, {old}") as during:
        game = during.move(first, keys)
    with Server(CRIBBAGE_SEAL_KEYS=new) as after:
        assert after.refusal("/v1/games/view", token=first["token"])[1] == "invalid_token"
        view = after.play_out(game, keys)["view"]
        assert view["game_id"] == first["view"]["game_id"]
        assert not [
            secret for secret in (new, keys[0], view["shuffle"]["seed"], "gAAAA") if secret in after.log
        ]
