"""What several commands take, and how they print."""

import click
import orjson

from cribbage.rules.variants import VARIANTS
from cribbage.strategy.levels import ADVICE_LEVELS

variant = click.option("--variant", type=click.Choice(VARIANTS), default=VARIANTS[0], show_default=True)
players = click.option("--players", type=int, default=2, show_default=True)
level = click.option("--level", type=click.Choice(ADVICE_LEVELS), default="expert", show_default=True)
target = click.option("--target", type=int, help="Where the game ends. [default: the variant's own]")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the service's own answer.")


def print_answer(answer: object, as_json: bool) -> None:
    click.echo(orjson.dumps(answer) if as_json else str(answer))
