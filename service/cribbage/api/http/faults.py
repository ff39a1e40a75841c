"""From marshmallow's nested messages to a flat list of faults, each naming its field."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from cribbage.rules.errors import CribbageError, InvalidInput
from cribbage.rules.wording import listed, quote, shorten

MOST_FAULTS = 20

Fault = TypeVar("Fault", bound=CribbageError)


class Complaint(NamedTuple):
    """`text` follows the field's name."""

    code: str
    text: str


class Unknown(NamedTuple):
    name: str
    known: tuple[str, ...]


class Complaints(ValidationError):
    """Only its messages, which makes it quicker to raise: one batch may raise thirty thousand."""

    def __init__(self, messages: list[Any] | dict[Any, Any]) -> None:
        self.messages = messages


def complain(text: str, code: str = "invalid_field") -> ValidationError:
    return Complaints([Complaint(code, f" {text}.")])


def relay(fault: InvalidInput) -> ValidationError:
    return Complaints([fault.with_traceback(None)])  # its frames would make a cycle for each bad row


def mistyped(value: object, wanted: str) -> ValidationError:
    # The value is not quoted: it could be a token or a seed in the wrong place.
    kinds = {bool: "true or false", int: "a number", float: "a number", str: "text", list: "a list"}
    given = "null" if value is None else kinds.get(type(value), "an object")
    return complain(f"must be {wanted}, not {given}")


def faults_in(error: ValidationError) -> list[InvalidInput]:
    return list(islice(_walk(error.messages, "", ""), MOST_FAULTS))


def first_fault_in_row(error: ValidationError, rows: str, index: int) -> InvalidInput:
    messages, name, pointer = error.messages, f"{rows}[{index}]", f"/{rows}/{index}"
    while isinstance(messages, dict):
        key = next(iter(messages))
        messages, (name, pointer) = messages[key], _inside(key, name, pointer)
    return _fault(messages[0], name, pointer)


def pointing_into(request: Any, fault: Fault) -> Fault:
    """The rules point at a card in a list. Where the list was sent as one text, point at the text."""
    pointer = ""
    for step in fault.pointer.split("/")[1:]:
        if type(request) is str:
            return type(fault)(fault.code, fault.detail, pointer)
        if type(request) is list:
            request = request[int(step)] if step.isdecimal() and int(step) < len(request) else None
        else:
            request = request.get(step) if type(request) is dict else None
        pointer += f"/{step}"
    return fault


def _walk(messages: Any, name: str, pointer: str) -> Iterator[InvalidInput]:
    """`name` is the field's in a sentence, such as `hands[2].starter`, and is empty for the whole body."""
    if isinstance(messages, list):
        for message in messages:
            yield _fault(message, name, pointer)
        return
    for key, inner in messages.items():
        yield from _walk(inner, *_inside(key, name, pointer))


def _inside(key: str | int, name: str, pointer: str) -> tuple[str, str]:
    if key == SCHEMA:
        return name, pointer
    if isinstance(key, int):
        return f"{name}[{key}]", f"{pointer}/{key}"
    return f"{name}.{key}" if name else key, f"{pointer}/{key}"


def _fault(message: object, name: str, pointer: str) -> InvalidInput:
    in_state = pointer == "/state" or pointer.startswith("/state/")
    match message:
        case InvalidInput():
            code, detail = message.code, f"{name}: {message.detail}" if name else message.detail
            pointer += message.pointer
        case Complaint():
            code, detail = message.code, (name or "The body") + message.text
        case Unknown():
            stranger, where = shorten(message.name), f" in {name}" if name else ""
            code, detail = "unknown_field", f"{quote(stranger)} is not a field{where}. "
            detail += _suggestion(stranger, message.known)
            pointer += "/" + stranger.replace("~", "~0").replace("/", "~1")
        case _:
            code, detail = "invalid_field", f"{name or 'The body'} {message}"
    return InvalidInput(
        "invalid_state" if in_state and code != "unsupported_format" else code, detail, pointer
    )


@lru_cache(maxsize=256)
def _suggestion(name: str, known: tuple[str, ...]) -> str:
    close = get_close_matches(name.lower(), known, n=1, cutoff=0.7)
    return f"The nearest is {close[0]}." if close else f"The fields are {listed(known)}."
