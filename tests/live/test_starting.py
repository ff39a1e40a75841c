"""Starting the server in surroundings that are not as they should be."""

import os
import re
import shutil
import signal
import subprocess

import pytest
import requests

from cribbage.server.settings import BadSetting, Settings
from tests.server import COMMAND, Process, Server, free_port, wait_until

pytestmark = pytest.mark.slow  # each starts a server of its own

FOLDER = "PROMETHEUS_MULTIPROC_DIR"


def counted(server):
    server.ok("/v1/show/score", hand="5H 5C 5S JD 5D")
    return shows_counted(server) > 0


def shows_counted(server):
    metrics = requests.get(f"{server.url}/metrics", timeout=30).text
    return sum(map(float, re.findall('route="/v1/show/score",status="200"} (.*)', metrics)))


def failed_start(command, **settings):
    environ = os.environ | settings | {"PORT": str(free_port())}
    return subprocess.run(
        [COMMAND.with_name(command[0]), *command[1:]], env=environ, capture_output=True, text=True, timeout=30
    )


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
        assert requests.get(f"{server.url}/metrics", timeout=30).ok
        first = server.newest_worker()
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: f"Worker exiting (pid: {first})" in server.log)
        assert counted(server)


def test_the_last_runs_counts_are_cleared_at_the_start(tmp_path):
    (tmp_path / "notes.db").touch()
    with Server(**{FOLDER: str(tmp_path)}) as server:
        assert counted(server)
        server.restart()
        assert shows_counted(server) == 0
    assert (tmp_path / "notes.db").exists()


@pytest.mark.parametrize("given", [True, False], ids=["the operator's folder", "a temporary one"])
def test_an_upgrade_by_usr2_keeps_the_counts_in_the_operators_folder(tmp_path, given):
    with Server(**{FOLDER: str(tmp_path) * given}) as server:
        assert counted(server)
        old_worker = server.newest_worker()
        server.process.send_signal(signal.SIGUSR2)
        wait_until(lambda: server.newest_worker() != old_worker)
        new_master = int(re.findall(r"Listening at: \S+ \((\d+)\)", server.log)[-1])
        try:
            server.process.terminate()
            server.process.wait(30)
            assert counted(server)
            assert shows_counted(server) == (2 if given else 1)
        finally:
            os.kill(new_master, signal.SIGINT)


@pytest.mark.parametrize("command", [["cribbage", "serve"], ["flask", "--app", "cribbage", "run"]])
def test_an_unusable_metrics_folder_stops_the_start(tmp_path, command):
    (tmp_path / "file").touch()
    done = failed_start(command, **{FOLDER: str(tmp_path / "file")})
    assert (done.returncode, done.stderr.count(FOLDER)) == (1, 1)
    assert done.stderr.splitlines()[-1].startswith(f"Error: {FOLDER} must be a folder")


def test_a_preloaded_worker_needs_no_folder_for_its_first_request(tmp_path):
    folder = tmp_path / "metrics"
    delete = f"import shutil\ndef post_worker_init(worker): shutil.rmtree({str(folder)!r})"
    (tmp_path / "delete.py").write_text(delete)
    with Server(flags=["--preload", "-c", tmp_path / "delete.py"], **{FOLDER: str(folder)}) as server:
        assert server.ok("/v1/show/score", hand="5H 5C 5S JD 5D")["total"] == 29
        assert not folder.exists()


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can run workers as another user")
def test_workers_that_run_as_another_user_are_counted(tmp_path):
    # These are imported late, when the worker may no longer be able to read this Python.
    late = "encodings.idna, resource, cribbage.server.overload"
    for_metrics = "glob, mmap, ssl, timeit, urllib.request, wsgiref.simple_server"
    (tmp_path / "early.py").write_text(f"import {late}, {for_metrics}\nfrom cribbage import create_app\n")
    arguments = ["--user", "nobody", "--preload", "--pythonpath", str(tmp_path), "early:create_app()"]
    with gunicorn(*arguments) as server:
        assert counted(server), server.log


def test_nothing_is_imported_from_the_current_folder(tmp_path):
    for name in ("cribbage", "gunicorn", "flask", "numpy"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    with Server(before=["sh", "-c", f'cd "{tmp_path}"; exec "$@"', "sh"]) as server:
        assert counted(server)


def test_the_start_says_what_is_on_and_what_is_no_setting():
    with Server(CRIBBAGE_PAGES="hunter2") as server:
        assert "CRIBBAGE_PAGES is not a setting, and is ignored. The nearest is CRIBBAGE_PAGE." in server.log
        assert "API keys are off, so anyone may call. Sealing is off." in server.log
        assert "hunter2" not in server.log
        assert "MonkeyPatchWarning" not in server.log


@pytest.mark.parametrize(
    "command",
    [
        ["cribbage", "serve"],
        ["gunicorn", "-c", "python:cribbage.server"],
        ["flask", "--app", "cribbage", "run"],
    ],
)
def test_a_bad_setting_stops_the_start(command):
    done = failed_start(command, CRIBBAGE_API_KEY="hunter2")
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("Error: 'CRIBBAGE_API_KEY' is not a setting.")
    assert "hunter2" not in done.stderr + done.stdout


@pytest.mark.parametrize("prefix", ["crib", "/crib/", "/"])
def test_a_prefix_that_gunicorn_could_not_serve_stops_the_start(prefix):
    with pytest.raises(BadSetting, match="SCRIPT_NAME"):
        Settings.read({"SCRIPT_NAME": prefix})
