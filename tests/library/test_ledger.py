import random
import sqlite3
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from secrets import token_hex

import pytest

from cribbage.library.ledger import KEPT_SECONDS, Ledger, Unreachable, describe, in_sqlite
from tests.server import Redis, free_port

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
    assert ours.read_many(["other", "game", "game"]) == [[], MORE, MORE]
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


def test_a_new_game_clears_forgotten_ones_from_the_file(tmp_path, monkeypatch):
    ledger, now = Ledger(str(tmp_path / "ledger")), time.time()
    ledger.replace("idle", [], THROW)
    monkeypatch.setattr(time, "time", lambda: now + KEPT_SECONDS + 60)
    ledger.replace("new", [], THROW)
    with closing(sqlite3.connect(tmp_path / "ledger")) as database:
        assert database.execute("SELECT id FROM games").fetchall() == [("new",)]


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
    assert (tmp_path / "ledger").stat().st_size <= 55 * 4096


def test_a_full_ledger_can_forget_even_when_forgetting_takes_a_page(tmp_path, monkeypatch):
    """Deleting may split a page of the index. Ids of very different lengths make that common."""
    monkeypatch.setattr(in_sqlite, "MOST_PAGES", 60)
    ledger, rng = Ledger(str(tmp_path / "ledger")), random.Random(0)
    for _ in range(2_000):
        assert ledger.replace(rng.randbytes(rng.choice([8, 450])).hex(), [], THROW)


def test_a_file_that_cannot_be_used_says_why(tmp_path):
    (tmp_path / "notes").write_text("This is no database. " * 50)
    assert "unable to open" in Ledger(str(tmp_path)).fault()
    with pytest.raises(Unreachable):
        Ledger(str(tmp_path / "notes/ledger")).read("game")


@pytest.mark.parametrize("found_by", ["the check", "a use"])
@pytest.mark.parametrize("damaged_from", [0, 100, 4096, 3 * 4096])
def test_a_damaged_file_is_set_aside_and_a_new_one_begun(tmp_path, damaged_from, found_by):
    ledger, file = Ledger(str(tmp_path / "ledger")), tmp_path / "ledger"
    Ledger(str(file)).replace("game", [], THROW)
    sound = file.read_bytes()
    file.write_bytes(damaged := sound[:damaged_from] + random.Random(0).randbytes(len(sound) - damaged_from))
    if found_by == "the check":
        assert ledger.fault() is None
    else:
        assert ledger.replace("other", [], THROW)
    assert (tmp_path / "ledger.damaged").read_bytes() == damaged
    assert (ledger.read("game"), ledger.replace("game", [], MORE), ledger.read("game")) == ([], True, MORE)


def test_a_deleted_file_is_begun_again_for_everyone(tmp_path):
    ours, theirs = Ledger(str(tmp_path / "ledger")), Ledger(str(tmp_path / "ledger"))
    assert (ours.replace("game", [], THROW), theirs.read("game")) == (True, THROW)
    (tmp_path / "ledger").unlink()
    assert (ours.replace("game", [], MORE), theirs.read("game")) == (True, MORE)


def test_many_may_open_a_new_file_at_once(tmp_path):
    for name in range(10):
        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(Ledger.fault, [Ledger(str(tmp_path / str(name)))] * 8)) == {None}
    assert list(tmp_path.glob("*.damaged")) == []


def test_an_outside_reader_holds_up_only_moves_and_makes_no_log_grow(tmp_path, monkeypatch):
    monkeypatch.setattr(in_sqlite, "_PATIENCE_SECONDS", 0.05)
    ledger = Ledger(str(tmp_path / "ledger"))
    ledger.replace("game", [], THROW)
    with closing(sqlite3.connect(tmp_path / "ledger")) as released:
        released.execute("PRAGMA journal_mode = WAL")  # as 2.0.0 left it
    assert ledger.fault() is None
    with closing(sqlite3.connect(tmp_path / "ledger")) as reader:
        reader.executescript("BEGIN; SELECT * FROM games")
        with pytest.raises(Unreachable):
            ledger.replace("game", THROW, MORE)
        assert (ledger.fault(), ledger.read("game"), list(tmp_path.glob("*-wal"))) == (None, THROW, [])
    assert ledger.replace("game", THROW, MORE)


def test_after_a_failover_no_connection_to_the_old_primary_is_kept():
    with Redis() as running:
        ledger = Ledger(running.address)
        ledger.replace("game", [], THROW)
        running.client.replicaof("127.0.0.1", free_port())
        ours = {each["id"] for each in running.client.client_list()} - {str(running.client.client_id())}
        with pytest.raises(Unreachable):
            ledger.replace("game", THROW, MORE)
        assert ours
        assert not ours & {each["id"] for each in running.client.client_list()}


def test_a_redis_that_cannot_serve_says_why():
    with Redis("--cluster-enabled", "yes", "--cluster-port", str(free_port())) as cluster:
        assert "Redis Cluster" in Ledger(cluster.address).fault()
    with Redis() as running:
        running.client.execute_command("ACL SETUSER ann on >pw ~* +@all -@scripting")
        assert "scripts" in Ledger(running.address.replace(":sesame", "ann:pw")).fault()
        running.client.replicaof("127.0.0.1", free_port())
        assert "read only replica" in Ledger(running.address).fault()
        assert "'colour'" in Ledger(f"{running.address}?colour=red").fault()


def test_an_address_is_described_without_its_password():
    address = "rediss://ann:sesame@example.com:6380/2?password=sesame"
    assert describe(address) == "Redis at rediss://example.com:6380/2"
