import stat
import time
from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex

import pytest

from cribbage.library.ledger import KEPT_SECONDS, Ledger, Unreachable, describe, in_sqlite
from tests.server import Redis

THROW, MORE = ["0 2C 3D"], ["0 2C 3D", "1 AH QS"]


@pytest.fixture(params=["sqlite", "redis"])
def address(request, tmp_path):
    if request.param == "sqlite":
        yield str(tmp_path / "new folder/ledger.sqlite")
    else:
        with Redis() as running:
            yield running.address


def test_moves_are_replaced_only_as_they_were_read(address):
    ours, theirs = Ledger(address), Ledger(address)
    assert (ours.read("game"), ours.replace("game", [], THROW)) == ([], True)
    assert (theirs.replace("game", [], MORE), theirs.read("game")) == (False, THROW)
    assert (theirs.replace("game", THROW, MORE), ours.read("game"), ours.read("other")) == (True, MORE, [])
    assert ours.replace("forgotten meanwhile", THROW, MORE)


def test_of_many_at_once_one_is_made(address):
    ledger = Ledger(address)
    assert ledger.fault() is None
    with ThreadPoolExecutor(15) as pool:
        made = list(pool.map(lambda number: ledger.replace("game", [], [str(number)]), range(15)))
    assert (sum(made), ledger.read("game")) == (1, [str(made.index(True))])


def test_redis_forgets_an_idle_game_and_is_found_again_after_a_restart():
    with (running := Redis()):
        ledger = Ledger(running.address)
        ledger.replace("game", [], THROW)
        assert running.client.ttl(running.client.randomkey()) == pytest.approx(KEPT_SECONDS, abs=60)
    with running:
        assert (ledger.read("game"), ledger.replace("game", THROW, MORE)) == ([], True)
    with pytest.raises(Unreachable):
        ledger.read("game")


def test_the_file_is_private_and_forgets_an_idle_game(tmp_path, monkeypatch):
    ledger, now = Ledger(str(tmp_path / "ledger")), time.time()
    ledger.replace("game", [], THROW)
    assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()} == {0o600}
    monkeypatch.setattr(time, "time", lambda: now + KEPT_SECONDS - 60)
    assert ledger.read("game") == THROW
    monkeypatch.setattr(time, "time", lambda: now + KEPT_SECONDS + 60)
    assert (ledger.read("game"), ledger.replace("game", [], MORE), ledger.read("game")) == ([], True, MORE)


def test_a_flood_of_games_pushes_out_the_idlest_and_the_file_stops_growing(tmp_path, monkeypatch):
    monkeypatch.setattr(in_sqlite, "MOST_PAGES", 50)
    ledger, busy = Ledger(str(tmp_path / "ledger")), []
    games = [token_hex(16) for _ in range(5_000)]
    for number, game in enumerate(games):
        assert ledger.replace(game, [], THROW * (1 + number % 40))
        if number % 100 == 0:
            assert ledger.read("busy") == busy
            assert ledger.replace("busy", busy, busy := [*busy, "0 5H"])
    assert (ledger.read(games[0]), bool(ledger.read(games[-100]))) == ([], True)
    assert (tmp_path / "ledger").stat().st_size <= 50 * 4096


def test_a_file_that_cannot_be_used_says_why(tmp_path):
    (tmp_path / "notes").write_text("This is no database. " * 50)
    assert "not a database" in Ledger(str(tmp_path / "notes")).fault()
    with pytest.raises(Unreachable):
        Ledger(str(tmp_path / "notes/ledger")).read("game")


def test_an_address_is_described_without_its_password():
    address = "rediss://ann:sesame@example.com:6380/2?password=sesame"
    assert describe(address) == "Redis at rediss://example.com:6380/2"
