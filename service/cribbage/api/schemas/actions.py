"""A move, as a caller sends it and as a hint gives it."""

from typing import Any, NamedTuple, get_args

from cribbage.api.http.card_fields import CardList
from cribbage.api.http.request_fields import SentBack, Word
from cribbage.api.schemas.common import seat_field
from cribbage.rules.cards import DECK, Cards, OneDeck, check_size
from cribbage.rules.game.moves import Lay, Move, MoveType, Throw


class Intent(NamedTuple):
    """A well-formed move, whose seat a key may have yet to tell."""

    type: MoveType
    cards: Cards
    seat: int | None = None

    def by(self, seat: int) -> Move:
        return Throw(seat, self.cards) if self.type == "throw" else Lay(seat, self.cards[0])


class Action(SentBack):
    """A move."""

    type = Word("", get_args(MoveType))
    seat = seat_field("Who moves. Required with a `state`; with a `token`, the `seat_key` says.", None)
    cards = CardList("The cards thrown, or the one card played.", (0, len(DECK)), need_suit=True)

    def build(self, values: dict[str, Any]) -> Intent:
        intent = Intent(**values)
        if intent.type == "play":
            check_size(intent.cards, 1, "a play", "/cards")
        OneDeck().take_all(intent.cards, "the throw", "/cards")
        return intent


def write_action(move: Move) -> dict[str, Any]:
    return {"type": move.type, "seat": move.seat, "cards": move.cards}
