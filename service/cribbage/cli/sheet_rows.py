"""One row of a club's sheet, with its cells as people and spreadsheets write them."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import cribbage
from cribbage.cli.sheet_formulas import unguarded
from cribbage.cli.sheet_tables import SheetTable
from cribbage.cli.sheets import Result
from cribbage.library.scoring import total_of_show
from cribbage.notation import arguments
from cribbage.rules.errors import InvalidInput
from cribbage.rules.wording import quote

# TRUE and FALSE as Excel writes them in its languages, and then what people type.
_YES = """
    true wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz doğru истина
    yes y t 1 x ja oui si sí sì sim ✓ ✔ ☑ ✅
"""
_NO = """
    false falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanliş ложь
    no n f 0 nein nee nej nei non não - \N{EN DASH} — ☐
"""
_YES_WORDS = {"crib": f"{_YES} crib box".split(), "own_crib": f"{_YES} own mine my me ours dealer".split()}
_NO_WORDS = {"crib": f"{_NO} hand".split(), "own_crib": f"{_NO} theirs their them opponent pone".split()}
_WHOLE = re.compile(r"([0-9]{1,12})(?:[.,]0+)?")

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"""
    (?![2-9]-[2-9]-10$)                           # three cards that end with a ten are a five-card hand
    [0-9]{{1,2}}([-/.])[0-9]{{1,2}}\1[0-9]{{2,4}}(?:[\sT][0-9]+:.*)?
    | [0-9]{{4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,2}}(?:[\sT][0-9]+:.*)?
    | [0-9]*[-/.\s]*{_MONTH}[-/.,\s0-9]*
    | 0[0-9][-/.]\s?\w+\.? | [0-9]+[-/.]0[0-9]    # a day and a month
    | (?=.*(?:(?<!1)0|1(?!0)))[34][0-9]{{4}}      # a day's number, where it has a digit that is no rank
    """,
    re.IGNORECASE | re.VERBOSE,
)


def score(options: dict[str, Any], table: SheetTable, row: list[str]) -> Result:
    return total_of_show(**options | _read(table, row))


def grade(options: dict[str, Any], table: SheetTable, row: list[str]) -> Result:
    given = options | _read(table, row)
    hand = arguments.cards(given["hand"], "/hand")
    if len(hand) == arguments.rules(given["variant"], given["players"]).kept:
        given["hand"] = hand + arguments.cards(given["thrown"], "/thrown")
    return vars(cribbage.grade_throw(**given))


def _read(table: SheetTable, row: list[str]) -> dict[str, Any]:
    row = row + [""] * (len(table.header) - len(row))
    return {name: _field(name, *[row[place] for place in places]) for name, places in table.places.items()}


@lru_cache(maxsize=1024)  # apart from the hand, a column holds few different cells
def _field(name: str, *cells: str) -> object:
    """A field has several cells where each card has a column."""
    parts = [_without_decimals(unguarded(cell).strip()) for cell in cells]
    return _READERS[name](name, " ".join(parts).strip())


def _without_decimals(cell: str) -> str:
    return number[1] if (number := _WHOLE.fullmatch(cell)) else cell


def _cards(name: str, cell: str) -> str:
    if not cell:
        raise InvalidInput("invalid_field", f"{name} is empty.", f"/{name}")
    if _DATE.fullmatch(cell):
        advice = "Format the column as text, and type the cards again."
        detail = f"A spreadsheet has turned {name} into a date, {quote(cell)}. {advice}"
        raise InvalidInput("invalid_card", detail, f"/{name}")
    return cell


def _card_or_none(name: str, cell: str) -> str | None:
    return _cards(name, cell) if cell else None


def _whole(name: str, cell: str) -> int | None:
    if not cell:
        return None
    if _WHOLE.fullmatch(cell):
        return int(cell)
    raise InvalidInput("invalid_field", f"{name} must be a whole number, not {quote(cell)}.", f"/{name}")


def _yes_or_no(name: str, cell: str) -> bool:
    word = cell.lower().removesuffix("\N{VARIATION SELECTOR-16}")
    if word in _YES_WORDS[name]:
        return True
    if not word or word in _NO_WORDS[name]:
        return False
    raise InvalidInput("invalid_field", f"{name} must be yes or no, not {quote(cell)}.", f"/{name}")


_READERS: dict[str, Callable[[str, str], object]] = {
    "hand": _cards,
    "thrown": _cards,
    "starter": _card_or_none,
    "crib": _yes_or_no,
    "own_crib": _yes_or_no,
    "claimed": _whole,
    "own_score": _whole,
    "opponent_score": _whole,
}
