"""Advice on a position."""

from typing import Any

from flask import Blueprint

import cribbage
from cribbage.api.fields import Flag, Request, Whole, about
from cribbage.api.operation import Operation
from cribbage.api.routes.common import (
    DEALT_SIZES,
    KEPT_SIZES,
    THROW_SIZES,
    card_field,
    cards_field,
    infer_gos_field,
    level_field,
    players_field,
    plays_field,
    score_field,
    scores_field,
    seat_field,
    stakes_field,
    target_field,
    variant_field,
)

blueprint = Blueprint("advice", __name__)

_HAND = ["2C", "3D", "5H", "5S", "JD", "KC"]


class DealtHand(Request):
    hand = cards_field(
        "The cards dealt: six in two-player `six_card`, five with more.", DEALT_SIZES, required=True
    )
    own_crib = Flag(
        metadata=about("True for the dealer, and the dealer's partner. Give this, or `seat` and `dealer`.")
    )
    own_score = score_field("With `opponent_score`, makes the expert throw to win the game.")
    opponent_score = score_field("Give both scores or neither.")
    seat = seat_field(
        "The seat that holds the hand. With more than two players, the order of counting matters."
    )
    dealer = seat_field("The dealer.")
    scores = scores_field("With `seat` and `dealer`, in place of the two scores.")


class _AdviceRequest(Request):
    players = players_field()
    variant = variant_field()
    target = target_field()
    stakes = stakes_field("Where the objective would be `win` and a skunk pays more, it is `game_points`.")
    level = level_field()
    limit = Whole(metadata=about("The most `options` to return. By default, all.", minimum=1))


class ThrowRequest(_AdviceRequest, DealtHand):
    """A dealt hand."""

    detail = Flag(metadata=about("True to fill in `distribution` and `by_starter`."))


@blueprint.post("/v1/throw/recommend")
@Operation(
    "Advice",
    "Recommend a throw",
    ThrowRequest,
    {
        "exact": {"hand": _HAND, "own_crib": True, "level": "standard"},
        "to_win": {"hand": _HAND, "own_crib": False, "own_score": 110, "opponent_score": 114},
        "three_players": {"hand": _HAND[1:], "players": 3, "seat": 1, "dealer": 2, "scores": [112, 110, 95]},
    },
)
def recommend_throw(**position: Any) -> cribbage.ThrowAdvice:
    """Ranks every throw from a dealt hand.

    `standard` is exact over every unseen card. `expert` expects a good player's throw in the crib, adds
    the pegging, and with the scores ranks by the chance of winning the game.
    """
    return cribbage.recommend_throw(**position)


class PlayAdviceRequest(_AdviceRequest):
    """A seat's turn in the play."""

    seat = seat_field("The seat to advise. It must be its turn.", required=True)
    dealer = seat_field("The dealer.", required=True)
    hand = cards_field(
        "The cards kept, less those that the seat has played.", (0, *KEPT_SIZES), required=True
    )
    plays = plays_field("The play so far in this deal, read in the ways that fit `hand`.")
    infer_gos = infer_gos_field()
    thrown = cards_field("What this seat threw to the crib.", THROW_SIZES)
    starter = card_field("The card cut. Without it, the expert averages over the starters that could be.")
    scores = scores_field("The board now, with every point of `plays` pegged, even that of an implied go.")


@blueprint.post("/v1/play/recommend")
@Operation(
    "Advice",
    "Recommend a card",
    PlayAdviceRequest,
    {"reply": {"seat": 0, "dealer": 0, "hand": ["4C", "5H", "6D", "KS"], "plays": [{"card": "TD"}]}},
)
def recommend_play(**position: Any) -> cribbage.PlayAdvice:
    """Ranks every card that a seat may lay.

    `standard` looks one reply ahead. `expert` looks to the last card, and with `scores` ranks
    by the chance of winning the game. If only the go that closes a count is missing from `plays`, and `seat`
    leads next, that go is implied.
    """
    return cribbage.recommend_play(**position)


class OddsRequest(Request):
    """The board before a deal."""

    scores = scores_field("In `five_card`, 0 and 0 is before the three for last.", required=True)
    dealer = seat_field("Who deals next.", required=True)
    players = players_field()
    variant = variant_field()
    target = target_field()
    stakes = stakes_field("For `expected_game_points`. By default, every win pays 1.")


@blueprint.post("/v1/board/odds")
@Operation(
    "Advice",
    "Give the odds from a board position",
    OddsRequest,
    {"first_deal": {"scores": [0, 0], "dealer": 0}},
)
def board_odds(**board: Any) -> cribbage.BoardOdds:
    """Gives each side's chance of winning a game between equals, before the next deal."""
    return cribbage.board_odds(**board)
