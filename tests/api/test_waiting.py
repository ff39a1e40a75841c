"""A view that waits for a sealed game to move."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from cryptography.fernet import Fernet

from cribbage.library.ledger import Ledger, watching
from tests.client import Api
from tests.server import wait_until

VIEW = "/v1/games/view"


class Table:
    def __init__(self, ledger):
        self.api = Api(seal_keys=(Fernet.generate_key().decode(),), ledger=str(ledger))
        self.game = self.api.ok("/v1/games", sealed=True, dealer=0)
        self.keys = self.game["seat_keys"]

    def wait(self, game, seconds=15, threads=True):
        """The answer, and whether it came early."""
        body = {"token": game["token"], "seat_key": self.keys[1], "wait": seconds}
        began = time.monotonic()
        answer = self.api.http.application.test_client().post(VIEW, json=body, multithread=threads).json
        return answer, time.monotonic() - began < seconds


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path / "folder/ledger")


@pytest.fixture
def looks(monkeypatch):
    """How many games each of the watcher's looks asked about."""
    sizes, look = [], watching.Watcher._look
    monkeypatch.setattr(watching, "_LOOK_SECONDS", 0.02)
    monkeypatch.setattr(
        watching.Watcher, "_look", lambda self: (sizes.append(len(self._watches)), look(self))
    )
    return sizes


def test_it_answers_when_the_game_moves_and_all_who_wait_share_one_look(table, looks):
    with ThreadPoolExecutor(5) as pool:
        waits = [pool.submit(table.wait, table.game) for _ in range(5)]
        wait_until(lambda: 5 in looks)
        table.api.move(table.game, table.keys)
    assert [(each.result()[0]["view"]["version"], each.result()[1]) for each in waits] == [(1, True)] * 5


def test_with_no_news_it_answers_when_the_time_is_up(table):
    answer, is_early = table.wait(table.game, seconds=1)
    assert (answer["view"]["version"], is_early) == (0, False)


def test_it_does_not_wait_behind_the_game_after_its_end_or_with_one_thread(table, looks):
    assert table.wait(table.game, threads=False)[1]
    thrown = table.api.move(table.game, table.keys)
    assert table.wait(table.game)[0]["view"]["version"] == 1
    ended = table.api.ok(
        "/v1/games/advance", token=thrown["token"], seat_key=table.keys[0], action={"type": "resign"}
    )
    assert table.wait(ended)[0]["view"]["result"]
    assert looks == []


def test_a_call_that_is_waiting_teaches_a_ledger_that_is_lost(table, looks, tmp_path):
    thrown, ledger = table.api.move(table.game, table.keys), tmp_path / "folder/ledger"
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(table.wait, thrown)
        wait_until(lambda: looks)
        ledger.unlink()
        wait_until(lambda: Ledger(str(ledger)).read(thrown["view"]["game_id"]))
        assert not waiting.done()
        table.api.move(thrown, table.keys)
    assert waiting.result()[0]["view"]["version"] == 2


def test_it_answers_at_once_when_the_ledger_cannot_be_reached(table, looks, monkeypatch):
    def fail(*_):
        raise OSError

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(table.wait, table.game)
        wait_until(lambda: looks)
        monkeypatch.setattr("cribbage.library.ledger.in_sqlite.SqliteStore.read", fail)
    assert (waiting.result()[1], table.wait(table.game)[1]) == (True, True)


@pytest.mark.parametrize("wait", [-1, 16, 0.5, "5"])
def test_a_wait_is_whole_seconds_up_to_fifteen(table, wait):
    assert table.api.refusal(VIEW, token=table.game["token"], wait=wait) == (422, "invalid_field", "/wait")


def test_a_plain_state_cannot_wait(api):
    state = api.ok("/v1/games")["state"]
    assert api.refusal(VIEW, state=state, wait=1) == (422, "invalid_field", "/wait")
    assert api.ok(VIEW, state=state, wait=0)
