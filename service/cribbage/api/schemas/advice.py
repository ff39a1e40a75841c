"""Advice on a throw, on a card, and on the board."""

from typing import get_args

from marshmallow import fields

from cribbage.api.http.answer_fields import Answer, cards, fraction, many, part, text, whole, word
from cribbage.api.http.card_fields import CardList, CardName
from cribbage.api.http.request_fields import Flag, OneOfWholes, Request
from cribbage.api.schemas.common import (
    DEALT,
    KEPT,
    THROWN,
    UnderRules,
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
from cribbage.rules.variants import LONG_GAME, SHORT_GAME
from cribbage.strategy.advice import Objective
from cribbage.strategy.levels import ADVICE_LEVELS


def level_used() -> fields.String:
    return word("The level that answered.", ADVICE_LEVELS)


def objective() -> fields.String:
    return word("What is ranked: `expected_points` or `win_probability`.", get_args(Objective))


class DealtHand(Request):
    hand = CardList("The cards dealt: six in two-player `six_card`, five with three or four.", DEALT)
    own_crib = Flag("True for the dealer, and for the dealer's partner.")
    own_score = score_field("With `opponent_score`, makes the expert throw to win the game.", None)
    opponent_score = score_field("Give both scores or neither.", None)


class ThrowRequest(DealtHand, UnderRules):
    """A dealt hand."""

    players = players_field()
    variant = variant_field()
    level = level_field()
    target = target_field()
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
    pegging = fraction("The keep's expected pegging, less the opponent's. Expert only.", null=True)
    expected_points = fraction("The hand, plus or minus the crib, plus any `pegging`.")
    win_probability = fraction("Null unless the objective is `win`.", null=True)
    by_starter = many(WithStarter, "Needs `detail`.", null=True)


class ThrowAdvice(Answer):
    """Every throw, ranked."""

    level = level_used()
    objective = objective()
    options = many(ThrowOption, "Best first. In `lowball` that is the lowest.")
    explanation = text("Why the best throw beats the next different one.")
    assumptions = assumptions()


class PlayAdviceRequest(UnderRules):
    """A seat's turn in the play."""

    seat = seat_field("The seat to advise. It must be its turn.")
    dealer = seat_field("The dealer.")
    players = players_field()
    variant = variant_field()
    hand = CardList("The cards kept, less those that the seat has played.", (0, *KEPT))
    plays = plays_field("The play so far in this deal.", None)
    infer_gos = infer_gos_field()
    thrown = CardList("What this seat threw to the crib.", (0, *THROWN), None)
    starter = CardName("With `scores`, makes the expert play to win the game.", None)
    scores = scores_field("The board now, with every point of `plays` already pegged.", None)
    target = target_field()
    level = level_field()


class OddsRequest(UnderRules):
    """The board of a two-player game, before a deal."""

    scores = scores_field("The two scores.")
    dealer = seat_field("Who deals next: 0 or 1.")
    target = OneOfWholes("The score that wins: 121 or 61.", (LONG_GAME, SHORT_GAME), LONG_GAME)


class Odds(Answer):
    """Who is likely to win."""

    win_probability = many(fraction(), "By side, between two experts.")
    assumptions = assumptions()


class PlayOption(Answer):
    """One card that fits."""

    card = text()
    points = whole("What it pegs at once.")
    expected_points = fraction("The pegging that the level foresees, less the opponents'.")
    win_probability = fraction("Null unless the objective is `win`.", null=True)


class PlayAdvice(Answer):
    """Every legal card, ranked."""

    level = level_used()
    objective = objective()
    options = many(PlayOption, "Best first. Empty when the seat must say go.")
    explanation = text("Why the best card is best.")
    assumptions = assumptions()
