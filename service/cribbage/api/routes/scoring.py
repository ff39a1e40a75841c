"""Scoring a show, the play, and a whole deal."""

from typing import Any

from flask import Blueprint

import cribbage
from cribbage.api.fields import Flag, Request, Several, about
from cribbage.api.operation import Operation
from cribbage.api.routes.common import (
    CRIB_SIZES,
    KEPT_SIZES,
    between,
    by_seat,
    card_field,
    cards_field,
    infer_gos_field,
    players_field,
    plays_field,
    scores_field,
    seat_field,
    target_field,
    variant_field,
)
from cribbage.rules.variants import HIGHEST_CLAIM

blueprint = Blueprint("scoring", __name__)


class CardsToShow(Request):
    hand = cards_field(
        "The hand or crib: four cards in `six_card`. Without `starter`, one more: the starter is the last, "
        "or in one text the card set apart by `|`, `+`, `/`, brackets or the word `cut`.",
        (min(KEPT_SIZES), max(CRIB_SIZES) + 1),
        required=True,
    )
    starter = card_field("The card cut. Required unless `hand` includes it.")
    crib = Flag(metadata=about("True for a crib, where a flush must include the starter."))
    claimed = between("What the player counted.", 0, HIGHEST_CLAIM)


class ShowRequest(CardsToShow):
    """A hand or a crib, and the starter."""

    variant = variant_field()


@blueprint.post("/v1/show/score")
@Operation(
    "Scoring",
    "Score a show",
    ShowRequest,
    {
        "best": {"hand": ["5H", "5C", "5S", "JD"], "starter": "5D"},
        "crib": {"hand": ["2h", "4♥", "Six of Hearts", "10H"], "starter": "KS", "crib": True},
        "ranks_alone": {"hand": ["6", "6", "7", "8", "9"]},
    },
)
def score_show(**show: Any) -> cribbage.Show:
    """Counts a hand or a crib with the starter, and lists every combination that scores."""
    return cribbage.score_show(**show)


def _hands_field(**options: Any) -> Several:
    hand = cards_field(
        "The cards kept, perhaps with the throw, as `6-7-9-J (3-Q)`.", KEPT_SIZES, required=True
    )
    return by_seat("A card without a suit, here or in `plays`, matches any of its rank.", hand, **options)


class PlayRequest(Request):
    """The play of one deal, whole or so far."""

    plays = plays_field(
        "In order. A go may be left out where it is certain: when the card does not fit and only one seat is "
        "still in the count, or when `hands` show that nobody can play. A go between counts, or for a seat "
        "that has passed or has no cards, is ignored.",
        required=True,
    )
    players = players_field()
    dealer = seat_field("Without it, the first entry's `seat` leads, or else seat 0.")
    hands = _hands_field()
    infer_gos = infer_gos_field()
    starting_scores = scores_field("The board before the first card.")
    variant = variant_field()
    target = target_field()


@blueprint.post("/v1/play/score")
@Operation(
    "Scoring",
    "Validate and score the play",
    PlayRequest,
    {
        "with_a_go": {
            "plays": [{"card": "KS"}, {"card": "QH"}, {"card": "5D"}, {"go": True}, {"card": "4C"}]
        },
        "without_suits": {"plays": [{"card": "3"}, {"card": "4"}, {"card": "3"}, {"card": "5"}]},
        "without_gos": {"plays": [{"card": rank} for rank in "KQJ98769"], "infer_gos": True},
    },
)
def score_play(**log: Any) -> cribbage.ScoredPlay:
    """Checks and scores the play of one deal, whole or so far.

    A broken rule is an answer, not an error: `valid` is false, `violation` says why, and everything before
    it is scored.
    """
    return cribbage.score_play(**log)


class DealRequest(Request):
    """The cards of one deal, after the throws."""

    players = players_field()
    dealer = seat_field("The dealer, who has the crib.", required=True)
    hands = _hands_field(required=True)
    crib = cards_field("The cards of the crib. Required unless the throws in `hands` fill it.", CRIB_SIZES)
    starter = card_field("The card cut.", required=True)
    plays = plays_field(
        "The play. Without it, only heels and the shows count. Cards after a win are ignored."
    )
    infer_gos = infer_gos_field()
    starting_scores = scores_field("The board before the cut.")
    variant = variant_field()
    target = target_field()


@blueprint.post("/v1/deal/score")
@Operation(
    "Scoring",
    "Score a whole deal",
    DealRequest,
    {
        "with_the_play": {
            "dealer": 1,
            "hands": [["AH", "AS", "6C", "8D"], ["2C", "5H", "JS", "KD"]],
            "crib": ["3D", "7H", "9C", "QS"],
            "starter": "JC",
            "plays": [{"card": rank} for rank in "8J65AA2K"],
            "infer_gos": True,
        }
    },
)
def score_deal(**deal: Any) -> cribbage.ScoredDeal:
    """Scores heels, the play, each hand and the crib, in order.

    It stops at a win, at a broken rule, or where `plays` stops short of the last card. `complete` is then
    false, unless a side has won.
    """
    return cribbage.score_deal(**deal)
