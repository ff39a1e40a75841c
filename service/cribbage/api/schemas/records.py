"""A game that was played anywhere, and its review."""

from cribbage.api.schemas.advice import level_used
from cribbage.api.schemas.answer_fields import (
    Answer,
    cards,
    flag,
    fraction,
    many,
    part,
    text,
    whole,
    wholes,
    word,
)
from cribbage.api.schemas.card_fields import CardList, CardName, HandAsWritten
from cribbage.api.schemas.common import (
    DEALT,
    MOST_SEATS,
    THROWN,
    PlayEntry,
    Stakes,
    assumptions,
    level_field,
    players_field,
    plays_field,
    scores_field,
    seat_field,
    target_field,
    variant_field,
)
from cribbage.api.schemas.request_fields import BySeat, Part, Request, Text, Unread
from cribbage.api.schemas.reviews import Decision
from cribbage.api.schemas.scoring import Miscount, Violation
from cribbage.notation.records.record import LONGEST_TEXT, MOST_DEALS
from cribbage.rules.variants import VARIANTS


class RecordDeal(Request):
    """As much of one deal as is known. Suits and gos may be left out."""

    dealer = seat_field("The dealer.")
    scores = scores_field("The board before the deal. Without it, choices are judged for points.", None)
    hands = BySeat(
        HandAsWritten("", (0, *DEALT)),
        "By seat: the cards kept, or `[]` if they are not known. The reviewed seat's are required.",
        MOST_SEATS,
    )
    thrown = BySeat(CardList("", (0, *THROWN)), "By seat: the cards thrown, or `[]`.", MOST_SEATS, None)
    starter = CardName("The card cut.", None)
    plays = plays_field("The play, whole or so far.", None)


class RecordRequest(Request):
    """A game, a few deals or a single one. Give `text` or `deals`."""

    text = Text(f"A transcript, or deals as forums print them. At most {LONGEST_TEXT // 1024} KiB.", None)
    deals = Unread(Part(RecordDeal), "They need not follow one another.", MOST_DEALS, None)
    seat = seat_field("The seat to review. By default, a transcript's viewer, or else 0.", None)
    level = level_field()
    variant = variant_field(None, " By default, a transcript's own, or else `six_card`.")
    players = players_field(None, " By default, a transcript's own, or else 2.")
    target = target_field()
    stakes = Part(Stakes, "By default, a transcript's own, or else every win pays 1.", None)


class Misclaim(Answer):
    """A count that a transcript says a person got wrong."""

    seat = whole()
    type = word("What was counted.", ("play", "show", "crib"))
    cards = cards("The card laid, or the cards shown.")
    claimed = whole()
    points = whole("The true count.")


class DealUnderstood(Answer):
    """One deal, as it was understood."""

    number = whole("Its number in the text, or else its place, from 1.")
    dealer = whole("The dealer's seat.")
    scores = wholes("The board before it, by side. Empty if that is not known.")
    hands = many(cards(""), "By seat: the cards kept, if they were given or all laid.")
    thrown = many(cards(""), "By seat: the cards thrown, if they were given.")
    starter = text("Null if it is not known.", null=True)
    plays = many(PlayEntry, "The legal part of the play, with every seat and go written.")
    totals = wholes("By side: all that can be counted from what is known.")
    complete = flag("True if nothing is missing from `totals`, as far as the crib or a win.")
    violation = part(Violation, "It ends this deal, and not the review.", null=True)
    miscounts = many(Miscount, "The wrong marks in its play.")
    misclaims = many(Misclaim, "The wrong claims, in a transcript of a game where people counted.")


class SkippedLine(Answer):
    """A line that held cards, and was not used."""

    line = whole("From 1.")
    text = text("The line, as it was written.")


class RecordReview(Answer):
    """One seat's choices against the best, with each deal as it was understood."""

    seat = whole("The seat that was reviewed.")
    level = level_used()
    variant = word("", VARIANTS)
    players = whole()
    target = whole()
    deals = many(DealUnderstood, "In order.")
    decisions = many(Decision, "In the order made. Turns with one legal card are left out.")
    points_lost = fraction("The sum over the decisions.")
    skipped = many(SkippedLine, "In order.")
    assumptions = assumptions()
