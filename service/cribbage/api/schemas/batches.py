"""Many shows, and many throws."""

from typing import Any, get_args

from marshmallow import fields

from cribbage.api.schemas.advice import DealtHand, level_used
from cribbage.api.schemas.answer_fields import Answer, fraction, many, part, text, whole, word
from cribbage.api.schemas.card_fields import CardList
from cribbage.api.schemas.common import (
    THROWN,
    Combination,
    Fault,
    assumptions,
    level_field,
    players_field,
    target_field,
    variant_field,
)
from cribbage.api.schemas.faults import complain, mistyped
from cribbage.api.schemas.request_fields import Flag, Part, Request, Text, Unread, Whole
from cribbage.api.schemas.scoring import CardsToShow, Points
from cribbage.rules.variants import HIGHEST_CLAIM
from cribbage.strategy.grading import Verdict

MOST_HANDS = 10_000
MOST_HANDS_ITEMIZED = 1_000
MOST_THROWS = 1_000
MOST_THROWS_EXPLAINED = 100
LONGEST_ID = 64


class RowId(Text):
    def __init__(self) -> None:
        super().__init__("Your name for the row, which its result repeats. A whole number will do too.", None)
        self.metadata = {**self.metadata, "maxLength": LONGEST_ID}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        return read_id(value)


def read_id(value: Any) -> str:
    """Raises ValidationError."""
    if type(value) is int or (type(value) is float and value.is_integer()):
        return str(int(value))
    if type(value) is float:
        raise complain(f"must be text or a whole number, not {value}")
    if type(value) is not str:
        raise mistyped(value, "text or a whole number")
    if len(value) > LONGEST_ID:
        raise complain(f"must have at most {LONGEST_ID} characters, not {len(value):,}")
    return value


def row_id() -> fields.String:
    return text("The row's `id`, as text. A failed row has it too.", null=True)


class ShowRow(CardsToShow):
    """One show of a batch."""

    id = RowId()
    claimed = Whole("What the player counted.", 0, HIGHEST_CLAIM, None)


class BatchRequest(Request):
    """Many shows."""

    hands = Unread(Part(ShowRow), f"At most {MOST_HANDS_ITEMIZED:,} with `itemize`.", MOST_HANDS)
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
    thrown = CardList("The cards of `hand` that went to the crib. Any other is `card_not_in_hand`.", THROWN)


class GradesRequest(Request):
    """Many throws."""

    throws = Unread(Part(ThrowRow), f"At most {MOST_THROWS_EXPLAINED} with `explain`.", MOST_THROWS)
    explain = Flag("True to give each row its `explanation`.", False)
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
    verdict = word("As in a review.", get_args(Verdict), null=True)
    explanation = text("The difference, in words. Null unless `explain`.", null=True)
    assumptions = assumptions()
    error = part(Fault, null=True)


class Grades(Answer):
    """Many throws, graded."""

    level = level_used()
    results = many(Grade, "One for each row, in order.")
    failed = whole("How many rows have an error.")
