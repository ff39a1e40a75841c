"""Strict marshmallow fields for requests. A value of the wrong type is refused, never converted.

Each takes a description and a default, and passes any other keyword, such as `validate`, on to marshmallow.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError, fields, missing, post_load, pre_load
from marshmallow.exceptions import SCHEMA

from cribbage.api.schemas.faults import MOST_FAULTS, Complaint, Unknown, complain, mistyped, relay
from cribbage.rules.errors import InvalidInput
from cribbage.rules.wording import listed, quote

REQUIRED: Any = object()

# The choices that an error should offer, given the rest of the request.
Offer = Callable[[Mapping[str, Any]], Sequence[object]]


class Request(Schema):
    """Takes null as "not given", names the nearest to an unknown field, and hands what it read to `build`."""

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(field.data_key or name for name, field in self.load_fields.items())

    @pre_load
    def drop_nulls(self, data: Any, **_: Any) -> dict[str, Any]:
        if type(data) is not dict:
            raise mistyped(data, "an object")
        given = {key: data[key] for key in self.keys if data.get(key) is not None}
        return given if len(given) == len(data) else given | dict.fromkeys(self._unknown_keys(data))

    @post_load
    def to_value(self, values: dict[str, Any], **_: Any) -> Any:
        try:
            return self.build(values)
        except InvalidInput as fault:
            raise relay(fault) from None

    def build(self, values: dict[str, Any]) -> Any:
        return values

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """Unknown fields go first, since a misspelling explains a missing field.

        The error is always made anew: marshmallow's own is in a cycle, which would keep the body in memory.
        """
        messages = error.messages_dict
        if type(data) is dict and any(key not in self.keys for key in messages):
            unknown = [Unknown(key, self.keys) for key in self._unknown_keys(data)]
            others = {key: inner for key, inner in messages.items() if key in self.keys}
            messages = {SCHEMA: unknown, **others} if unknown else messages
        raise ValidationError(messages)

    def _unknown_keys(self, data: dict[str, Any]) -> list[str]:
        return list(islice((key for key in data if key not in self.keys), MOST_FAULTS))


class RoundTrip(Request):
    """A shape that answers hold too, so the description leaves it open to new fields."""


def options(about: str, default: Any, **keywords: Any) -> dict[str, Any]:
    """Arguments for a field. The keywords go into the description, and a default of None says nothing."""
    required = default is REQUIRED
    if keywords.get("enum") and not required:
        keywords["enum"] = [*keywords["enum"], None]
    return {
        "required": required,
        "allow_none": not required,
        "load_default": missing if required or default is None else default,
        "error_messages": {"required": [Complaint("is required")], "null": [Complaint("must not be null")]},
        "metadata": {
            name: value for name, value in {"description": about, **keywords}.items() if value != ""
        },
    }


class Flag(fields.Boolean):
    def __init__(self, about: str, default: Any = REQUIRED, **more: Any) -> None:
        super().__init__(**options(about, default), **more)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if type(value) is not bool:
            raise mistyped(value, "true or false")
        return value


class Whole(fields.Integer):
    """As in JSON Schema, 5.0 is a whole number: some clients' JSON libraries write every number so."""

    def __init__(self, about: str, low: int, high: int | None, default: Any = REQUIRED, **more: Any) -> None:
        super().__init__(**options(about, default, minimum=low, maximum="" if high is None else high), **more)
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


class RuledWhole(Whole):
    """Its bounds are those of every game, so an error does not offer them. The rules know this game's."""

    def check(self, value: int) -> None:
        if not self.low <= value <= (self.high or value):
            raise complain(f"cannot be {value} in any game")


class OneOfWholes(Whole):
    """Described by its bounds, since generated clients handle numeric enumerations badly."""

    def __init__(self, about: str, choices: Sequence[int], default: Any, offer: Offer, **more: Any) -> None:
        super().__init__(about, min(choices), max(choices), default, **more)
        self.choices, self.offer = choices, offer

    def check(self, value: int) -> None:
        pass

    def _deserialize(self, value: Any, attr: Any = None, data: Any = None, **_: Any) -> int:
        if (number := super()._deserialize(value)) not in self.choices:
            raise complain(f"must be {listed(self.offer(data), 'or')}, not {number}")
        return number


class Text(fields.String):
    """Never quoted in an error, so it suits secrets."""

    def __init__(self, about: str, default: Any = REQUIRED, most_bytes: int = 0, **more: Any) -> None:
        super().__init__(**options(about, default, maxLength=most_bytes or ""), **more)
        self.most_bytes = most_bytes

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if type(value) is not str:
            raise mistyped(value, "text")
        if self.most_bytes and len(value.encode()) > self.most_bytes:
            raise complain(f"must be at most {self.most_bytes} bytes of UTF-8, not {len(value.encode())}")
        return value


class Word(fields.String):
    """One word of a vocabulary. A stored one is `open`, so that an old client can carry a newer game."""

    def __init__(
        self,
        about: str,
        words: Sequence[str],
        default: Any = REQUIRED,
        open: bool = False,
        offer: Offer | None = None,
        **more: Any,
    ) -> None:
        if open:
            known = listed(f"`{word}`" for word in words)
            super().__init__(**options(f"{about} Known values: {known}.".strip(), default), **more)
        else:
            super().__init__(**options(about, default, enum=list(words)), **more)
        self.words, self.offer = words, offer

    def _deserialize(self, value: Any, attr: Any = None, data: Any = None, **_: Any) -> str:
        if type(value) is not str:
            raise mistyped(value, "text")
        if value not in self.words:
            usable = self.offer(data) if self.offer else self.words
            raise complain(f"must be {listed(usable, 'or')}, not {quote(value)}")
        return value


class Part(fields.Nested):
    def __init__(self, schema: type[Request], about: str = "", default: Any = REQUIRED, **more: Any) -> None:
        super().__init__(schema, **options(about, default), **more)


class Several(fields.List[Any]):
    """A list whose length is checked before its items.

    Generated clients send an empty list for an optional one that they were not given, so it means just that.
    """

    wanted = "a list"

    def __init__(
        self, item: fields.Field[Any], about: str, most: int, default: Any = REQUIRED, **more: Any
    ) -> None:
        super().__init__(item, **options(about, default, maxItems=most), **more)
        self.most = most

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is not list:
            raise mistyped(value, self.wanted)
        if not value and not self.required:
            return missing
        self.check_length(len(value))
        return self.read_items(value)

    def check_length(self, length: int) -> None:
        if length > self.most:
            raise complain(f"must have at most {self.most:,} entries, not {length:,}")

    def read_items(self, items: list[Any]) -> Any:
        return tuple(super()._deserialize(items, None, None))


class Choices(Several):
    """Here an empty list is given, and chooses nothing."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return () if value == [] else super()._deserialize(value)


class BySeat(Several):
    def check_length(self, length: int) -> None:
        if length > self.most:
            raise complain(f"has {length:,} entries, which is more than there are seats")


class Unread(Several):
    """A list that is described here, and read elsewhere."""

    def check_length(self, length: int) -> None:
        if length > self.most:
            raise complain(f"must have at most {self.most:,} entries, not {length:,}", "too_large")

    def read_items(self, items: list[Any]) -> Any:
        return items
