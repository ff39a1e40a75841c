"""The example nginx configuration, in front of two replicas that are set up as in compose.yaml."""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import product

import pytest
import requests
import yaml
from cryptography.fernet import Fernet

from tests.client import Caller
from tests.helpers import ROOT, need_program
from tests.server import Process, Redis, Server, free_port

pytestmark = pytest.mark.slow

SERVICES = yaml.safe_load((ROOT / "examples/deploy/compose.yaml").read_text())["services"]


class Nginx(Process):
    def __init__(self, folder, ports):
        port = free_port()
        site = (ROOT / "examples/deploy/nginx.conf").read_text()
        site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
        for name, replicas_port in zip(("first", "second"), ports, strict=True):
            documented = f"server 127.0.0.1:{SERVICES[name]['environment']['PORT']} "
            assert documented in site
            site = site.replace(documented, f"server 127.0.0.1:{replicas_port} ")
        paths = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        user = "user root;" if os.geteuid() == 0 else ""
        events = "worker_rlimit_nofile 8192; events { worker_connections 4096; }"  # as compose.yaml has them
        whole = f"{user} daemon off; pid pid; {events} http {{ access_log off; {paths}\n{site} }}"
        (folder / "nginx.conf").write_text(whole)
        super().__init__([need_program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port)

    def post(self, path, body):
        while (answer := super().post(path, body))[0] == 429:
            time.sleep(0.2)
        return answer


class Retrying(Caller):
    """A replica that is killed between an answer's head and its body is past nginx's help."""

    def __init__(self, nginx):
        self.nginx = nginx

    def post(self, path, body):
        try:
            return self.nginx.post(path, body)
        except (requests.exceptions.ChunkedEncodingError, requests.ConnectionError):
            return self.nginx.post(path, body)


@pytest.fixture
def valkey():
    _, *flags = SERVICES["valkey"]["command"].split()
    with Redis(*flags) as running:
        yield running


@pytest.fixture
def cluster(tmp_path, valkey):
    need_program("nginx")
    key = Fernet.generate_key().decode()

    def replica(name):
        settings = SERVICES[name]["environment"]
        ledger = settings["CRIBBAGE_LEDGER"].replace("valkey:6379", f":sesame@127.0.0.1:{valkey.port}")
        assert ledger == valkey.address
        return Server(**settings | {"CRIBBAGE_SEAL_KEYS": key, "CRIBBAGE_LEDGER": ledger})

    with (
        replica("first") as first,
        replica("second") as second,
        Nginx(tmp_path, (first.port, second.port)) as nginx,
    ):
        yield nginx, first, second


def test_games_finish_the_same_while_a_replica_is_killed(api, cluster):
    nginx, doomed, survivor = cluster

    def play(caller, seed):
        game = caller.ok("/v1/games", seats=["human", "expert"], seed=seed, target=61, sealed=True)
        return caller.play_out(game, game["seat_keys"])["view"] | {"game_id": None}

    with ThreadPoolExecutor(6) as pool:
        games = [pool.submit(play, Retrying(nginx), seed) for seed in "abcdef"]
        while len(doomed.requests_logged()) < 20 and not any(game.done() for game in games):
            time.sleep(0.005)
        os.killpg(doomed.process.pid, signal.SIGKILL)
        assert not any(game.done() for game in games)
        assert [game.result() for game in games] == [play(api, seed) for seed in "abcdef"]
    assert len(survivor.requests_logged()) > len(doomed.requests_logged()) >= 20


def test_rolling_restarts_that_change_the_keys_fail_no_request_and_lose_no_move(cluster, valkey):
    nginx, *replicas = cluster
    old, new = replicas[0].environ["CRIBBAGE_SEAL_KEYS"], Fernet.generate_key().decode()
    done = threading.Event()

    def keep_playing():
        moves = 0
        while not done.is_set():
            game = nginx.ok("/v1/games", seats=["human", "human"], sealed=True)
            keys = game["seat_keys"]
            while not (game["view"]["result"] or done.wait(0.1)):
                before, game, moves = game, nginx.move(game, keys), moves + 1
                seat_key = keys[game["view"]["seat"]]
                caught_up = nginx.ok("/v1/games/view", token=before["token"], seat_key=seat_key)
                assert caught_up["view"] == game["view"]
        return moves

    with ThreadPoolExecutor() as pool:
        players = [pool.submit(keep_playing) for _ in range(2)]
        try:
            for keys, replica in product([f"{old},{new}", f"{new},{old}", new], replicas):
                replica.restart(CRIBBAGE_SEAL_KEYS=keys)
        finally:
            done.set()
        assert min(player.result() for player in players) > 20
    assert valkey.client.dbsize() >= len(players)


def test_a_roomful_at_one_address_load_the_page_at_once_while_calls_stay_limited(cluster):
    nginx, *_ = cluster
    web = ROOT / "service/cribbage/web"
    page = ["/", *(f"/web/{file.relative_to(web)}" for file in web.rglob("*.*"))]

    def statuses(method, paths):
        with closing(HTTPConnection("127.0.0.1", nginx.port, timeout=30)) as connection:
            for path in paths:
                connection.request(method, path)
                response = connection.getresponse()
                response.read()
                yield response.status

    with ThreadPoolExecutor(30) as room:
        loads = room.map(lambda _: set(statuses("GET", [*page, "/health"])), range(30))
        assert list(loads) == [{200}] * 30
    assert 429 in statuses("POST", ["/v1/games"] * 1000)


def test_nginx_refuses_in_the_services_own_form(cluster):
    nginx, *replicas = cluster
    with requests.Session() as session:
        session.request = partial(session.request, timeout=30)
        refusals = [
            (400, "invalid_request", session.get(nginx.url, headers={"Host": "a/b"})),
            (400, "invalid_request", session.get(nginx.url, headers={"Cookie": "x" * 9000})),
            (414, "invalid_request", session.get(f"{nginx.url}/{'x' * 9000}")),
            (403, "forbidden", session.get(f"{nginx.url}/metrics")),
            (403, "forbidden", session.get(f"{nginx.url}/a/prefix/metrics")),
            (404, "not_found", session.get(f"{nginx.url}/.problem")),
            (405, "method_not_allowed", session.request("TRACE", nginx.url)),
            (413, "too_large", session.post(f"{nginx.url}/v1/show/score-batch", data=b" " * (2**21 + 1))),
        ]
        for replica in replicas:
            replica.process.send_signal(signal.SIGINT)
            replica.process.wait(30)
        refusals.append((502, "unavailable", session.post(f"{nginx.url}/v1/games", json={})))
        responses = (session.post(f"{nginx.url}/v1/games") for _ in range(3000))
        refusals.append((429, "rate_limited", next(each for each in responses if each.status_code == 429)))
    for status, code, response in refusals:
        assert (response.status_code, response.json()["status"], response.json()["code"]) == (
            status,
            status,
            code,
        )
        assert response.headers["Content-Type"] == "application/problem+json"
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert ("Retry-After" in response.headers) == (status in (429, 502))
