"""A real `cribbage serve` on a free loopback port."""

import contextlib
import http.client
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path

import redis
import requests

from tests.client import Caller
from tests.helpers import need_program

COMMAND = Path(sys.executable).with_name("cribbage")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


def megabytes(pid, measure):
    return int(re.search(rf"{measure}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000


def head(path="/v1/show/score", length=None, extra=""):
    framing = "Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}"
    return f"POST {path} HTTP/1.1\r\nHost: test\r\n{extra}{framing}\r\n\r\n".encode()


def chunk(data):
    return b"%x\r\n%b\r\n" % (len(data), data)


def answer(connection):
    with contextlib.closing(http.client.HTTPResponse(connection)) as response:
        response.begin()
        return response.status, json.loads(response.read())


class Process(Caller):
    """Something that serves HTTP on `port` for the length of a `with`."""

    def __init__(self, command, port, **settings):
        self.command, self.port = command, port
        self.url = f"http://127.0.0.1:{port}"
        self.environ = {
            name: value for name, value in os.environ.items() if "CRIBBAGE" not in name
        } | settings

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environ, stdout=log, stderr=log, cwd=self._folder.name, process_group=0
            )
        try:
            wait_until(self._answers)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.send_signal(2)
        self.process.wait(30)
        self._folder.cleanup()

    def _answers(self):
        assert self.process.poll() is None, self.log
        try:
            return requests.get(f"{self.url}/healthz", timeout=5).ok
        except (requests.ConnectionError, requests.Timeout):
            return False

    @property
    def log(self):
        return self._log.read_text()

    def requests_logged(self):
        """Every whole line of the log must be JSON."""
        lines = map(json.loads, self.log.split("\n")[:-1])
        return [
            line | {"ended": datetime.fromisoformat(line["time"]).timestamp()}
            for line in lines
            if "route" in line
        ]

    def newest_worker(self):
        return int(re.findall(r"Booting worker with pid: (\d+)", self.log)[-1])

    def post(self, path, body):
        response = requests.post(self.url + path, json=body, timeout=30)
        return response.status_code, response.json()

    def get(self, path):
        return requests.get(self.url + path, timeout=30).json()

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=30)


class Server(Process):
    def __init__(self, workers=1, command=COMMAND, before=(), flags=(), **settings):
        """`before` is a program that prepares the process, and then runs its arguments."""
        port = free_port()
        flags = ["--port", str(port), "--workers", str(workers), *flags]
        super().__init__([*before, command, "serve", *flags], port, **settings)

    def restart(self, **settings):
        self.process.terminate()
        self.process.wait(30)
        self._folder.cleanup()
        self.environ |= settings
        self.__enter__()


class Redis:
    """A real redis-server, which saves nothing."""

    def __init__(self, *flags):
        self.port, self._flags = free_port(), flags
        self.address = f"redis://:sesame@127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.address, retry=None)

    def __enter__(self):
        flags = ["--port", str(self.port), "--bind", "127.0.0.1", "--save", "", "--requirepass", "sesame"]
        program = need_program("redis-server", "valkey-server")
        self._folder = tempfile.TemporaryDirectory()
        self.process = subprocess.Popen(
            [program, *flags, *self._flags], stdout=subprocess.DEVNULL, cwd=self._folder.name
        )
        wait_until(self._answers)
        return self

    def __exit__(self, *_):
        self.client.close()
        self.process.kill()
        self.process.wait(30)
        self._folder.cleanup()

    def _answers(self):
        with contextlib.suppress(redis.ConnectionError):
            return self.client.ping()
