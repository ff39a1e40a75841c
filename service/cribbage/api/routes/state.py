"""The description of a state. `games/stored` writes one, and reads it."""

from typing import Any

from marshmallow.fields import Nested

from cribbage.api.fields import Flag, RoundTrip, Several, Text, Whole, about
from cribbage.api.routes.common import (
    DEALT_SIZES,
    by_seat,
    card_field,
    cards_field,
    players_field,
    scores_field,
    seat_field,
    stakes_field,
    target_field,
)
from cribbage.games.stored.setups import LONGEST_SEED, MOST_SCRIPTED_DEALS
from cribbage.games.stored.state import FORMATS, MOST_MOVES
from cribbage.rules.wording import listed


class Deal(RoundTrip):
    """The cards of one deal, fixed in advance."""

    hands = by_seat("By seat.", cards_field("The cards dealt.", DEALT_SIZES, required=True), required=True)
    starter = card_field("The card cut.", required=True)
    crib = card_field("The card dealt to the crib. Required with three players or in `seven_card`.")


def deals_field(**options: Any) -> Several:
    metadata = about("The cards of the first deals. Needs `dealer`.", maxItems=MOST_SCRIPTED_DEALS)
    return Several(Nested(Deal), metadata=metadata, **options)


class Setup(RoundTrip):
    """The request that created a game, with its defaults filled in."""

    players = players_field(required=True)
    target = target_field(required=True)
    seats = by_seat("Who sits in each seat: `human` or a level.", Text(), required=True)
    seed = Text(required=True, metadata=about("Every shuffle follows from it.", maxLength=LONGEST_SEED))
    seed_given = Flag(required=True, metadata=about("Whether the caller chose the seed."))
    dealer = seat_field("The first dealer, or null if the seats cut for it.")
    scores = scores_field("The board at the start.", required=True)
    deals = deals_field(required=True)
    variant = Text(metadata=about("Left out for `six_card`."))
    counting = Text(metadata=about("Left out for `auto`."))
    play_forced = Flag(metadata=about("Left out unless true."))
    stakes = stakes_field("Left out if every win pays 1.")


class GameState(RoundTrip):
    """A whole game, from which every card can be worked out. Send it back as it came."""

    format = Whole(
        required=True, metadata=about(f"The layout's version: {listed(FORMATS, 'or')}.", minimum=1)
    )
    setup = Nested(Setup, required=True)
    moves = Several(
        Text(), required=True, metadata=about("Every move in order, such as `0 5H KD`.", maxItems=MOST_MOVES)
    )
