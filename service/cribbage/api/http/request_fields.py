"""Strict marshmallow fields for requests. A value of the wrong type is refused, never converted."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, missing
from marshmallow.exceptions import SCHEMA

from cribbage.api.http.faults import MOST_FAULTS, Complaints, Unknown, complain, mistyped, relay
from cribbage.rules.errors import InvalidInput
from cribbage.rules.wording import listed, quote

REQUIRED: Any = object()


class Request(Schema):
    """Takes null as "not given", refuses unknown fields, and hands what it read to `build`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._names = tuple(self.load_fields)
        self._known = frozenset(self._names)

    def load(self, data: Any, **_: Any) -> Any:
        """Each field reads its own value. `Schema.load` would cost as much again, on hooks that go unused."""
        if type(data) is not dict:
            raise mistyped(data, "an object")
        values: dict[str, Any] = {}
        complaints: dict[Any, Any] = {}
        if not self._known.issuperset(data):
            strangers = islice((name for name in data if name not in self.load_fields), MOST_FAULTS)
            complaints[SCHEMA] = [Unknown(name, self._names) for name in strangers]
        for name, field in self.load_fields.items():
            value = data.get(name)
            if value is not None:
                try:
                    values[name] = field._deserialize(value, name, data)
                except ValidationError as error:
                    complaints[name] = error.messages
            elif field.required:
                complaints[name] = [field.error_messages["required"]]
            elif field.load_default is not missing:
                values[name] = field.load_default
        if complaints:
            raise Complaints(complaints)
        try:
            return self.build(values)
        except InvalidInput as fault:
            raise relay(fault) from None

    def build(self, values: dict[str, Any]) -> Any:
        return values


class RoundTrip(Request):
    """A shape that answers hold too, so the description must leave it open to new fields."""

    class Meta:
        unknown = EXCLUDE


class SentBack(RoundTrip):
    """A shape that callers return as it came. An answer holds it as a ready-made dictionary, which leaves
    out new keys that do not apply, so that an older replica can still read it.
    """


def options(about: str, default: Any, **keywords: Any) -> dict[str, Any]:
    """Arguments for a field. The keywords go into the description, and a default of None says nothing."""
    required = default is REQUIRED
    if keywords.get("enum") and not required:
        keywords["enum"] = [*keywords["enum"], None]
    return {
        "required": required,
        "allow_none": not required,
        "load_default": missing if required or default is None else default,
        "error_messages": {"required": "is required.", "null": "must not be null."},
        "metadata": {
            name: value for name, value in {"description": about, **keywords}.items() if value != ""
        },
    }


class Flag(fields.Boolean):
    def __init__(self, about: str, default: Any = REQUIRED) -> None:
        super().__init__(**options(about, default))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if type(value) is not bool:
            raise mistyped(value, "true or false")
        return value


class Whole(fields.Integer):
    """As in JSON Schema, 5.0 is a whole number: some clients' JSON libraries write every number so."""

    def __init__(self, about: str, low: int, high: int | None, default: Any = REQUIRED) -> None:
        super().__init__(**options(about, default, minimum=low, maximum="" if high is None else high))
        self.low, self.high = low, high

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if type(value) is float:
            if not value.is_integer():
                raise complain(f"must be a whole number, not {value}")
            value = int(value)
        if type(value) is not int:
            raise mistyped(value, "a whole number")
        self.check(value)
        return value

    def check(self, value: int) -> None:
        if value < self.low or (self.high is not None and value > self.high):
            bounds = f"{self.low} or more" if self.high is None else f"from {self.low} to {self.high}"
            raise complain(f"must be {bounds}, not {value}")


class OneOfWholes(Whole):
    """Described by its bounds, since generated clients handle numeric enumerations badly."""

    def __init__(self, about: str, choices: Sequence[int], default: Any = REQUIRED) -> None:
        super().__init__(about, min(choices), max(choices), default)
        self.choices = choices

    def check(self, value: int) -> None:
        if value not in self.choices:
            raise complain(f"must be {listed(self.choices, 'or')}, not {value}")


class Text(fields.String):
    """Never quoted in an error, so it suits secrets."""

    def __init__(self, about: str, default: Any = REQUIRED, most_bytes: int | None = None) -> None:
        super().__init__(**options(about, default, maxLength=most_bytes or ""))
        self.most_bytes = most_bytes

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if type(value) is not str:
            raise mistyped(value, "text")
        if self.most_bytes and len(value.encode()) > self.most_bytes:
            raise complain(f"must be at most {self.most_bytes} bytes of UTF-8, not {len(value.encode())}")
        return value


class Word(fields.String):
    """One word of a vocabulary. A stored one is `open`, so that an old client can carry a newer game."""

    def __init__(self, about: str, words: Sequence[str], default: Any = REQUIRED, open: bool = False) -> None:
        if open:
            known = listed(f"`{word}`" for word in words)
            super().__init__(**options(f"{about} Known values: {known}.".strip(), default))
        else:
            super().__init__(**options(about, default, enum=list(words)))
        self.words = words

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if type(value) is not str:
            raise mistyped(value, "text")
        if value not in self.words:
            raise complain(f"must be {listed(self.words, 'or')}, not {quote(value)}")
        return value


class Part(fields.Nested):
    def __init__(self, schema: type[Request], about: str = "", default: Any = REQUIRED) -> None:
        super().__init__(schema, **options(about, default))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return self.schema.load(value)


class Several(fields.List[Any]):
    """A list whose length is checked before its items."""

    wanted = "a list"

    def __init__(self, item: fields.Field[Any], about: str, most: int, default: Any = REQUIRED) -> None:
        super().__init__(item, **options(about, default, maxItems=most))
        self.most = most

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is not list:
            raise mistyped(value, self.wanted)
        self.check_length(len(value))
        return self.read_items(value)

    def check_length(self, length: int) -> None:
        if length > self.most:
            raise complain(f"must have at most {self.most:,} entries, not {length:,}")

    def read_items(self, items: list[Any]) -> Any:
        values = []
        complaints: dict[int, Any] = {}
        for index, item in enumerate(items):
            if item is None:
                complaints[index] = [self.inner.error_messages["null"]]
                continue
            try:
                values.append(self.inner._deserialize(item, None, None))
            except ValidationError as error:
                complaints[index] = error.messages
        if complaints:
            raise Complaints(complaints)
        return tuple(values)
