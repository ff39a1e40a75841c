"""Advice on a throw, on a card, and on the board."""

from functools import partial
from typing import Any, get_args

from marshmallow import fields

from cribbage.api.schemas import offers
from cribbage.api.schemas.answer_fields import Answer, cards, fraction, many, part, text, whole, word
from cribbage.api.schemas.card_fields import CardList, CardName
from cribbage.api.schemas.common import (
    DEALT,
    KEPT,
    THROWN,
    Stakes,
    assumptions,
    infer_gos_field,
    level_field,
    players_field,
    plays_field,
    score_field,
    scores_field,
    seat_field,
    target_field,
    variant_field,
)
from cribbage.api.schemas.request_fields import Flag, OneOfWholes, Part, Request, Whole
from cribbage.rules.variants import LONG_GAME, SHORT_GAME
from cribbage.strategy.advice import Objective, ReasonCode
from cribbage.strategy.levels import ADVICE_LEVELS

_TIES = (
    "Points are rounded to ten places and forecasts to four, and options that still tie are in card order."
)


def level_used() -> fields.String:
    return word("The level that answered.", ADVICE_LEVELS)


def objective() -> fields.String:
    return word(
        "What is ranked: `expected_points`, `win_probability` or `expected_game_points`.", get_args(Objective)
    )


def _stakes_field() -> Part:
    return Part(
        Stakes, "Where the objective would be `win` and a skunk pays more, it is `game_points`.", None
    )


def _limit_field() -> Whole:
    return Whole("The most `options` to return. By default, all.", 1, None, None)


class Figure(Answer):
    """A number that a reason's text uses. A yes or no is 1 or 0."""

    name = text("As in the service's table of sentences.")
    value = fraction()


class Reason(Answer):
    """One thing that decides a choice. The manual says what `cards` and `value` are for each `code`."""

    code = word("", get_args(ReasonCode))
    text = text("The reason, in English.")
    cards = cards("The cards or ranks that it speaks of.")
    value = fraction("Its chief figure.", null=True)
    figures = many(Figure, "`text` follows from `code`, `cards` and these alone.")


def reasons() -> fields.List[Any]:
    return many(Reason, "The most telling first. `explanation` is made from them.")


def _forecast() -> tuple[fields.Float, ...]:
    descriptions = (
        "Against an equal opponent, to four places; 1 only for a sure win. Null for the objective `points`.",
        "Ours less theirs, with a double skunk as two. It breaks ties, and is null with `win_probability`.",
        "Ours less theirs. Null unless the objective is `game_points`.",
    )
    return tuple(fraction(about, null=True) for about in descriptions)


class DealtHand(Request):
    hand = CardList("The cards dealt: six in two-player `six_card`, five with three or four.", DEALT)
    own_crib = Flag("True for the dealer, and for the dealer's partner.")
    own_score = score_field("With `opponent_score`, makes the expert throw to win the game.", None)
    opponent_score = score_field("Give both scores or neither.", None)


class ThrowRequest(DealtHand):
    """A dealt hand."""

    players = players_field()
    variant = variant_field()
    level = level_field()
    target = target_field()
    stakes = _stakes_field()
    limit = _limit_field()
    detail = Flag("True to fill in `distribution` and `by_starter`.", False)


class Spread(Answer):
    """What a hand or crib may come to."""

    mean = fraction()
    min = whole()
    max = whole()
    distribution = many(
        fraction(), "The chance of each score from 0 to 29 (46 in `seven_card`). Needs `detail`.", null=True
    )


class WithStarter(Answer):
    """A throw's outcome with one starter."""

    starter = text("An unseen card. It has no suit if one of its rank in the hand has none.")
    hand = whole("The kept hand's score, without any point that hangs on an unknown suit.")
    crib = fraction("The crib's mean.")


class ThrowOption(Answer):
    """One way to throw."""

    throw = cards("For the crib.")
    keep = cards("For the hand.")
    hand = part(Spread)
    crib = part(Spread)
    pegging = fraction("The keep's expected pegging, less the opponent's. Two-handed expert only.", null=True)
    expected_points = fraction("The hand, plus or minus the crib, plus any `pegging`.")
    win_probability, expected_skunks, expected_game_points = _forecast()
    by_starter = many(WithStarter, "Needs `detail`.", null=True)


class ThrowAdvice(Answer):
    """Every throw, ranked."""

    level = level_used()
    objective = objective()
    options = many(ThrowOption, f"Best first. In `lowball` that is the lowest. {_TIES}")
    explanation = text("Why the best throw is best.")
    reasons = reasons()
    assumptions = assumptions()


class PlayAdviceRequest(Request):
    """A seat's turn in the play."""

    seat = seat_field("The seat to advise. It must be its turn.")
    dealer = seat_field("The dealer.")
    players = players_field()
    variant = variant_field()
    hand = CardList("The cards kept, less those that the seat has played.", (0, *KEPT))
    plays = plays_field("The play so far in this deal, read in the ways that fit `hand`.", None)
    infer_gos = infer_gos_field()
    thrown = CardList("What this seat threw to the crib.", (0, *THROWN), None)
    starter = CardName("With `scores`, makes the expert play to win the game.", None)
    scores = scores_field(
        "The board now, with every point of `plays` pegged, even that of a closing go that is only implied.",
        None,
    )
    target = target_field()
    stakes = _stakes_field()
    level = level_field()
    limit = _limit_field()


class OddsRequest(Request):
    """The board of a two-player game, before a deal."""

    scores = scores_field("The two scores.")
    dealer = seat_field("Who deals next: 0 or 1.")
    target = OneOfWholes(
        "The score that wins: 121 or 61.",
        (LONG_GAME, SHORT_GAME),
        LONG_GAME,
        partial(offers.for_rules, "target"),
    )
    stakes = Part(Stakes, "For `expected_game_points`. By default, every win pays 1.", None)


class Odds(Answer):
    """Who is likely to win."""

    win_probability = many(fraction(), "By side, between two experts.")
    skunk_probability = many(fraction(), "By side: its chance of winning by a skunk or better.")
    expected_game_points = many(fraction(), "By side: its game points, less the other's.")
    assumptions = assumptions()


class Reply(Answer):
    """An answer that would score."""

    rank = text("Such as `5` or `T`.")
    points = whole("What it would peg.")
    chance = fraction("That the next seat holds that rank, going by the cards seen and its gos.")


class PlayOption(Answer):
    """One card that fits."""

    card = text()
    points = whole("What it pegs at once.")
    expected_points = fraction(
        "The pegging that the level foresees, less the opponents' (with three players, their mean). "
        "Outside two-player `six_card`, an expert with `scores` counts 10 more for a side that it "
        "foresees going out."
    )
    win_probability, expected_skunks, expected_game_points = _forecast()
    share = fraction(
        "How often the level lays this card here. The shares add up to 1. "
        "Only the expert mixes, in two-player `six_card`."
    )
    replies = many(Reply, "What the next seat could score with, the highest first.")


class PlayAdvice(Answer):
    """Every legal card, ranked."""

    level = level_used()
    objective = objective()
    options = many(
        PlayOption,
        "The card with the largest `share`, and then the others by their figures, best first. "
        f"Empty when the seat must say go. {_TIES}",
    )
    explanation = text("Why the best card is best.")
    reasons = reasons()
    assumptions = assumptions()
