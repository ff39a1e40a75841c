"""An operator's usual tools and flags, on the real server."""

import os
import re
import socket
import subprocess
import time

import pytest
import requests

from cribbage.server.overload import PLACES
from tests.server import COMMAND, Process, Server, answer, free_port, head, wait_until

pytestmark = pytest.mark.slow  # each starts a server of its own

SHOW = {"hand": "5H 5C 5S JD 5D"}
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"


def test_opentelemetry_makes_a_span():
    exporters = {"OTEL_TRACES_EXPORTER": "console", "OTEL_METRICS_EXPORTER": "none"}
    settings = exporters | {"OTEL_LOGS_EXPORTER": "none", "OTEL_BSP_SCHEDULE_DELAY": "50"}
    with Server(before=[COMMAND.with_name("opentelemetry-instrument")], **settings) as server:
        server.ok("/v1/show/score-batch", hands=[SHOW])
        wait_until(lambda: '"name": "POST /v1/show/score-batch"' in server.log)


def test_flask_run_serves_on_and_without_gevent(tmp_path):
    (tmp_path / "gevent.py").write_text("raise ImportError")
    port = free_port()
    flask = [COMMAND.with_name("flask"), "--app", "cribbage", "run", "--port", str(port)]
    few_files = ["sh", "-c", 'ulimit -n 64; exec "$@"', "sh"]  # so that a leak soon shows
    with Process([*few_files, *flask], port, PYTHONPATH=str(tmp_path)) as server:
        for _ in range(80):
            assert server.ok("/v1/show/score-batch", hands=[SHOW])["failed"] == 0
            assert server.ok("/v1/games", seats=["human", "easy"])["view"]["phase"] == "throw"


def test_plain_gunicorn_serves_and_logs():
    port = free_port()
    command = [COMMAND.with_name("gunicorn"), "--bind", f"127.0.0.1:{port}", "cribbage:create_app()"]
    with Process([*command, "--no-control-socket"], port) as server:
        assert server.ok("/v1/show/score-batch", hands=[SHOW])["results"][0]["total"] == 29
        assert '"route": "/v1/show/score-batch", "status": 200' in server.log
        with server.connect() as connection:
            connection.sendall(head() + b"nonsense\r\n")
            assert answer(connection)[0] == 400


def test_under_a_prefix_health_is_found_with_it_or_without():
    with Server(SCRIPT_NAME="/cribbage") as server:
        assert server.ok("/cribbage/v1/show/score", **SHOW)["total"] == 29
        assert server.get("/cribbage/healthz") == server.get("/healthz")
        assert server.get("/cribbage/health") == server.get("/health") == server.get("/healthz")


OWN_CONFIGURATION = """
accesslog = "-"

def pre_request(worker, request):
    worker.log.info("before %s", request.path)

def post_request(worker, request):
    worker.log.info("after %s", request.path)
"""


def test_an_operators_configuration_goes_on_top_of_ours(tmp_path):
    (tmp_path / "my.conf.py").write_text(OWN_CONFIGURATION)
    with Server(flags=["-c", tmp_path / "my.conf.py"], SCRIPT_NAME="/crib") as server:
        for _ in range(PLACES + 1):
            server.ok("/crib/v1/show/score-batch", hands=[SHOW])
        for said in ("before /crib/healthz", "after /crib/healthz", '"GET /healthz HTTP/1.1" 200'):
            assert said in server.log


@pytest.mark.parametrize(
    ("flags", "from_environment", "seconds"),
    [
        ([], "", 5),
        (["--config=my.conf.py"], "", 7),
        ([], "-c my.conf.py", 7),
        (["-c", "my.conf.py"], "--keep-alive 9", 9),
    ],
)
def test_only_a_configuration_that_is_named_is_read(tmp_path, flags, from_environment, seconds):
    (tmp_path / "my.conf.py").write_text("keepalive = 7")
    (tmp_path / "gunicorn.conf.py").write_text("keepalive = 8")
    environ = os.environ | {"GUNICORN_CMD_ARGS": from_environment}
    command = [COMMAND, "serve", "--print-config", *flags]
    printed = subprocess.check_output(command, cwd=tmp_path, env=environ, text=True, timeout=30)
    assert re.search(f"^keepalive += {seconds}$", printed, re.MULTILINE)
    assert re.search("^worker_class += gevent$", printed, re.MULTILINE)


def test_keep_alive_outlasts_our_own_and_the_time_to_take_an_answer(tmp_path):
    (tmp_path / "hasty.py").write_text(
        "def post_worker_init(worker):\n"
        "    from cribbage.server import overload\n"
        "    overload.ANSWER_SECONDS = overload.BODY_SECONDS = 1\n"
    )
    flags = ["--keep-alive", "620", "-c", tmp_path / "hasty.py"]
    with Server(flags=flags) as server, server.connect() as connection:
        for pause in (5.5, 0):
            connection.sendall(HEALTH)
            assert answer(connection)[0] == 200
            time.sleep(pause)


def test_the_access_log_the_log_level_and_statsd(tmp_path):
    with socket.socket(type=socket.SOCK_DGRAM) as statsd:
        statsd.bind(("127.0.0.1", 0))
        statsd.settimeout(30)
        flags = f"--log-level warning --statsd-host 127.0.0.1:{statsd.getsockname()[1]}"
        with Server(flags=["--access-logfile", tmp_path / "access"], GUNICORN_CMD_ARGS=flags) as server:
            assert requests.post(f"{server.url}/v1/show/score", json=SHOW, timeout=30).ok
            wait_until(lambda: '"POST /v1/show/score HTTP/1.1" 200' in (tmp_path / "access").read_text())
            wait_until(lambda: b"gunicorn.request.status.200" in statsd.recv(999))
            assert "Listening at" not in server.log
