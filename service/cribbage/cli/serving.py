"""Running the service."""

import os
import sys

import click


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--host", help="[default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(1, 65_535), help="[default: $PORT, or 8000]")
@click.option("--workers", type=click.IntRange(1), help="[default: $WEB_CONCURRENCY, or one for each core]")
@click.argument("gunicorn_flags", nargs=-1, type=click.UNPROCESSED)
def serve(host: str | None, port: int | None, workers: int | None, gunicorn_flags: tuple[str, ...]) -> None:
    """Run the service under gunicorn, which is given any other flags, such as -c my.conf.py."""
    if sys.platform == "win32":
        raise click.ClickException(
            "gunicorn does not run on Windows. Use WSL or Docker, or run `flask --app cribbage run`."
        )
    from cribbage.server.settings import Settings

    for name in ("PORT", "WEB_CONCURRENCY"):  # gunicorn reads these two itself, and fails on a blank one
        if not os.environ.get(name, "").strip():
            os.environ.pop(name, None)
    settings = Settings.read(os.environ)
    flags = list(gunicorn_flags)
    if host or port:
        address = f"[{host}]" if host and ":" in host and not host.startswith("[") else host
        flags += ["--bind", f"{address or '127.0.0.1'}:{port or settings.port}"]
    if workers:
        flags += ["--workers", str(workers)]
    from cribbage.server.application import run

    run(flags)  # in this process, which may be instrumented


@click.command()
def keygen() -> None:
    """Print a new key for CRIBBAGE_SEAL_KEYS."""
    from cryptography.fernet import Fernet

    click.echo(Fernet.generate_key().decode())
