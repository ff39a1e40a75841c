"""Scoring a show, a batch of shows, and the play."""

from typing import Any

from cribbage.api.batch import score_rows
from cribbage.api.body import Limits
from cribbage.api.operation import Operation
from cribbage.api.problems import Refusal
from cribbage.api.schemas import scoring as schemas
from cribbage.rules.cards import Card, Cards
from cribbage.rules.sequence import ScoredPlay, score_sequence
from cribbage.rules.show import Show, check_show, count_show
from cribbage.table.work import Work

_BEST_HAND = {"hand": ["5H", "5C", "5S", "JD"], "starter": "5D"}
_CRIB = {"hand": ["2h", "4♥", "Six of Hearts", "10H"], "starter": "KS", "crib": True}


@Operation(
    "/v1/show/score", "Score a show", schemas.ShowRequest, schemas.Show, {"best": _BEST_HAND, "crib": _CRIB}
)
def score_show(hand: Cards, starter: Card, crib: bool) -> Show:
    """Counts a hand or a crib with the starter, and lists every combination that scores."""
    check_show(hand, starter)
    return count_show(hand, starter, crib)


@Operation(
    "/v1/show/score-batch",
    "Score many shows",
    schemas.BatchRequest,
    schemas.Batch,
    {"two_hands": {"hands": [_BEST_HAND, _CRIB]}},
    limits=Limits(kibibytes=2048, brackets=50_000),
    one_at_a_time=True,
)
def score_show_batch(hands: list[Any], itemize: bool) -> Work[bytes]:
    """Counts up to 10,000 hands. A fault in a row becomes its `error`, and the rest are still scored."""
    if itemize and len(hands) > schemas.MOST_HANDS_ITEMIZED:
        detail = f"With itemize, hands must have at most {schemas.MOST_HANDS_ITEMIZED:,} rows."
        raise Refusal("too_large", detail, "/hands")
    return score_rows(hands, itemize)


@Operation(
    "/v1/play/score",
    "Validate and score the play",
    schemas.PlayRequest,
    schemas.ScoredPlay,
    {
        "with_a_go": {
            "plays": [{"card": "KS"}, {"card": "QH"}, {"card": "5D"}, {"go": True}, {"card": "4C"}]
        },
        "without_suits": {"plays": [{"card": "3"}, {"card": "4"}, {"card": "3"}, {"card": "5"}]},
    },
)
def score_play(**log: Any) -> ScoredPlay:
    """Checks and scores the play of one deal, whole or so far.

    A broken rule is an answer, not an error: `valid` is false, `violation` says why, and everything before
    it is scored.
    """
    return score_sequence(**log)


ROUTES = (score_show, score_show_batch, score_play)
