"""What several commands take, and how they print."""

import click

from cribbage.rules.variants import VARIANTS
from cribbage.strategy.levels import ADVICE_LEVELS

variant = click.option("--variant", type=click.Choice(VARIANTS), default=VARIANTS[0], show_default=True)
players = click.option("--players", type=int, default=2, show_default=True)
level = click.option("--level", type=click.Choice(ADVICE_LEVELS), default="expert", show_default=True)
target = click.option("--target", type=int, help="Where the game ends. [default: the variant's own]")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the service's own answer.")


def print_answer(answer: object, as_json: bool, schema: str) -> None:
    """`schema` is the service's for this answer, named so that marshmallow loads only for JSON."""
    if as_json:
        from pkgutil import resolve_name

        import orjson

        click.echo(orjson.dumps(resolve_name(f"cribbage.api.schemas.{schema}")().dump(answer)))
    else:
        click.echo(str(answer))
