"""Starting the server in surroundings that are not as they should be."""

import os
import shutil
import signal
import subprocess

import pytest
import requests

from tests.server import COMMAND, Process, Server, free_port, wait_until

FOLDER = "PROMETHEUS_MULTIPROC_DIR"


def counted(server):
    server.ok("/v1/show/score", hand="5H 5C 5S JD 5D")
    return 'route="/v1/show/score",status="200"' in requests.get(f"{server.url}/metrics", timeout=30).text


def gunicorn(*arguments, **settings):
    port = free_port()
    command = [
        COMMAND.with_name("gunicorn"),
        "-c",
        "python:cribbage.server",
        "-w",
        "1",
        "-b",
        f"127.0.0.1:{port}",
    ]
    return Process([*command, *arguments], port, **settings)


def test_a_missing_metrics_folder_is_made_and_made_again(tmp_path):
    folder = tmp_path / "not/there"
    with Server(**{FOLDER: str(folder)}) as server:
        assert counted(server)
        shutil.rmtree(folder)
        assert not counted(server)
        first = server.newest_worker()
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: f"Worker exiting (pid: {first})" in server.log)
        assert counted(server)


def test_an_unusable_metrics_folder_is_one_warning(tmp_path):
    (tmp_path / "file").touch()
    with Server(**{FOLDER: str(tmp_path / "file")}) as server:
        assert (counted(server), counted(server)) == (False, False)
        assert server.log.count(FOLDER) == 1
        assert FOLDER in server.get("/metrics")["detail"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can run workers as another user")
def test_workers_that_run_as_another_user_are_counted(tmp_path):
    # Flask imports that codec late, when the worker may no longer be able to read this Python.
    (tmp_path / "early.py").write_text("import encodings.idna\nfrom cribbage.api.app import create_app\n")
    with gunicorn("--user", "nobody", "--pythonpath", str(tmp_path), "early:create_app()") as server:
        assert counted(server)


def test_nothing_is_imported_from_the_current_folder(tmp_path):
    for name in ("cribbage", "gunicorn", "flask", "numpy"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    with Server(before=["sh", "-c", f'cd "{tmp_path}"; exec "$@"', "sh"]) as server:
        assert counted(server)


def test_the_start_says_what_is_on_and_what_is_no_setting():
    with Server(CRIBBAGE_API_KEY="hunter2") as server:
        assert (
            "CRIBBAGE_API_KEY is not a setting, and is ignored. The nearest is CRIBBAGE_API_KEYS."
            in server.log
        )
        assert "API keys are off, so anyone may call. Sealing is off." in server.log
        assert "hunter2" not in server.log


def test_a_failure_outside_the_application_is_a_problem_and_logs_no_url(tmp_path):
    (tmp_path / "broken.py").write_text(
        "def app(environ, start):\n"
        "    assert environ['PATH_INFO'] == '/healthz'\n"
        "    start('200 OK', [])\n"
        "    return []\n"
    )
    with gunicorn("--pythonpath", str(tmp_path), "broken:app") as server:
        assert server.get("/path?token=hunter2")["code"] == "internal_error"
        assert ("AssertionError" in server.log, "hunter2" in server.log) == (True, False)


@pytest.mark.parametrize("command", [["cribbage", "serve"], ["gunicorn", "-c", "python:cribbage.server"]])
def test_a_bad_setting_stops_the_start(command):
    environ = os.environ | {"CRIBBAGE_SEAL_KEYS": "short"}
    done = subprocess.run(
        [COMMAND.with_name(command[0]), *command[1:]], env=environ, capture_output=True, text=True, timeout=30
    )
    assert done.returncode == 1
    assert done.stderr == "Error: CRIBBAGE_SEAL_KEYS: entry 1 must be a key from `cribbage keygen`.\n"
