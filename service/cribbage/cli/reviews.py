"""Reviewing a written game."""

import json
from typing import Any, BinaryIO

import click

import cribbage
from cribbage.cli import files, options
from cribbage.notation import arguments
from cribbage.rules.errors import InvalidInput
from cribbage.rules.variants import VARIANTS

_REQUEST = ("text", "deals", "seat", "level", "variant", "players", "target", "stakes")


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--seat", type=int, help="[default: a transcript's viewer, the only one with cards, or 0]")
@click.option("--level", help="expert or standard. [default: expert]")
@click.option("--variant", type=click.Choice(VARIANTS), help="[default: a transcript's own, or six_card]")
@options.target
@options.as_json
def review(file: BinaryIO, as_json: bool, **choices: Any) -> None:
    """List a written game's costliest choices and its miscounts, and say what to do next.

    FILE, or - for standard input, holds a transcript, notes of deals, or the JSON that
    /v1/records/review takes.
    """
    text = files.read(file).text
    request = _request(text) if text.lstrip().startswith("{") else {"text": text}
    given = {name: value for name, value in choices.items() if value is not None}
    options.print_answer(cribbage.review_record(**request | given), as_json)


def _request(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as fault:
        raise InvalidInput("invalid_json", f"The file is not JSON: {fault}.") from None
    return arguments.fields("The file", value, _REQUEST)
