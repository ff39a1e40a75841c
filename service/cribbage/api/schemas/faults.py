"""From marshmallow's nested messages to a flat list of faults, each naming its field."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from cribbage.rules.errors import InvalidInput, Refusal, pointer_to
from cribbage.rules.wording import listed, quote, shorten

MOST_FAULTS = 20


class Complaint(NamedTuple):
    """`text` follows the field's name."""

    text: str
    code: str = "invalid_field"


class Unknown(NamedTuple):
    name: str
    known: tuple[str, ...]


def complain(text: str, code: str = "invalid_field") -> ValidationError:
    return ValidationError([Complaint(text, code)])


def relay(fault: InvalidInput) -> ValidationError:
    # A copy has no traceback, whose frames would keep the whole request alive in a cycle.
    return ValidationError([InvalidInput(*fault.args)])


def mistyped(value: object, wanted: str) -> ValidationError:
    # The value is not quoted: it could be a token or a seed in the wrong place.
    kinds = {bool: "true or false", int: "a number", float: "a number", str: "text", list: "a list"}
    given = "null" if value is None else kinds.get(type(value), "an object")
    return complain(f"must be {wanted}, not {given}")


def faults_in(messages: Any, name: str = "", pointer: str = "") -> Iterator[InvalidInput]:
    """`name` is the field's in a sentence, such as `hands[2].starter`, and is empty for the whole body."""
    if isinstance(messages, list):
        for message in messages:
            yield _fault(message, name, pointer)
        return
    for key, inner in messages.items():
        if key == SCHEMA:
            yield from faults_in(inner, name, pointer)
        elif isinstance(key, int):
            yield from faults_in(inner, f"{name}[{key}]", f"{pointer}/{key}")
        else:
            yield from faults_in(inner, f"{name}.{key}" if name else key, f"{pointer}/{key}")


def pointing_into(request: Any, fault: Refusal) -> Refusal:
    """The rules point at a card in a list. Where the list was sent as one text, point at the text."""
    pointer = ""
    for step in fault.pointer.split("/")[1:]:
        if type(request) is str:
            break
        if type(request) is list:
            request = request[int(step)] if step.isdecimal() and int(step) < len(request) else None
        else:
            request = request.get(step) if type(request) is dict else None
        pointer += f"/{step}"
    return Refusal(fault.code, fault.detail, pointer)


def _fault(message: object, name: str, pointer: str) -> InvalidInput:
    code, detail = "invalid_field", f"{name}: {message}" if name else str(message)
    match message:
        case InvalidInput():
            code, pointer = message.code, pointer + message.pointer
        case Complaint():
            code, detail = message.code, f"{name or 'The body'} {message.text}."
        case Unknown():
            stranger, where = shorten(message.name), f" in {name}" if name else ""
            code, detail = "unknown_field", f"{quote(stranger)} is not a field{where}. "
            detail += _suggestion(stranger, message.known)
            pointer += pointer_to(stranger)
    return InvalidInput(code, detail, pointer)


@lru_cache(maxsize=256)
def _suggestion(name: str, known: tuple[str, ...]) -> str:
    close = get_close_matches(name.lower(), known, n=1, cutoff=0.7)
    return f"The nearest is {close[0]}." if close else f"The fields are {listed(known)}."
