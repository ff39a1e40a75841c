"""Fields for answers, and a quick way to fill them in."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from cribbage.api.http.request_fields import SentBack
from cribbage.rules.wording import listed

Writer = Callable[[Any], Any]


class Answer(Schema):
    """Every field is always present, and a later release may add more.

    A field is the attribute of the same name, unless its `source` is a path to another.
    """

    class Meta:
        unknown = EXCLUDE


def _options(about: str, null: bool, **keywords: Any) -> dict[str, Any]:
    metadata = {"description": about, **keywords} if about else keywords
    return {"required": True, "allow_none": null, "metadata": metadata}


def flag(about: str) -> fields.Boolean:
    return fields.Boolean(**_options(about, False))


def whole(about: str = "", null: bool = False, source: str | None = None) -> fields.Integer:
    return fields.Integer(attribute=source, **_options(about, null))


def fraction(about: str = "", null: bool = False) -> fields.Float:
    return fields.Float(**_options(about, null, format="double"))


def text(about: str = "", null: bool = False) -> fields.String:
    return fields.String(**_options(about, null))


def word(about: str, known: Iterable[str], source: str | None = None) -> fields.String:
    about = f"{about} Known values: {listed(f'`{each}`' for each in known)}.".strip()
    return fields.String(attribute=source, **_options(about, False))


def part(schema: type[Schema], about: str = "", null: bool = False) -> fields.Nested:
    return fields.Nested(schema, **_options(about, null))


def many(item: fields.Field[Any] | type[Schema], about: str, null: bool = False) -> fields.List[Any]:
    return fields.List(part(item) if isinstance(item, type) else item, **_options(about, null))


def cards(about: str) -> fields.List[Any]:
    return many(text(), about)


def wholes(about: str, source: str | None = None) -> fields.List[Any]:
    return fields.List(whole(), attribute=source, **_options(about, False))


def writer(schema: Schema) -> Writer:
    """What `schema.dump` gives, several times faster: our values are already of the declared types."""
    names = tuple(schema.fields)
    attributes = [field.attribute or name for name, field in schema.fields.items()]
    read = attrgetter(*attributes, attributes[0])  # given only one name, it would not return a tuple
    nested = [(name, inner) for name, field in schema.fields.items() if (inner := _nested_writer(field))]

    def write(value: Any) -> dict[str, Any]:
        written = dict(zip(names, read(value), strict=False))
        for name, inner in nested:
            if written[name]:
                written[name] = inner(written[name])
        return written

    return write


def _nested_writer(field: fields.Field[Any]) -> Writer | None:
    if isinstance(field, fields.Nested):
        return None if isinstance(field.schema, SentBack) else writer(field.schema)
    if isinstance(field, fields.List) and (write := _nested_writer(field.inner)):
        return lambda items: list(map(write, items))
    return None
