"""Scoring a show, a batch of shows, and the play."""

from typing import Any

from cribbage.api.complaints import complain
from cribbage.api.reading import CardList, CardName, Flag, Part, Request, Several
from cribbage.api.schemas.common import (
    MOST_SEATS,
    Combination,
    Fault,
    GameEvent,
    players_field,
    plays_field,
    scores_field,
    seat_field,
    target_field,
)
from cribbage.api.writing import Answer, cards, flag, many, part, text, whole, wholes, word
from cribbage.rules.seating import KEPT

MOST_HANDS = 10_000
MOST_HANDS_ITEMIZED = 1_000

VIOLATIONS = (
    "game_over",
    "play_finished",
    "out_of_turn",
    "card_already_played",
    "card_not_in_hand",
    "count_exceeds_31",
    "must_play",
)


class ShowRequest(Request):
    """Four cards and the starter."""

    hand = CardList("The four cards of the hand or crib.", KEPT, KEPT)
    starter = CardName("The card cut.")
    crib = Flag("True for a crib, where only a five-card flush scores.", False)


class Points(Answer):
    """A show's total, by kind."""

    fifteens = whole()
    pairs = whole()
    runs = whole()
    flush = whole()
    nobs = whole()


class Show(Answer):
    """A hand, counted."""

    hand = cards("The hand, in the order given.")
    starter = text("The starter.")
    crib = flag("Whether it was counted as a crib.")
    total = whole("From 0 to 29.")
    points = part(Points)
    combinations = many(Combination, "Each fifteen, each pair, each run, then the flush, then nobs.")
    call = text("The count as it is said at the table.")


class _Rows(Several):
    """The handler reads the rows, so that a fault in one fails only that one."""

    def check_length(self, length: int) -> None:
        if length > self.most:
            raise complain(f"must have at most {self.most:,} rows, not {length:,}", "too_large")

    def read_items(self, items: list[Any]) -> Any:
        return items


class BatchRequest(Request):
    """Many shows."""

    hands = _Rows(Part(ShowRequest), f"At most {MOST_HANDS_ITEMIZED:,} with `itemize`.", MOST_HANDS)
    itemize = Flag("True to list each hand's combinations.", False)


class BatchResult(Answer):
    """One row's score, or its fault."""

    total = whole("Null if the row has an error.", null=True)
    points = part(Points, null=True)
    combinations = many(Combination, "Null unless `itemize`.", null=True)
    error = part(Fault, null=True)


class Batch(Answer):
    """Many shows, counted."""

    results = many(BatchResult, "One for each row, in order.")
    failed = whole("How many rows have an error.")


class PlayRequest(Request):
    """The play of one deal, whole or so far."""

    plays = plays_field("In order. A go may be left out where it is certain.")
    players = players_field()
    dealer = seat_field("Without it, the first entry's `seat` leads, or else seat 0.", None)
    hands = Several(CardList("", KEPT, KEPT), "The four cards that each seat kept.", MOST_SEATS, None)
    infer_gos = Flag("True for a log that records no gos. Needs `hands`, or a `seat` on every card.", False)
    starting_scores = scores_field("The board before the first card.", None)
    target = target_field()


class Violation(Answer):
    """The first rule broken."""

    index = whole("The entry of `plays` at fault.")
    code = word("The first that applies.", VIOLATIONS)
    detail = text("The cause, in a sentence.")


class ScoredPlay(Answer):
    """The legal part of the log, scored."""

    valid = flag("True if no rule was broken.")
    violation = part(Violation, null=True)
    events = many(GameEvent, "Each card, go and last card, implied ones included.")
    totals = wholes("What each side pegged, even past the target.")
    scores = wholes("The board now, by side.")
    count = whole("The live count: 0 once a count has ended.")
    series = cards("The cards of the live count.")
    to_play = whole("The seat to act.", null=True)
    complete = flag("True when every card is down, or a side has won.")
    winner = whole("The side that reached the target.", null=True)
