"""Many shows scored, or many throws graded, in one call."""

from typing import Any

from flask import Blueprint
from marshmallow.fields import Nested

from cribbage.api.body import Limits
from cribbage.api.fields import Flag, Request, Rows, Text, about
from cribbage.api.operation import Operation
from cribbage.api.routes.advice import DealtHand
from cribbage.api.routes.common import (
    THROW_SIZES,
    cards_field,
    level_field,
    players_field,
    target_field,
    variant_field,
)
from cribbage.api.routes.scoring import CardsToShow
from cribbage.library import batches

blueprint = Blueprint("batches", __name__)

_LIMITS = Limits(kibibytes=2048, brackets=50_000)
_ID = about(
    "Your name for the row, which its result repeats. It may be a number.", maxLength=batches.LONGEST_ID
)


class ShowRow(CardsToShow):
    """One show of a batch."""

    id = Text(metadata=_ID)


class BatchRequest(Request):
    """Many shows."""

    hands = Rows(
        Nested(ShowRow),
        required=True,
        metadata=about(
            f"At most {batches.MOST_HANDS_ITEMIZED:,} with `itemize`.", maxItems=batches.MOST_HANDS
        ),
    )
    itemize = Flag(metadata=about("True to list each hand's combinations."))
    variant = variant_field()


@blueprint.post("/v1/show/score-batch")
@Operation(
    "Scoring",
    "Score many shows",
    BatchRequest,
    {
        "two_hands": {
            "hands": [
                {"id": "table 1", "hand": ["5H", "5C", "5S", "JD"], "starter": "5D", "claimed": 28},
                {
                    "id": "table 2",
                    "hand": ["2h", "4♥", "Six of Hearts", "10H"],
                    "starter": "KS",
                    "crib": True,
                },
            ]
        }
    },
    limits=_LIMITS,
    costly=True,
)
def score_show_batch(**batch: Any) -> batches.Batch:
    """Counts up to 10,000 hands. A fault in a row becomes its `error`, and the rest are still scored."""
    return batches.score_batch(**batch)


class ThrowRow(DealtHand):
    """A dealt hand, and what was thrown from it."""

    id = Text(metadata=_ID)
    thrown = cards_field("The cards of `hand` that went to the crib.", THROW_SIZES, required=True)


class GradesRequest(Request):
    """Many throws."""

    throws = Rows(
        Nested(ThrowRow),
        required=True,
        metadata=about(
            f"At most {batches.MOST_THROWS_EXPLAINED} with `explain`.", maxItems=batches.MOST_THROWS
        ),
    )
    explain = Flag(metadata=about("True to give each row its `explanation`."))
    level = level_field()
    players = players_field()
    variant = variant_field()
    target = target_field()


@blueprint.post("/v1/throw/grade-batch")
@Operation(
    "Advice",
    "Grade many throws",
    GradesRequest,
    {
        "two_throws": {
            "level": "standard",
            "throws": [
                {"id": "deal 1", "hand": list("2355JK"), "thrown": ["2", "3"], "own_crib": True},
                {"id": "deal 2", "hand": list("A4789Q"), "thrown": ["A", "4"], "own_crib": False},
            ],
        }
    },
    limits=_LIMITS,
    costly=True,
)
def grade_throw_batch(**batch: Any) -> batches.Grades:
    """Holds up to 1,000 throws against the best, as `/v1/throw/recommend` ranks them.

    A fault in a row becomes its `error`, and the rest are still graded.
    """
    return batches.grade_batch(**batch)
