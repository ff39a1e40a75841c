"""The fields of a state. `games/stored` writes one, and replays it."""

from typing import Any, get_args

from marshmallow import ValidationError, pre_load

from cribbage.api.schemas.card_fields import CardList, CardName
from cribbage.api.schemas.common import (
    DEALT,
    MOST_SEATS,
    Stakes,
    UnderRules,
    players_field,
    scores_field,
    seat_field,
    target_field,
)
from cribbage.api.schemas.faults import complain
from cribbage.api.schemas.request_fields import (
    REQUIRED,
    BySeat,
    Flag,
    Part,
    RoundTrip,
    Several,
    Text,
    Unread,
    Whole,
    Word,
)
from cribbage.games.stored.state import FORMATS, check_setup, read_state
from cribbage.rules.game import setup as rules
from cribbage.rules.game.record import Record
from cribbage.rules.variants import VARIANTS
from cribbage.rules.wording import listed
from cribbage.strategy.levels import SEAT_LEVELS

LONGEST_SEED = 64
MOST_DEALS = 32
MOST_MOVES = 8_000  # three sides, counting their own and creeping to 121 at a point a deal, make fewer


class Deal(RoundTrip):
    """The cards of one deal, fixed in advance."""

    hands = BySeat(CardList("", DEALT, need_suit=True), "By seat, as dealt.", MOST_SEATS)
    starter = CardName("The card cut.", need_suit=True)
    crib = CardName(
        "The card dealt to the crib. Required with three players or in `seven_card`.", None, need_suit=True
    )

    def build(self, values: dict[str, Any]) -> rules.Deal:
        return rules.Deal(**values)


def seats_field(default: Any, open: bool) -> Several:
    seat = Word("", (rules.HUMAN, *SEAT_LEVELS), open=open)
    return BySeat(seat, "Who sits in each seat. At least one is `human`.", MOST_SEATS, default)


def deals_field(default: Any = REQUIRED) -> Several:
    return Several(Part(Deal), "The cards of the first deals. Needs `dealer`.", MOST_DEALS, default)


class Setup(UnderRules, RoundTrip):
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

    def build(self, values: dict[str, Any]) -> rules.Setup:
        return check_setup(rules.Setup(**super().build(values)))


class GameState(RoundTrip):
    """A whole game, from which every card can be worked out. Send it back as it came."""

    format = Whole(f"The version of this layout: {listed(FORMATS, 'or')}.", 1, None)
    setup = Part(Setup)
    # What a move means depends on those before it, so the replay reads them.
    moves = Unread(Text(""), "Every move in the order accepted, such as `0 5H KD`.", MOST_MOVES)

    @pre_load
    def check_format(self, data: Any, **_: Any) -> Any:
        """First, since a later format's other fields mean nothing to this release."""
        version = data.get("format") if type(data) is dict else None
        if type(version) in (int, float) and version not in FORMATS:
            cause = f"is {version}, but this release reads {listed(FORMATS)}"
            raise ValidationError(complain(cause, "unsupported_format").messages, "format")
        return data

    def build(self, values: dict[str, Any]) -> Record:
        return read_state(**values)
