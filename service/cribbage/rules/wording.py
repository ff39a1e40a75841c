"""Small things that a sentence needs."""

import json
from collections.abc import Iterable, Sequence

LONGEST_QUOTE = 40

_JSON = json.JSONEncoder(ensure_ascii=False)


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"


def quote(text: str) -> str:
    """Someone's text, made safe to put in a message: short, on one line, and valid Unicode."""
    return _JSON.encode(shorten(text)).encode(errors="backslashreplace").decode()


def described(value: object) -> str:
    """A wrong value from a Python caller, with its type if that may be what is wrong."""
    plain = type(value) in (int, str)
    return shorten(repr(value)) if plain else f"a value of type {type(value).__name__}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Words as a sentence lists them: `a, b and c`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def columns(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """Rows as indented lines. `sides` has a `<` or a `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    cells = (
        [f"{cell:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True)]
        for row in rows
    )
    return [("  " + "  ".join(row)).rstrip() for row in cells]
