"""Scoring a show, the play, and a whole deal."""

from typing import Any

from flask import Blueprint

import cribbage
from cribbage.api.operation import Operation
from cribbage.api.schemas import scoring as schemas

blueprint = Blueprint("scoring", __name__)


@blueprint.post("/v1/show/score")
@Operation(
    "Scoring",
    "Score a show",
    schemas.ShowRequest,
    schemas.Show,
    {
        "best": {"hand": ["5H", "5C", "5S", "JD"], "starter": "5D"},
        "crib": {"hand": ["2h", "4♥", "Six of Hearts", "10H"], "starter": "KS", "crib": True},
        "ranks_alone": {"hand": ["6", "6", "7", "8", "9"]},
    },
)
def score_show(**show: Any) -> cribbage.Show:
    """Counts a hand or a crib with the starter, and lists every combination that scores."""
    return cribbage.score_show(**show)


@blueprint.post("/v1/play/score")
@Operation(
    "Scoring",
    "Validate and score the play",
    schemas.PlayRequest,
    schemas.ScoredPlay,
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


@blueprint.post("/v1/deal/score")
@Operation(
    "Scoring",
    "Score a whole deal",
    schemas.DealRequest,
    schemas.ScoredDeal,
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
