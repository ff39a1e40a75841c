"""The `cribbage` command. Each subcommand imports what it needs, so that all start quickly."""

import errno
import os
import sys
from typing import Any

import click

from cribbage.cli import cards, matches, reviews, serving
from cribbage.rules.errors import InvalidInput
from cribbage.version import __version__


class BadInput(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        """A full disk is one line too."""
        try:
            return super().main(*args, **kwargs)
        except OSError as fault:
            if fault.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            # Python would try the unwritten output again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            click.echo(f"Error: The result could not be written in full: {fault.strerror}.", err=True)
            sys.exit(BadInput.exit_code)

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
    ],
)
@click.version_option(__version__)
def main() -> None:
    """Score and analyse cribbage, or run the service."""
