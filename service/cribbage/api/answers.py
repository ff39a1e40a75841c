"""The JSON Schema of an answer, from its dataclass. A field's description is the text that annotates it."""

import inspect
from dataclasses import dataclass, fields, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from apispec import APISpec

from cribbage.games.skill import ADDED_LATER, Skill
from cribbage.games.stored.state import GameState
from cribbage.library.actions import Action
from cribbage.library.hosting import GameAnswer
from cribbage.rules.cards import Card
from cribbage.rules.outcome import Stakes
from cribbage.rules.play import PlayEntry
from cribbage.rules.wording import listed
from cribbage.strategy.advice import BoardOdds

_PLAIN: dict[type, dict[str, str]] = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number", "format": "double"},
    str: {"type": "string"},
    Card: {"type": "string"},
}

# Generated clients know a component by its name, which is otherwise its class's.
_NAMES = {BoardOdds: "Odds", GameAnswer: "Game", Stakes: "GameStakes"}

# Callers send these back, so a request's schema describes them.
_SENT_BACK = (Action, GameState, PlayEntry)

# Answers always have these, but callers send back what an earlier release gave them.
_MAY_BE_LEFT_OUT: dict[object, tuple[str, ...]] = {Skill: ADDED_LATER}


@dataclass(frozen=True)
class Health:
    """A sign of life."""

    status: Literal["ok"]
    version: Annotated[str, "The release."]
    sealing: Annotated[bool, "Whether this server can seal games."]


def schema_of(kind: Any, spec: APISpec) -> dict[str, Any]:
    """Each dataclass that it meets becomes a component of the `spec`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        schema = schema_of(parts[0], spec)
        return schema | {"description": f"{parts[1]} {schema.get('description', '')}".strip()}
    if origin is Literal:  # no `enum`, so that a later release may add a word
        return {"type": "string", "description": f"Known values: {listed(f'`{word}`' for word in parts)}."}
    if origin in (Union, UnionType):
        (present,) = set(parts) - {NoneType}
        return _or_null(schema_of(present, spec))
    if origin:
        return {"type": "array", "items": schema_of(parts[0], spec)}
    return _PLAIN.get(kind) or {"$ref": f"#/components/schemas/{_component(kind, spec)}"}


def _or_null(schema: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in schema:
        return {"anyOf": [schema, {"type": "null"}]}
    return schema | {"type": [schema["type"], "null"]}


def _component(kind: Any, spec: APISpec) -> str:
    name: str = _NAMES.get(kind, kind.__name__)
    if kind not in _SENT_BACK and name not in spec.components.schemas:
        assert is_dataclass(kind), f"{kind} cannot be in an answer"
        properties = {field.name: schema_of(field.type, spec) for field in fields(kind)}
        optional = {name: _or_null(properties[name]) for name in _MAY_BE_LEFT_OUT.get(kind, ())}
        required = sorted(properties.keys() - optional.keys())
        shape = {"type": "object", "properties": properties | optional, "required": required}
        spec.components.schema(name, shape | {"description": inspect.getdoc(kind)})
    return name
