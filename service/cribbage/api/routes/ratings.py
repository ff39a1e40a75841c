"""A player's rating."""

from typing import Any

from flask import Blueprint
from marshmallow.fields import Raw

import cribbage
from cribbage.api.fields import Request, about
from cribbage.api.operation import Operation
from cribbage.games.rating import Rating
from cribbage.library.ratings import MOST_GAMES

blueprint = Blueprint("ratings", __name__)

_GAMES = [
    {"decisions": 29, "best": 17, "points_lost": 6.8, "win_probability_lost": 0.19, "rated_deals": 9},
    {"decisions": 33, "best": 21, "points_lost": 5.1, "win_probability_lost": 0.12, "rated_deals": 10},
]


class RatingRequest(Request):
    """One player's recent games."""

    games = Raw(
        required=True,
        metadata=about(
            "The `skill` of each game's review or summary, or of a record's review.",
            type="array",
            items={"$ref": "#/components/schemas/Skill"},
            maxItems=MOST_GAMES,
        ),
    )


@blueprint.post("/v1/players/rate")
@Operation("Advice", "Rate a player", RatingRequest, {"two_games": {"games": _GAMES}})
def rate_player(games: list[Any]) -> Rating:
    """Says how often a player would beat the expert, and which level would give it an even game.

    It goes by the player's choices, and not by results, so a few games against any opponents are enough.
    A game with no `rated_deals` adds nothing, and a list without any is refused.
    """
    return cribbage.rate_player(games)
