"""Scoring a show, the play, and a whole deal."""

from typing import Any

from marshmallow import fields

from cribbage.api.schemas.answer_fields import Answer, cards, flag, many, part, text, whole, wholes, word
from cribbage.api.schemas.card_fields import CardList, CardName, HandAsWritten
from cribbage.api.schemas.common import (
    CRIB,
    KEPT,
    MOST_SEATS,
    Combination,
    GameEvent,
    assumptions,
    infer_gos_field,
    players_field,
    plays_field,
    scores_field,
    seat_field,
    target_field,
    variant_field,
)
from cribbage.api.schemas.request_fields import REQUIRED, BySeat, Flag, Request, Several

VIOLATIONS = {
    "game_over": "a side has reached the target",
    "play_finished": "the play is over",
    "out_of_turn": "it is another seat's turn",
    "card_already_played": "that card, or four of its rank, came earlier",
    "card_not_in_hand": "`hands` shows that the seat in turn does not hold it",
    "count_exceeds_31": "it does not fit",
    "must_play": "a go with a card that fitted, or a `|` where the count could not end",
}


class CardsToShow(Request):
    hand = HandAsWritten(
        "The hand or crib: four cards in `six_card`. Without `starter`, one more: the starter is the last, "
        "or in one text the card set apart by `|`, `+`, `/`, brackets or the word `cut`.",
        (min(KEPT), max(CRIB) + 1),
    )
    starter = CardName("The card cut. Required unless `hand` includes it.", None)
    crib = Flag("True for a crib, where a flush must include the starter.", False)


class ShowRequest(CardsToShow):
    """A hand or a crib, and the starter."""

    variant = variant_field()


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
    total = whole("From 0 to 29, or to 46 in `seven_card`.")
    points = part(Points)
    combinations = many(Combination, "Each fifteen, each pair, each run, then the flush, then nobs.")
    call = text("The count as it is said at the table.")
    assumptions = assumptions()


def _hands_field(default: Any = REQUIRED) -> Several:
    return BySeat(
        HandAsWritten("", KEPT),
        "The cards that each seat kept. One text may add the throw in brackets, as `6-7-9-J (3-Q)`. "
        "A card without a suit, here or in `plays`, matches any of its rank.",
        MOST_SEATS,
        default,
    )


class PlayRequest(Request):
    """The play of one deal, whole or so far."""

    plays = plays_field(
        "In order. A go may be left out where it is certain: when the card does not fit and only one seat is "
        "still in the count, or when `hands` show that nobody can play. A go between counts, or for a seat "
        "that has passed or has no cards, is ignored."
    )
    players = players_field()
    dealer = seat_field("Without it, the first entry's `seat` leads, or else seat 0.", None)
    hands = _hands_field(None)
    infer_gos = infer_gos_field()
    starting_scores = scores_field("The board before the first card.", None)
    variant = variant_field()
    target = target_field()


class Violation(Answer):
    """The first rule broken."""

    index = whole(
        "The entry of `plays` at fault. For `must_play` without `hands`, the later card that shows it."
    )
    code = word(f"The first of these that applies: {'; '.join(VIOLATIONS.values())}.", VIOLATIONS)
    detail = text("The cause, in a sentence.")


class Reading(Answer):
    """One way in which the cards could have been laid."""

    seats = wholes("Who laid each card, in order.")
    totals = wholes("What each side then pegged.")


class Miscount(Answer):
    """A mark that the cards do not bear out."""

    index = whole("The place of its card in `plays`, counting only cards and gos.")
    written = text("The mark as it was written, such as `(24-2)`.")
    count = whole("The true count.")
    points = whole("The true points, with any for the go or last card.")


def _miscounts() -> fields.List[Any]:
    return many(Miscount, "The wrong marks in a `plays` text. They do not make it invalid.")


class ScoredPlay(Answer):
    """The legal part of the log, scored."""

    valid = flag("True if no rule was broken.")
    violation = part(Violation, "If no reading is legal, that of the one that got furthest.", null=True)
    events = many(GameEvent, "Each card, go and last card, implied ones included.")
    totals = wholes("What each side pegged, even past the target.")
    scores = wholes("The board now, by side.")
    count = whole("The live count: 0 once a count has ended.")
    series = cards("The cards of the live count.")
    to_play = whole("The seat to act.", null=True)
    complete = flag("True when the play is over, or a side has won.")
    winner = whole("The side that has won the game.", null=True)
    assumptions = assumptions()
    readings = many(
        Reading,
        "When other gos would give other totals: one reading for each total, the answered one first. "
        "A valid log with no gos gets these even without `infer_gos`.",
    )
    miscounts = _miscounts()


class DealRequest(Request):
    """The cards of one deal, after the throws."""

    players = players_field()
    dealer = seat_field("The dealer, who has the crib.")
    hands = _hands_field()
    crib = CardList("The cards of the crib. Required unless the throws in `hands` fill it.", CRIB, None)
    starter = CardName("The card cut.")
    plays = plays_field(
        "The play. Without it, only heels and the shows are scored. Cards after a win are ignored.", None
    )
    infer_gos = infer_gos_field()
    starting_scores = scores_field("The board before the cut.", None)
    variant = variant_field()
    target = target_field()


class ScoredDeal(Answer):
    """A deal, scored as far as it goes."""

    valid = flag("True if no rule was broken before the game was won.")
    violation = part(Violation, null=True)
    events = many(GameEvent, "The starter, the play, each show and the crib.")
    complete = flag("True once the crib is counted or a side has won. Until then, `totals` are only a part.")
    totals = wholes("What each side scored, even past the target.")
    scores = wholes("The board now, by side.")
    winner = whole("The side that has won the game.", null=True)
    assumptions = assumptions()
    miscounts = _miscounts()
