"""Many shows, and many throws."""

from marshmallow import fields

from cribbage.api.http.answer_fields import Answer, fraction, many, part, text, whole
from cribbage.api.http.card_fields import CardList
from cribbage.api.http.request_fields import Flag, Whole
from cribbage.api.http.rows import RowId, Rows
from cribbage.api.schemas.advice import DealtHand, level_used
from cribbage.api.schemas.common import (
    THROWN,
    Combination,
    Fault,
    UnderRules,
    assumptions,
    level_field,
    players_field,
    target_field,
    variant_field,
)
from cribbage.api.schemas.scoring import CardsToShow, Points
from cribbage.rules.variants import HIGHEST_CLAIM

MOST_HANDS = 10_000
MOST_HANDS_ITEMIZED = 1_000
MOST_THROWS = 1_000


def row_id() -> fields.String:
    return text("The row's `id`, as text. A failed row has it too.", null=True)


class ShowRow(CardsToShow):
    """One show of a batch."""

    id = RowId()
    claimed = Whole("What the player counted.", 0, HIGHEST_CLAIM, None)


class BatchRequest(UnderRules):
    """Many shows."""

    hands = Rows(ShowRow, f"At most {MOST_HANDS_ITEMIZED:,} with `itemize`.", MOST_HANDS)
    itemize = Flag("True to list each hand's combinations.", False)
    variant = variant_field()


class BatchResult(Answer):
    """One row's score, or its fault."""

    id = row_id()
    total = whole("Null if the row has an error.", null=True)
    missed = whole("`total` less `claimed`, so negative for an overclaim. Null with no claim.", null=True)
    points = part(Points, null=True)
    combinations = many(Combination, "Null unless `itemize`.", null=True)
    assumptions = assumptions()
    error = part(Fault, null=True)


class Batch(Answer):
    """Many shows, counted."""

    results = many(BatchResult, "One for each row, in order.")
    failed = whole("How many rows have an error.")


class ThrowRow(DealtHand):
    """A dealt hand, and what was thrown from it."""

    id = RowId()
    thrown = CardList("The cards of `hand` that went to the crib.", THROWN)


class GradesRequest(UnderRules):
    """Many throws."""

    throws = Rows(ThrowRow, "The throws to grade.", MOST_THROWS)
    level = level_field()
    players = players_field()
    variant = variant_field()
    target = target_field()


class Grade(Answer):
    """One throw against the best, or its row's fault."""

    id = row_id()
    rank = whole("1 plus the number of better options. Null if the row has an error.", null=True)
    best = many(text(), "The best throw.", null=True)
    points_lost = fraction("May be negative when the expert is given the scores.", null=True)
    win_probability_lost = fraction("Null unless the expert is given the scores.", null=True)
    assumptions = assumptions()
    error = part(Fault, null=True)


class Grades(Answer):
    """Many throws, graded."""

    level = level_used()
    results = many(Grade, "One for each row, in order.")
    failed = whole("How many rows have an error.")
