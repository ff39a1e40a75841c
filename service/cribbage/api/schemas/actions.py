"""A move, as a caller sends it and as a hint gives it."""

from typing import Any, get_args

from cribbage.api.schemas.card_fields import CardList
from cribbage.api.schemas.common import seat_field
from cribbage.api.schemas.request_fields import RoundTrip, Whole, Word
from cribbage.library.actions import read_action
from cribbage.rules.cards import DECK
from cribbage.rules.game.moves import MoveType
from cribbage.rules.variants import HIGHEST_CLAIM
from cribbage.strategy.levels import SEAT_LEVELS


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

    def build(self, values: dict[str, Any]) -> dict[str, Any]:
        read_action({"seat": 0, **values})  # now, so that its faults are listed with the request's others
        return values
