"""The review of a game that was played anywhere."""

from typing import Any

from flask import Blueprint
from marshmallow.fields import Nested

import cribbage
from cribbage.api.fields import Request, Rows, Text, about
from cribbage.api.operation import Operation
from cribbage.api.routes.common import (
    DEALT_SIZES,
    THROW_SIZES,
    by_seat,
    card_field,
    cards_field,
    level_field,
    players_field,
    plays_field,
    scores_field,
    seat_field,
    stakes_field,
    target_field,
    variant_field,
)
from cribbage.games.records import RecordReview
from cribbage.notation.records.record import LONGEST_TEXT, MOST_RECORDED_DEALS

blueprint = Blueprint("records", __name__)


class RecordDeal(Request):
    """As much of one deal as is known. Suits and gos may be left out."""

    dealer = seat_field("The dealer.", required=True)
    scores = scores_field("The board before the deal. Without it, choices are judged for points.")
    hands = by_seat(
        "By seat. The reviewed seat's cards are required.",
        cards_field(
            "The cards kept or dealt, or `[]` if they are not known.", (0, *DEALT_SIZES), required=True
        ),
        required=True,
    )
    thrown = by_seat("By seat.", cards_field("The cards thrown, or `[]`.", (0, *THROW_SIZES), required=True))
    starter = card_field("The card cut.")
    plays = plays_field("The play, whole or so far.")


class RecordRequest(Request):
    """A game, a few deals or a single one. Give `text` or `deals`."""

    text = Text(metadata=about(f"A transcript, or notes. At most {LONGEST_TEXT // 1024} KiB."))
    deals = Rows(
        Nested(RecordDeal), metadata=about("They need not follow one another.", maxItems=MOST_RECORDED_DEALS)
    )
    seat = seat_field("The seat to review. By default, a transcript's viewer, the only one with cards, or 0.")
    level = level_field()
    variant = variant_field("a transcript's own, or else `six_card`")
    players = players_field("a transcript's own, or else 2")
    target = target_field()
    stakes = stakes_field("By default, a transcript's own, or else every win pays 1.")


@blueprint.post("/v1/records/review")
@Operation(
    "Advice",
    "Review a game played anywhere",
    RecordRequest,
    {
        "notes": {"text": "Pone (21): 3-4-6-Q (9-K)\nDealer (17*):\ncut: 2\n4 J Q 7 (31-2) 6 8 3 7 (24-1)"},
        "deals": {"deals": [{"dealer": 1, "hands": [list("346Q"), []], "thrown": [["9", "K"], []]}]},
    },
    costly=True,
)
def review_record(**record: Any) -> RecordReview:
    """Judges one seat's throws and cards in a written game, checks the play, and lists what was miscounted.

    The record may be partial. Each choice is judged on just what that seat could see at the time.
    Where it stops at that seat's choice, `next` says what to do.
    """
    return cribbage.review_record(**record)
