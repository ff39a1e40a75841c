"""A move, as a caller sends it and as a hint gives it."""

from typing import Any, NamedTuple, get_args

from cribbage.api.schemas.card_fields import CardList
from cribbage.api.schemas.common import seat_field
from cribbage.api.schemas.request_fields import RoundTrip, Whole, Word
from cribbage.rules.cards import DECK, OneDeck, check_size
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game.moves import Claim, HandOver, Lay, Move, MoveType, Resign, Throw
from cribbage.rules.variants import HIGHEST_CLAIM
from cribbage.strategy.levels import SEAT_LEVELS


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


class Intent(NamedTuple):
    """A well-formed move, whose seat a key may have yet to tell."""

    move: type[Move]
    seat: int | None
    details: dict[str, Any]

    def by(self, seat: int) -> Move:
        return self.move(seat, **self.details)


class Action(RoundTrip):
    """A move."""

    type = Word("`resign` and `hand_over` may come at any time, in or out of turn.", get_args(MoveType))
    seat = seat_field("Who moves. Required with a `state`; with a `token`, the `seat_key` says.", None)
    cards = CardList(
        "For `throw`, the cards thrown. For `play`, the one card.", (0, len(DECK)), None, need_suit=True
    )
    points = Whole(
        "Only where people count. For `claim`, their count of `view.showing`. For `play`, what they claim "
        "for the card's fifteen, 31, pair or run, and 0 if left out.",
        0,
        HIGHEST_CLAIM,
        None,
    )
    level = Word(
        "For `hand_over`: the computer that takes the seat, and moves if it is due to.", SEAT_LEVELS, None
    )

    def build(self, values: dict[str, Any]) -> Intent:
        type, seat = values.pop("type"), values.pop("seat", None)
        kind = _KINDS[type]
        if "cards" not in kind.needs and not values.get("cards"):
            values.pop("cards", None)  # a hint's action always has the list
        for name in kind.needs:
            if name not in values:
                raise InvalidInput("invalid_field", f"A {type} needs {name}.", f"/{name}")
        for name in values:
            if name not in kind.needs + kind.may_have:
                raise InvalidInput("invalid_field", f"A {type} takes no {name}.", f"/{name}")
        if kind.move is Throw:
            OneDeck().take_all(values["cards"], "the throw", "/cards")
        if kind.move is Lay:
            check_size(values["cards"], 1, "a play", "/cards")
            (values["card"],) = values.pop("cards")
        return Intent(kind.move, seat, values)


def write_action(move: Move) -> dict[str, Any]:
    cards = move.cards if isinstance(move, Throw | Lay) else ()
    extras = {name: value for name in ("points", "level") if (value := getattr(move, name, None)) is not None}
    return {"type": move.type, "seat": move.seat, "cards": cards, **extras}
