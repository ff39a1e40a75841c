"""gunicorn as `cribbage serve` runs it: our configuration, with the operator's own on top."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from gunicorn.app.wsgiapp import WSGIApplication

from cribbage import server

_OURS = "python:cribbage.server"

Hook = Callable[..., None]


class Service(WSGIApplication):  # type: ignore[misc]
    def init(self, parser: ArgumentParser, opts: Namespace, args: list[str]) -> None:
        """gunicorn calls this before it reads the operator's file and flags."""
        super().init(parser, opts, args)
        self.load_config_from_file(_OURS)
        from_environment = parser.parse_args(self.cfg.get_cmd_args_from_env())
        # With no file named, gunicorn would run any gunicorn.conf.py in the current folder.
        opts.config = opts.config or from_environment.config or _OURS

    def load_config(self) -> None:
        super().load_config()
        for name, ours in vars(server).items():
            if name in self.cfg.settings and callable(ours):
                theirs = getattr(self.cfg, name)
                if theirs is not ours:
                    self.cfg.set(name, _both(ours, theirs))


def _both(ours: Hook, theirs: Hook) -> Hook:
    @wraps(ours)  # gunicorn checks a hook's signature
    def hook(*arguments: Any) -> None:
        ours(*arguments)
        theirs(*arguments)

    return hook


def run(flags: list[str]) -> None:
    sys.argv = ["-Pmcribbage.server.application", *flags]  # an upgrade by USR2 gives these to a new Python
    sys.path.append(str(Path.cwd()))  # or gunicorn would put this folder first
    Service("%(prog)s [OPTIONS]", prog="cribbage serve").run()


if __name__ == "__main__":
    run(sys.argv[1:])
