"""The `cribbage` command. Each subcommand imports what it needs, so that all start quickly."""

from typing import Any

import click

from cribbage.cli import cards, matches, reviews, serving, training
from cribbage.rules.errors import InvalidInput
from cribbage.version import __version__


class BadInput(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Bad input of any kind is one line on standard error."""
        try:
            return super().invoke(ctx)
        except InvalidInput as fault:
            raise BadInput(fault.detail) from None
        except click.UsageError as fault:
            raise BadInput(" ".join(fault.format_message().split())) from None


@click.group(
    cls=_Commands,
    commands=[
        cards.score,
        cards.play,
        cards.throw,
        reviews.review,
        matches.arena,
        serving.serve,
        serving.keygen,
        training.exploit,
        training.build_tables,
    ],
)
@click.version_option(__version__)
def main() -> None:
    """Score and analyse cribbage, or run the service."""
