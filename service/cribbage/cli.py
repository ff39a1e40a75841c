"""The `cribbage` command. Each subcommand imports what it needs, so that all start quickly."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import click

from cribbage.cores import use_one_blas_thread
from cribbage.rules.errors import InvalidInput
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.server.settings import BadSetting, Settings
from cribbage.strategy.levels import ARENA_LEVELS
from cribbage.version import __version__

T = TypeVar("T")


@click.group()
@click.version_option(__version__)
def main() -> None:
    """A stateless cribbage back end."""


@main.command(context_settings={"ignore_unknown_options": True})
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


@main.command()
def keygen() -> None:
    """Print a new key for CRIBBAGE_SEAL_KEYS."""
    from cryptography.fernet import Fernet

    click.echo(Fernet.generate_key().decode())


@main.command()
@click.argument("first", metavar="A", type=click.Choice(ARENA_LEVELS))
@click.argument("second", metavar="B", type=click.Choice(ARENA_LEVELS))
@click.option("--pairs", type=click.IntRange(2), default=200, show_default=True, help="Pairs of games.")
@click.option("--seed", default="arena", show_default=True, help="The same seed deals the same cards.")
@click.option("--players", type=click.IntRange(2, 4), default=2, show_default=True)
@click.option("--variant", type=click.Choice(VARIANTS), default=VARIANTS[0], show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def arena(first: str, second: str, pairs: int, seed: str, players: int, variant: str, as_json: bool) -> None:
    """Play level A against level B on duplicate deals: the same cards twice, with the seats swapped.

    With three players, A meets two of B from each seat in turn, so a pair is three games. With four, each
    level has a side. The levels are random, novice, easy, casual, standard, expert, and the yardstick greedy.
    """
    from cribbage.training.arena import FIGURES, play_pairs, summarise

    try:
        rules = rules_for(variant, players)
    except InvalidInput as fault:
        raise click.UsageError(fault.detail) from None
    played = play_pairs(rules, first, second, pairs, seed)
    figures = summarise(_progress(played, pairs, f"{first} v {second}"))
    if as_json:
        found = {name: estimate and estimate._asdict() for name, estimate in figures.items()}
        asked = {
            "a": first,
            "b": second,
            "players": players,
            "variant": variant,
            "pairs": pairs,
            "seed": seed,
        }
        click.echo(json.dumps(asked | found, indent=2))
        return
    click.echo(f"{first} against {second}, {rules.sides * pairs:,} games, with 95% intervals")
    for name, estimate in figures.items():
        if estimate:
            mean, low, high = (f"{value:.1%}" if "rate" in name else f"{value:z.2f}" for value in estimate)
            click.echo(f"  {FIGURES[name]:<30}{mean:>7}  ({low} to {high})")


@main.command(hidden=True)
@click.argument("level", type=click.Choice(ARENA_LEVELS))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def exploit(level: str, as_json: bool) -> None:
    """Work out exactly what the best counter-strategy takes from a level's two-handed pegging.

    The play is for points and by rank, from the hands that good players keep. It takes about a minute, and
    1.5 GB of memory.
    """
    use_one_blas_thread()
    from cribbage.strategy.expert.tables import ROLES, load
    from cribbage.training.solver import exploit
    from cribbage.training.solver.tree import Contest, Turn

    tables = load()
    first = Turn.first(Contest(tables.machine))
    with click.progressbar(length=len(ROLES) * first.count_endings(), label=level, file=sys.stderr) as bar:
        takings = exploit.exploit(first, tables.habits.kept, exploit.strategy_of(level, tables), bar.update)
    if as_json:
        click.echo(json.dumps({"level": level, "points_a_deal": takings.mean} | takings._asdict(), indent=2))
        return
    click.echo(f"The best counter-strategy takes {takings.mean:.3f} points a deal from {level}.")
    click.echo(f"It nets {takings.as_dealer:.3f} as dealer, and {takings.as_pone:.3f} as non-dealer.")


@main.command(hidden=True)
@click.option("--seed", default="tables", show_default=True, help="For the self-play deals.")
@click.option(
    "--deals", type=click.IntRange(100), default=30_000, show_default=True, help="Deals of self-play."
)
@click.option(
    "--output", type=click.Path(dir_okay=False, path_type=Path), help="[default: the package's own]"
)
def build_tables(seed: str, deals: int, output: Path | None) -> None:
    """Rebuild the expert's tables. Needed only after a change to how it plays."""
    use_one_blas_thread()
    from cribbage.strategy.expert.tables import SHIPPED
    from cribbage.training.tables import build

    path = output or SHIPPED
    if not os.access(path.parent, os.W_OK):
        raise click.BadParameter(f"cannot write to {path.parent}", param_hint="--output")
    build.build_tables(path, seed, deals, _progress)
    click.echo(f"Wrote {path}")


def _progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    with click.progressbar(items, length, label, file=sys.stderr) as bar:
        yield from bar
