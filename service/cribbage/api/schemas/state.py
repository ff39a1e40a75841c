"""The fields of a state. `games/stored` writes one, and reads it."""

from typing import Any, get_args

import cribbage
from cribbage.api.schemas.card_fields import CardList, CardName
from cribbage.api.schemas.common import (
    DEALT,
    MOST_SEATS,
    Stakes,
    players_field,
    scores_field,
    seat_field,
    target_field,
)
from cribbage.api.schemas.faults import relay
from cribbage.api.schemas.request_fields import (
    REQUIRED,
    BySeat,
    Flag,
    Part,
    RoundTrip,
    Several,
    Text,
    Whole,
    Word,
)
from cribbage.games.stored.setups import LONGEST_SEED, MOST_DEALS
from cribbage.games.stored.state import FORMATS, MOST_MOVES
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game import setup as rules
from cribbage.rules.variants import VARIANTS
from cribbage.rules.wording import listed
from cribbage.strategy.levels import SEAT_LEVELS


class Deal(RoundTrip):
    """The cards of one deal, fixed in advance."""

    hands = BySeat(CardList("", DEALT, need_suit=True), "By seat, as dealt.", MOST_SEATS)
    starter = CardName("The card cut.", need_suit=True)
    crib = CardName(
        "The card dealt to the crib. Required with three players or in `seven_card`.", None, need_suit=True
    )


def seats_field(default: Any, open: bool) -> Several:
    seat = Word("", (rules.HUMAN, *SEAT_LEVELS), open=open)
    return BySeat(seat, "Who sits in each seat. At least one is `human`.", MOST_SEATS, default)


def deals_field(default: Any = REQUIRED) -> Several:
    return Several(Part(Deal), "The cards of the first deals. Needs `dealer`.", MOST_DEALS, default)


class Setup(RoundTrip):
    """The request that created a game, with its defaults filled in."""

    players = players_field(REQUIRED)
    target = target_field(REQUIRED)
    seats = seats_field(REQUIRED, open=True)
    seed = Text("Every shuffle follows from it.", most_bytes=LONGEST_SEED)
    seed_given = Flag("Whether the caller chose the seed.")
    dealer = seat_field("The first dealer, or null if the seats cut for it.", None)
    scores = scores_field("The board at the start.")
    deals = deals_field()
    variant = Word("Left out for `six_card`.", VARIANTS, None, open=True)
    counting = Word("Left out for `auto`.", get_args(rules.Counting), None, open=True)
    play_forced = Flag("Left out unless true.", None)
    stakes = Part(Stakes, "Left out if every win pays 1.", None)


class GameState(RoundTrip):
    """A whole game, from which every card can be worked out. Send it back as it came."""

    format = Whole(f"The version of this layout: {listed(FORMATS, 'or')}.", 1, None)
    setup = Part(Setup)
    moves = Several(Text(""), "Every move in the order accepted, such as `0 5H KD`.", MOST_MOVES)


class OpenedState(Part):
    """A state is described by its schema, and read by `open_game`."""

    def __init__(self, about: str) -> None:
        super().__init__(GameState, about, None)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> cribbage.Game:
        try:
            return cribbage.open_game(value)
        except InvalidInput as fault:
            raise relay(
                InvalidInput(fault.code, fault.detail, fault.pointer.removeprefix("/state"))
            ) from None
