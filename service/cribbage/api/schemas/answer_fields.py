"""Fields for answers."""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema, fields

from cribbage.rules.wording import listed


class Answer(Schema):
    """Every field is always present, and a later release may add more. Each is the attribute of its name."""

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        """marshmallow's own would try each name as a key first, and leave out a field that it cannot find."""
        return getattr(obj, attr)


class _Ready(fields.Field[Any]):
    """Our values are already of the declared types, and converting them would take most of a dump."""

    def serialize(self, attr: str, obj: Any, accessor: Any = None, **_: Any) -> Any:
        return getattr(obj, self.attribute or attr)


class _Boolean(_Ready, fields.Boolean): ...


class _Integer(_Ready, fields.Integer): ...


class _Float(_Ready, fields.Float): ...


class _String(_Ready, fields.String): ...


class _Nested(_Ready, fields.Nested): ...


class _List(_Ready, fields.List[Any]): ...


def _options(about: str, null: bool, **keywords: Any) -> dict[str, Any]:
    metadata = {"description": about, **keywords} if about else keywords
    return {"required": True, "allow_none": null, "metadata": metadata}


def flag(about: str) -> fields.Boolean:
    return _Boolean(**_options(about, False))


def whole(about: str = "", null: bool = False) -> fields.Integer:
    return _Integer(**_options(about, null))


def fraction(about: str = "", null: bool = False) -> fields.Float:
    return _Float(**_options(about, null, format="double"))


def text(about: str = "", null: bool = False) -> fields.String:
    return _String(**_options(about, null))


def word(about: str, known: Iterable[str], null: bool = False) -> fields.String:
    about = f"{about} Known values: {listed(f'`{each}`' for each in known)}.".strip()
    return _String(**_options(about, null))


def part(schema: type[Schema], about: str = "", null: bool = False) -> fields.Nested:
    return fields.Nested(schema, **_options(about, null))


def sent_back(schema: type[Schema], about: str = "", null: bool = False) -> fields.Nested:
    """A ready-made dictionary. It leaves out new keys that do not apply, so an older replica can read it."""
    return _Nested(schema, **_options(about, null))


def many(item: fields.Field[Any] | type[Schema], about: str, null: bool = False) -> fields.List[Any]:
    if isinstance(item, type):
        return fields.List(part(item), **_options(about, null))
    return _List(item, **_options(about, null))


def cards(about: str) -> fields.List[Any]:
    return many(text(), about)


def wholes(about: str) -> fields.List[Any]:
    return _List(whole(), **_options(about, False))
