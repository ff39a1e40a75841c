"""Commands for those who change how the expert plays: python -m training --help"""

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
from cribbage.strategy.levels import ARENA_LEVELS

T = TypeVar("T")


@click.group()
def main() -> None:
    """Build the expert's tables, or measure how a level can be exploited."""


@main.command()
@click.argument("level", type=click.Choice(ARENA_LEVELS))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def exploit(level: str, as_json: bool) -> None:
    """Work out exactly what the best counter-strategy takes from a level's two-handed pegging.

    The play is for points and by rank, from the hands that good players keep. It takes about a minute, and
    1.5 GB of memory.
    """
    use_one_blas_thread()
    from cribbage.strategy.expert.tables import ROLES, load
    from training.solver import exploit
    from training.solver.tree import Contest, Turn

    tables = load()
    first = Turn.first(Contest(tables.machine))
    with click.progressbar(length=len(ROLES) * first.count_endings(), label=level, file=sys.stderr) as bar:
        takings = exploit.exploit(first, tables.habits.kept, exploit.strategy_of(level, tables), bar.update)
    if as_json:
        click.echo(json.dumps({"level": level, "points_a_deal": takings.mean} | takings._asdict(), indent=2))
        return
    click.echo(f"The best counter-strategy takes {takings.mean:.3f} points a deal from {level}.")
    click.echo(f"It nets {takings.as_dealer:.3f} as dealer, and {takings.as_pone:.3f} as non-dealer.")


@main.command()
@click.option("--variant", type=click.Choice(VARIANTS), default=VARIANTS[0], show_default=True)
@click.option("--players", default=2, show_default=True)
@click.option("--seed", default="tables", show_default=True, help="For the self-play deals.")
@click.option(
    "--deals", type=click.IntRange(100), help="Deals of self-play.  [default: as the package's own]"
)
@click.option(
    "--output", type=click.Path(dir_okay=False, path_type=Path), help="[default: the package's own]"
)
def build_tables(variant: str, players: int, seed: str, deals: int | None, output: Path | None) -> None:
    """Build the expert's tables for one game. Needed only for a new game, or a change to how it plays."""
    use_one_blas_thread()
    from cribbage.strategy.expert.playouts.experience import path_for
    from cribbage.strategy.expert.tables import SHIPPED, has_tables
    from training.experience import build as for_play_outs
    from training.tables import build as for_search

    try:
        rules = rules_for(variant, players)
    except InvalidInput as fault:
        raise click.BadParameter(fault.detail, param_hint="--players") from None
    path = output or (SHIPPED if has_tables(rules) else path_for(rules))
    if not os.access(path.parent, os.W_OK):
        raise click.BadParameter(f"cannot write to {path.parent}", param_hint="--output")
    if has_tables(rules):
        for_search.build_tables(path, seed, deals or for_search.DEALS, _progress)
    else:
        for_play_outs.build_experience(rules, seed, deals or for_play_outs.DEALS, _progress).save(path)
    click.echo(f"Wrote {path}")


def _progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    with click.progressbar(items, length, label, file=sys.stderr) as bar:
        yield from bar


if __name__ == "__main__":
    main(prog_name="python -m training")
