"""gunicorn as `cribbage serve` runs it: our configuration, with the operator's own on top."""

import os
import shlex
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

from gunicorn.app.base import Application
from gunicorn.util import import_app

from cribbage import server

Hook = Callable[..., None]


class Service(Application):  # type: ignore[misc]
    """A custom application, as gunicorn's manual has it: it loads its own configuration, and the app."""

    def __init__(self, flags: Sequence[str]) -> None:
        self._flags = flags
        super().__init__("%(prog)s [OPTIONS]", prog="cribbage serve")

    def load_config(self) -> None:
        """Ours, then a file if one is named, then `GUNICORN_CMD_ARGS`, and then the flags."""
        given = self._parsed(shlex.split(os.environ.get("GUNICORN_CMD_ARGS", ""))) | self._parsed(self._flags)
        self.load_config_from_file(f"python:{server.__name__}")
        if "config" in given:
            self.load_config_from_file(given["config"])
        for name, value in given.items():
            self.cfg.set(name, value)
        self.chdir()
        for name, ours in vars(server).items():
            if name in self.cfg.settings and callable(ours) and getattr(self.cfg, name) is not ours:
                self.cfg.set(name, _both(ours, getattr(self.cfg, name)))

    def load(self) -> Any:
        return import_app(self.cfg.wsgi_app)

    def _parsed(self, flags: Sequence[str]) -> dict[str, Any]:
        settings = vars(self.cfg.parser().parse_args(flags))
        settings["wsgi_app"] = next(iter(settings.pop("args")), None)
        return {name: value for name, value in settings.items() if value is not None}


def _both(ours: Hook, theirs: Hook) -> Hook:
    @wraps(ours)  # gunicorn checks a hook's signature
    def hook(*arguments: Any) -> None:
        ours(*arguments)
        theirs(*arguments)

    return hook


def run(flags: list[str]) -> None:
    sys.path.append(str(Path.cwd()))  # or gunicorn would put this folder first
    Service(flags).run()
