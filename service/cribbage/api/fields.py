"""Strict marshmallow fields. They check a request's shape and size, and the library checks its values.

A value of the wrong type is refused, never converted.
"""

from functools import cached_property
from itertools import islice
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields, pre_load
from marshmallow.exceptions import SCHEMA

from cribbage.notation.arguments import unknown_field
from cribbage.rules.wording import kind_of

MOST_FAULTS = 20


class Request(Schema):
    """Takes null as "not given", and names the nearest to an unknown field."""

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(field.data_key or name for name, field in self.load_fields.items())

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required
        field_obj.error_messages = field_obj.error_messages | {"required": "is required"}

    @pre_load
    def drop_nulls(self, data: Any, **_: Any) -> dict[str, Any]:
        if type(data) is not dict:
            raise ValidationError(f"must be an object, not {kind_of(data)}")
        given = {key: data[key] for key in self.keys if data.get(key) is not None}
        return given if len(given) == len(data) else given | dict.fromkeys(self._unknown_keys(data))

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """Unknown fields go first, since a misspelling explains a missing field.

        The error is always made anew: marshmallow's own is in a cycle, which would keep the body in memory.
        """
        messages: dict[str, Any] = error.messages_dict
        if type(data) is dict and (unknown := self._unknown_keys(data)):
            others = {key: inner for key, inner in messages.items() if key in self.keys}
            messages = {SCHEMA: [unknown_field(key, self.keys) for key in unknown], **others}
        raise ValidationError(messages)

    def _unknown_keys(self, data: dict[str, Any]) -> list[str]:
        return list(islice((key for key in data if key not in self.keys), MOST_FAULTS))


class RoundTrip(Request):
    """A shape that answers hold too, so the description leaves it open to new fields."""


def about(description: str, **keywords: Any) -> dict[str, Any]:
    """A field's `metadata`, for the OpenAPI description. The keywords are JSON Schema's."""
    return {"description": description, **keywords}


class _Strict(fields.Field[Any]):
    types: ClassVar[tuple[type, ...]]
    wanted: ClassVar[str]

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) not in self.types:
            raise ValidationError(f"must be {self.wanted}, not {kind_of(value)}")
        return value


class Flag(_Strict, fields.Boolean):
    types, wanted = (bool,), "true or false"


class Text(_Strict, fields.String):
    types, wanted = (str,), "text"


class Whole(_Strict, fields.Integer):
    """As in JSON Schema, 5.0 is a whole number: some clients' JSON libraries write every number so."""

    types, wanted = (int, float), "a whole number"

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if super()._deserialize(value) % 1:
            raise ValidationError(f"must be a whole number, not {value}")
        return int(value)


class Several(fields.List[Any]):
    """A list whose `maxItems` is checked before its items."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        if type(value) is not list:
            raise ValidationError(f"must be a list, not {kind_of(value)}")
        if len(value) > (most := self.metadata["maxItems"]):
            raise ValidationError(f"must have at most {most:,} entries, not {len(value):,}")
        return super()._deserialize(value, attr, data, **kwargs)


# The library reads what is inside these three, as it does for Python's callers. Their items only describe it.


class ListOrText(_Strict, fields.List[Any]):
    types, wanted = (list, str), "a list, or one text"


class Rows(_Strict, fields.List[Any]):
    types, wanted = (list,), "a list"


class Stored(fields.Nested):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return value
