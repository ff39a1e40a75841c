"""Scoring and advice, for a person at a terminal or for a club's sheet."""

import sys
from functools import partial
from typing import Any, BinaryIO

import click

import cribbage
from cribbage.cli import files, options, sheet_columns, sheet_rows, sheets
from cribbage.rules.variants import rules_for

_cards = click.argument("cards", nargs=-1)
_csv = click.option("--csv", "file", type=click.File("rb"), help="A table to answer row by row, or -.")


@click.command()
@_cards
@click.option("--starter", help="[default: the card set apart, or else the last]")
@click.option("--crib", is_flag=True, help="Count a crib. With --csv, for a table with no crib column.")
@options.variant
@_csv
@options.as_json
def score(
    cards: tuple[str, ...], starter: str | None, file: BinaryIO | None, as_json: bool, **choices: Any
) -> None:
    """Count a hand with its starter: cribbage score 5H 5C 5S JD 5D

    A table needs the column hand, and may have starter (or cut), crib and claimed.
    """
    if file is None:
        options.print_answer(cribbage.score_show(_text(cards), starter, **choices), as_json)
        return
    score_row = partial(sheet_rows.score, {"starter": starter, **choices})
    sys.exit(sheets.answer(_sheet(file, cards), sheet_columns.SHOW, score_row, as_json))


@click.command()
@_cards
@options.players
@options.variant
@options.as_json
def play(cards: tuple[str, ...], as_json: bool, **table: Any) -> None:
    """Check and score the play: cribbage play K Q 5 go 3 9

    Seat 0 leads, and gos may be left out. If a rule is broken, the exit status is 1.
    """
    scored = cribbage.score_play(_text(cards), **table)
    options.print_answer(scored, as_json)
    sys.exit(not scored.valid)


@click.command()
@_cards
@click.option("--own-crib/--their-crib", default=None, help="Whose crib it is.")
@click.option("--own-score", type=int, help="With both scores, the expert throws to win the game.")
@click.option("--opponent-score", type=int)
@click.option("--limit", type=int, help="The most throws to list. [default: 5, or all with --json]")
@options.level
@options.players
@options.variant
@options.target
@_csv
@options.as_json
def throw(
    cards: tuple[str, ...], limit: int | None, file: BinaryIO | None, as_json: bool, **position: Any
) -> None:
    """Rank the throws from a hand: cribbage throw 2C 3D 5H 5S JD KC --own-crib

    A table needs the columns hand, thrown (or discard) and own_crib, and may have own_score and
    opponent_score. An option stands in for a column that the table lacks.
    """
    if file is None:
        if position["own_crib"] is None:
            raise click.UsageError("Say whose crib it is, with --own-crib or --their-crib.")
        most = 5 if limit is None and not as_json else limit
        advice = cribbage.recommend_throw(_text(cards), limit=most, **position)
        options.print_answer(advice, as_json)
        return
    rules_for(position["variant"], position["players"], position["target"])
    columns = sheet_columns.THROW_WITH_CRIB if position["own_crib"] is None else sheet_columns.THROW
    sys.exit(sheets.answer(_sheet(file, cards), columns, partial(sheet_rows.grade, position), as_json))


def _text(cards: tuple[str, ...]) -> str:
    if not cards:
        raise click.UsageError("Give the cards, or - to read them from standard input.")
    return files.read(sys.stdin.buffer).text if cards == ("-",) else " ".join(cards)


def _sheet(file: BinaryIO, cards: tuple[str, ...]) -> files.TextFile:
    if cards:
        raise click.UsageError("Give cards or --csv, but not both.")
    return files.read(file, save_as="CSV")
