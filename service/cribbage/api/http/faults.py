"""From marshmallow's nested messages to a flat list of faults, each naming its field."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from cribbage.rules.english import listed, quote, shorten
from cribbage.rules.errors import CribbageError, InvalidInput

MOST_FAULTS = 20

Path = tuple[str | int, ...]
Fault = TypeVar("Fault", bound=CribbageError)


class Complaint(NamedTuple):
    """`text` follows the field's name."""

    code: str
    text: str


class Unknown(NamedTuple):
    name: str
    known: tuple[str, ...]


def complain(text: str, code: str = "invalid_field") -> ValidationError:
    return ValidationError([Complaint(code, f" {text}.")])


def relay(fault: InvalidInput) -> ValidationError:
    return ValidationError([fault])


def mistyped(value: object, wanted: str) -> ValidationError:
    # The value is not quoted: it could be a token or a seed in the wrong place.
    kinds = {bool: "true or false", int: "a number", float: "a number", str: "text", list: "a list"}
    given = "null" if value is None else kinds.get(type(value), "an object")
    return complain(f"must be {wanted}, not {given}")


def faults_in(error: ValidationError, path: Path = (), most: int = MOST_FAULTS) -> list[InvalidInput]:
    return list(islice(_walk(error.messages, path), most))


def pointing_into(request: Any, fault: Fault) -> Fault:
    """The rules point at a card in a list. Where the list was sent as one text, point at the text."""
    pointer = ""
    for step in fault.pointer.split("/")[1:]:
        if type(request) is str:
            return type(fault)(fault.code, fault.detail, pointer)
        members = (
            {str(index): item for index, item in enumerate(request)} if type(request) is list else request
        )
        request = members.get(step) if type(members) is dict else None
        pointer += f"/{step}"
    return fault


def _walk(messages: Any, path: Path) -> Iterator[InvalidInput]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _walk(inner, path if key == SCHEMA else (*path, key))
        return
    for message in messages:
        if isinstance(message, Unknown):
            name = shorten(message.name)
            where = f" in {_name(path)}" if path else ""
            detail = f"{quote(name)} is not a field{where}. {_suggestion(name, message.known)}"
            yield _fault("unknown_field", detail, (*path, name))
        elif isinstance(message, Complaint):
            yield _fault(message.code, _name(path) + message.text, path)
        elif isinstance(message, InvalidInput):
            where = f"{_name(path)}: " if path else ""
            yield _fault(message.code, where + message.detail, path, message.pointer)
        else:
            yield _fault("invalid_field", f"{_name(path)} {message}", path)


def _fault(code: str, detail: str, path: Path, inside: str = "") -> InvalidInput:
    if path[:1] == ("state",) and code != "unsupported_format":
        code = "invalid_state"
    pointer = "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)
    return InvalidInput(code, detail, pointer + inside)


def _name(path: Path) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:] or "The body"


@lru_cache(maxsize=256)
def _suggestion(name: str, known: tuple[str, ...]) -> str:
    close = get_close_matches(name.lower(), known, n=1, cutoff=0.7)
    return f"The nearest is {close[0]}." if close else f"The fields are {listed(known)}."
