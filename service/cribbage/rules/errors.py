"""Refusals. Each has a stable code, a sentence for a player, and a JSON pointer to the input at fault."""

import json
from collections.abc import Iterable
from typing import Self

LONGEST_QUOTE = 40


class CribbageError(ValueError):
    """Something that the game cannot accept."""

    def __init__(self, code: str, detail: str, pointer: str = "") -> None:
        super().__init__(code, detail, pointer)
        self.code = code
        self.detail = detail
        self.pointer = pointer

    def __str__(self) -> str:
        return self.detail

    def under(self, parent: str) -> Self:
        """The same refusal, for input that sits at `parent` in something larger."""
        return type(self)(self.code, self.detail, parent + self.pointer)


class InvalidInput(CribbageError):
    """Input that cannot be read, or that describes no real position."""


class IllegalMove(CribbageError):
    """A well-formed move that the rules forbid."""


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"


def quote(text: str) -> str:
    """Someone's text, made safe to put in a message: short, on one line, and valid Unicode."""
    return json.dumps(shorten(text), ensure_ascii=False).encode(errors="backslashreplace").decode()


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


def check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    """Raise InvalidInput unless the value is one of the choices, and of their type."""
    if type(value) is not type(choices[0]) or value not in choices:
        detail = f"{name} must be {listed(choices, 'or')}, not {described(value)}."
        raise InvalidInput("invalid_field", detail, f"/{name}")
