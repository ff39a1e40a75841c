"""The arena."""

import sys
from pathlib import Path
from typing import Any

import click

import cribbage
from cribbage.cli import options


@click.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option("--pairs", type=int, default=200, show_default=True, help="Pairs of games.")
@click.option("--seed", default="arena", show_default=True, help="The same seed deals the same cards.")
@options.players
@options.variant
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def arena(as_json: bool, **match: Any) -> None:
    """Play A against B on duplicate deals: the same cards twice, with the seats swapped.

    Each is a level (random, novice, easy, casual, standard, expert, or the yardstick greedy) or a bot of your
    own, named as module:function. With three players, A meets two of B from each seat in turn, so a pair is
    three games.
    """
    if ":" in match["first"] + match["second"]:
        sys.path.insert(0, str(Path.cwd()))  # where a bot's module is likeliest to be
    options.print_answer(cribbage.arena(**match, all_cores=True), as_json)
