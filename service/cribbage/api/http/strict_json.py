"""Reading a body as JSON, with only one possible meaning."""

import json
import re
from typing import Any

import orjson

from cribbage.api.http.problems import Refusal
from cribbage.games.steps import Steps
from cribbage.hosting import memory
from cribbage.rules.wording import quote

_LARGE_BODY = 1024 * 1024  # bytes, which may take twenty times as many once read
_TOKENS_A_STEP = 5_000
_LOWEST_WHOLE, _LARGEST = -(2**63), 2**64

_EXPONENT = re.compile(rb"e\+?[0-9]+(?:[],}]|$)")  # how orjson ends a very large number
_TOKEN = re.compile(rb'(?P<text>"(?:[^"\\]++|\\.)*+")(?P<colon>\s*+:)?|(?P<number>[-0-9][-+.0-9eE]*)|[{}]')

_OTHER_QUOTES = tuple("'\u2018\u2019\u201c\u201d\u201e\u00ab")

_TOO_DEEP, _TOO_LARGE = "is nested too deeply", "holds an absurdly large number"


def parse_json(body: bytes) -> Steps[Any]:
    """Raises Refusal.

    orjson lets a repeated key or an absurd number by. So what it read is written out again, and only if
    that leaves room for doubt is the body searched for them.
    """
    body = _as_utf8(body)
    yield
    value = _load(body)
    yield
    if _nothing_was_lost(body, value):
        return value
    del value  # the search may need as much memory again
    yield from _refuse_any_loss(body)
    yield
    return _load(body)


def _refusal(cause: str) -> Refusal:
    return Refusal("invalid_json", f"The body {cause}.")


def _as_utf8(body: bytes) -> bytes:
    encoding = json.detect_encoding(body)
    if encoding == "utf-8" and body.isascii():
        return body
    try:
        return body.decode(encoding).encode()
    except UnicodeDecodeError as fault:
        raise _refusal(f"is not UTF-8 or UTF-16 text (see byte {fault.start})") from None


def _load(body: bytes) -> Any:
    if len(body) > _LARGE_BODY:
        memory.give_back()
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError as fault:
        raise _refusal(_cause(fault)) from None


def _cause(fault: json.JSONDecodeError) -> str:
    if not fault.doc.strip():
        return "is empty: send a JSON object"
    if "depth" in fault.msg:
        return _TOO_DEEP
    if "surrogate" in fault.msg:
        return "holds a lone surrogate, which is not a character"
    if "infinity" in fault.msg:
        return _TOO_LARGE
    if fault.doc.startswith(("NaN", "Infinity"), fault.pos):
        return "holds NaN or Infinity, which JSON does not allow"
    return f"is not JSON: {_likely_slip(fault)} at line {fault.lineno}, column {fault.colno}"


def _likely_slip(fault: json.JSONDecodeError) -> str:
    """What people most often leave in JSON that they paste, or else the decoder's own words."""
    rest = fault.doc[fault.pos :]
    if rest.startswith(("```", "~~~")):
        return "remove the Markdown code fence"
    if rest.startswith(("//", "/*", "#")):
        return "remove the comment"
    if "trailing comma" in fault.msg:
        return "remove the trailing comma"
    if rest.startswith(_OTHER_QUOTES):
        return "use straight double quotes"
    if not rest and re.sub(r"\\.", "", fault.doc).count('"') % 2:
        return "a text has no straight double quote to close it, and the body ends"
    if "digit" in fault.msg:
        return "a number lacks a digit"
    return fault.msg


def _nothing_was_lost(body: bytes, value: Any) -> bool:
    try:
        again = orjson.dumps(value)
    except orjson.JSONEncodeError:  # it writes less deeply than it reads
        raise _refusal(_TOO_DEEP) from None
    no_key_lost = again.count(b":") == body.count(b":") and b"\\u003" not in body
    return no_key_lost and not _EXPONENT.search(again)


def _refuse_any_loss(body: bytes) -> Steps[None]:
    """The body is known to be JSON."""
    open_objects: list[set[str]] = []  # the keys so far in each
    for index, token in enumerate(_TOKEN.finditer(body)):
        if index % _TOKENS_A_STEP == 0:
            yield
        if token["colon"]:
            key = orjson.loads(token["text"])
            if key in open_objects[-1]:
                raise _refusal(f"gives {quote(key)} twice in one object")
            open_objects[-1].add(key)
        elif token["number"]:
            _check_size(token["number"])
        elif token[0] == b"{":
            open_objects.append(set())
        elif token[0] == b"}":
            open_objects.pop()


def _check_size(number: bytes) -> None:
    is_whole = number.lstrip(b"-").isdigit()
    if not (_LOWEST_WHOLE <= int(number) < _LARGEST if is_whole else abs(float(number)) <= _LARGEST):
        raise _refusal(_TOO_LARGE)
