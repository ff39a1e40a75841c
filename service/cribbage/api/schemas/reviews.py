"""A game's past: its review, its summary and its transcript."""

from typing import get_args

from cribbage.api.schemas.advice import level_used, objective, reasons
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
from cribbage.api.schemas.common import MOST_SEATS
from cribbage.api.schemas.games import HintRequest, ViewRequest
from cribbage.api.schemas.request_fields import BySeat, Text, Whole
from cribbage.notation.transcript import LONGEST_NAME
from cribbage.rules.game.moves import Lay, Throw
from cribbage.strategy.grading import Verdict


class ReviewRequest(HintRequest):
    """A game and the seat to look back on."""

    deal = Whole("Just one deal, from 1. By default, every deal so far.", 1, None, None)


class TranscriptRequest(ViewRequest):
    """A game and a viewer. With no seat, a spectator."""

    from_event = Whole("Begin with the deal that has this event.", 0, None, 0)
    names = BySeat(
        Text(""),
        f"The players' names, by seat, each of at most {LONGEST_NAME} characters. By default, `me` and "
        "`opponent` for one of two players, and otherwise `seat 0` and so on.",
        MOST_SEATS,
        None,
    )


class Decision(Answer):
    """One choice, judged on what the seat could see then."""

    deal = whole("The deal, from 1.")
    type = word("", (Throw.type, Lay.type))
    objective = objective()
    hand = cards("The cards held at the time.")
    own_crib = flag("Whether the seat's side had the crib.")
    starter = text("Null for a throw.", null=True)
    series = cards("The cards of the live count at the time.")
    count = whole("The count before the card. 0 for a throw.")
    scores = wholes("The board at the time. Empty in a record that gives no scores.")
    dealer = whole("The dealer's seat.")
    chosen = cards("What the seat threw or laid.")
    best = cards("What the level would have.")
    chosen_points = fraction("The `expected_points` of what was chosen.")
    best_points = fraction("The same, of the best.")
    points_lost = fraction("May be negative, unless the objective is `points`.")
    win_probability = fraction("The chance after this choice. Null for the objective `points`.", null=True)
    win_probability_lost = fraction(
        "Null for the objective `points`; may be negative for `game_points`.", null=True
    )
    game_points_lost = fraction("Null unless the objective is `game_points`.", null=True)
    skunks_lost = fraction("The fall in `expected_skunks`. Null for the objective `points`.", null=True)
    verdict = word(
        "By what the choice cost. Game points, divided by twice the stake for a win, are graded as chances.",
        get_args(Verdict),
    )
    between_equals = flag("True if every choice was as good as another, as with two kings.")
    explanation = text("The difference, in words.")
    reasons = reasons()


class Review(Answer):
    """A seat's choices against the best."""

    level = level_used()
    decisions = many(
        Decision, "In the order made. Turns with one legal card, or after a hand-over, are left out."
    )
    points_lost = fraction("The sum over the decisions.")


class SideSummary(Answer):
    """Where a side's points came from. They add up to what it pegged, with any `past_target`."""

    pegging = whole("In the play, with gos and last cards.")
    hands = whole()
    cribs = whole()
    heels = whole()
    muggins = whole("Taken from others' miscounts.")
    other = whole("Three for last.")


class DealSummary(Answer):
    """One deal, with the cards that the viewer has seen; once the game is open, with all of them."""

    deal = whole("The deal, from 1.")
    dealer = whole("The dealer's seat.")
    starter = text("Null if it has not been turned.", null=True)
    points = wholes("What each side pegged in this deal, even past the target.")
    scores = wholes("The board after it, or so far, by side.")
    hands = many(cards(""), "By seat: the cards kept, or before the throw, dealt.")
    thrown = many(cards(""), "By seat: the cards thrown.")
    crib = cards("The cards of the crib.")


class Skill(Answer):
    """The viewer's review, in four figures."""

    decisions = whole("How many real choices it had. One between equals is none.")
    best = whole("How many of them have the verdict `best`.")
    points_lost = fraction()
    win_probability_lost = fraction("The sum over the decisions. Null if none has such a figure.", null=True)


class Luck(Answer):
    """What the cards gave the viewer's hand, in points, over each hand dealt and each starter turned.

    For a viewer who counts their own hands, the deal in progress is left out.
    """

    deal = fraction(
        "The mean hand of the best keep, less that of an average deal (8.29 in `six_card`). "
        "In `lowball`, less is luckier."
    )
    cut = fraction("What the kept hand is worth, less its mean.")


class Summary(Answer):
    """A game in figures."""

    level = level_used()
    sides = many(SideSummary, "By side.")
    past_target = wholes("By side: the points that fell past the target, and so are not in the score.")
    deals = many(DealSummary, "In order.")
    skill = part(Skill)
    luck = part(Luck)


class Transcript(Answer):
    """A game in words."""

    text = text(
        "A few lines a deal. `/v1/records/review` reads it back. "
        "Its marks are the true counts, not the claims."
    )
