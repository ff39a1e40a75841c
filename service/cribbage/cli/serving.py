"""Running the service."""

import os
import sys
from pathlib import Path

import click

from cribbage.server.settings import BadSetting, Settings


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--host", help="[default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(1, 65_535), help="[default: $PORT, or 8000]")
@click.option("--workers", type=click.IntRange(1), help="[default: $WEB_CONCURRENCY, or one for each core]")
@click.argument("gunicorn_flags", nargs=-1, type=click.UNPROCESSED)
def serve(host: str | None, port: int | None, workers: int | None, gunicorn_flags: tuple[str, ...]) -> None:
    """Run the service under gunicorn, which is given any other flags, such as --keep-alive 620."""
    for name in ("PORT", "WEB_CONCURRENCY"):  # gunicorn reads these two itself, and fails on a blank one
        if not os.environ.get(name, "").strip():
            os.environ.pop(name, None)
    try:
        settings = Settings.read(os.environ)
    except BadSetting as fault:
        raise click.ClickException(str(fault)) from None
    flags = ["--config", "python:cribbage.server", *gunicorn_flags]
    if host or port:
        address = f"[{host}]" if host and ":" in host and not host.startswith("[") else host
        flags += ["--bind", f"{address or '127.0.0.1'}:{port or settings.port}"]
    if workers:
        flags += ["--workers", str(workers)]
    # It runs in this process, which may be instrumented. An upgrade by USR2 gives sys.argv to a new Python.
    sys.argv = ["-Pmgunicorn", *flags]
    sys.path.append(str(Path.cwd()))  # or gunicorn would put this folder first
    from gunicorn.app.wsgiapp import run

    run("cribbage serve")


@click.command()
def keygen() -> None:
    """Print a new key for CRIBBAGE_SEAL_KEYS."""
    from cryptography.fernet import Fernet

    click.echo(Fernet.generate_key().decode())
