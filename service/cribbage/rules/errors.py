"""Refusals. Each has a stable code, a sentence for a player, and a JSON pointer to the input at fault."""

from typing import Self

from cribbage.rules.wording import described, listed, shorten


class Refusal(ValueError):
    """Something that cannot be accepted."""

    def __init__(self, code: str, detail: str, pointer: str = "") -> None:
        self.args = code, detail, pointer
        self.code = code
        self.detail = detail
        self.pointer = pointer

    def __str__(self) -> str:
        return self.detail

    def under(self, parent: str) -> Self:
        """The same refusal, for input that sits at `parent` in something larger."""
        return type(self)(self.code, self.detail, parent + self.pointer)


class InvalidInput(Refusal):
    """Input that cannot be read, or that describes no real position."""


class IllegalMove(InvalidInput):
    """A well-formed move that the rules forbid."""


def pointer_to(key: str) -> str:
    return "/" + shorten(key).replace("~", "~0").replace("/", "~1")


def check_choice(name: str, value: object, choices: tuple[object, ...], where: str = "") -> None:
    """Raise InvalidInput unless the value is one of the choices, and of their type."""
    if type(value) is not type(choices[0]) or value not in choices:
        detail = f"{name} must be {listed(choices, 'or')}{where}, not {described(value)}."
        raise InvalidInput("invalid_field", detail, "/" + name.replace("[", "/").rstrip("]"))
