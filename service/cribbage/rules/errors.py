"""Refusals. Each has a stable code, a sentence for a player, and a JSON pointer to the input at fault."""

from dataclasses import dataclass
from typing import Annotated, Any, Self

from cribbage.rules.wording import described, listed, shorten


@dataclass(frozen=True)
class Fault:
    """One thing wrong with a request."""

    pointer: Annotated[str, "A JSON pointer into the request. Empty for the request as a whole."]
    code: Annotated[str, "Such as `invalid_card`. Each status lists its codes."]
    detail: Annotated[str, "The cause, in a sentence."]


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

    def in_item(self, name: str, index: int) -> Self:
        """The same, for one item of the list `name`, which its sentence names too."""
        return type(self)(self.code, f"{name}[{index}]: {self.detail}", f"/{name}/{index}{self.pointer}")

    def pointer_within(self, given: Any) -> str:
        """The rules point at a card in a list. Where that list was `given` as one text, point at the text."""
        pointer = ""
        for step in self.pointer.split("/")[1:]:
            if type(given) is str:
                break
            if type(given) is list:
                given = given[int(step)] if step.isdecimal() and int(step) < len(given) else None
            else:
                given = given.get(step) if type(given) is dict else None
            pointer += f"/{step}"
        return pointer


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
