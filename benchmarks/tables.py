"""The options that choose the table at which a benchmark plays."""

import click

from cribbage.rules.variants import VARIANTS

variant_option = click.option("--variant", type=click.Choice(VARIANTS), default=VARIANTS[0])
players_option = click.option("--players", default=2)
