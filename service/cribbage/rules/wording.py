"""Small things that a sentence needs."""

import json
from collections.abc import Iterable, Sequence

LONGEST_QUOTE = 40

_JSON = json.JSONEncoder(ensure_ascii=False)
_KINDS = {
    type(None): "null",
    bool: "true or false",
    int: "a number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"


def quote(text: str) -> str:
    """Someone's text, made safe to put in a message: short, on one line, and valid Unicode."""
    return _JSON.encode(shorten(text)).encode(errors="backslashreplace").decode()


def kind_of(value: object) -> str:
    """What sort of value this is, as JSON has it. The value could be a secret in the wrong place."""
    return _KINDS.get(type(value)) or f"a value of type {type(value).__name__}"


def described(value: object) -> str:
    """A wrong value, or its kind if that is what is wrong."""
    if isinstance(value, str):
        return quote(value)
    if type(value) is int and abs(value) >= 10**LONGEST_QUOTE:
        return "so large a number"  # Python refuses to write out the very largest
    return shorten(repr(value)) if type(value) in (int, float) else kind_of(value)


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
