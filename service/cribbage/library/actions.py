"""A move as callers write it: `{"type": "play", "seat": 0, "cards": ["5H"]}`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cribbage.notation import arguments
from cribbage.rules.cards import OneDeck, check_size
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game.moves import Claim, HandOver, Lay, Move, Resign, Throw
from cribbage.rules.variants import HIGHEST_CLAIM
from cribbage.strategy.levels import SEAT_LEVELS

_FIELDS = ("type", "seat", "cards", "points", "level")


class _Kind(NamedTuple):
    move: type[Move]
    needs: tuple[str, ...] = ()
    may_have: tuple[str, ...] = ()


_KINDS = {
    "throw": _Kind(Throw, needs=("cards",)),
    "play": _Kind(Lay, needs=("cards",), may_have=("points",)),
    "claim": _Kind(Claim, needs=("points",)),
    "resign": _Kind(Resign),
    "hand_over": _Kind(HandOver, needs=("level",)),
}


class Action(dict[str, Any]):
    """It is a mapping, so it can be sent to the service as it is. Its fields are attributes too."""

    def __getattr__(self, name: str) -> Any:
        if name not in _FIELDS:
            raise AttributeError(name)
        return self.get(name)


def write_action(move: Move) -> Action:
    cards = list(move.cards) if isinstance(move, Throw | Lay) else []
    extras = {name: value for name in ("points", "level") if (value := getattr(move, name, None)) is not None}
    return Action(type=move.type, seat=move.seat, cards=cards, **extras)


def read_action(action: Mapping[str, Any]) -> Move:
    """Raises InvalidInput unless it is well formed. The game decides whether its seat may make it."""
    values = arguments.fields("action", action, _FIELDS, required=("type", "seat"))
    type = arguments.choice("type", values.pop("type"), tuple(_KINDS))
    seat, kind = arguments.as_python(values.pop("seat")), _KINDS[type]
    if "cards" in values:
        values["cards"] = arguments.cards(values["cards"], "/cards", need_suit=True)
        if "cards" not in kind.needs and not values["cards"]:
            del values["cards"]  # a hint's action always has the list
    for name in kind.needs:
        if name not in values:
            raise InvalidInput("invalid_field", f"A {type} needs {name}.", f"/{name}")
    for name in values:
        if name not in kind.needs + kind.may_have:
            raise InvalidInput("invalid_field", f"A {type} takes no {name}.", f"/{name}")
    if "points" in values:
        values["points"] = arguments.whole("points", values["points"], 0, HIGHEST_CLAIM)
    if "level" in values:
        values["level"] = arguments.choice("level", values["level"], SEAT_LEVELS)
    if kind.move is Throw:
        OneDeck().take_all(values["cards"], "the throw", "/cards")
    if kind.move is Lay:
        check_size(values["cards"], 1, "a play", "/cards")
        (values["card"],) = values.pop("cards")
    return kind.move(seat, **values)
