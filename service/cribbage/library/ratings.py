"""Rating a player from the `skill` of some games."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from cribbage.games.rating import Rating, rating_of
from cribbage.games.skill import Skill
from cribbage.notation import arguments
from cribbage.rules.errors import InvalidInput
from cribbage.rules.wording import described

MOST_GAMES = 1_000

# Far beyond any game, and small enough that no sum overflows.
_MOST_IN_A_GAME = 1_000_000

_FIELDS = tuple(field.name for field in fields(Skill))
_REQUIRED = ("decisions", "best", "points_lost", "rated_deals")


def rate_player(games: Iterable[Skill | Mapping[str, Any]]) -> Rating:
    """Rate a player from the `skill` of its summaries or reviews. One with no `rated_deals` adds nothing."""
    rated = []
    for index, game in enumerate(arguments.at_most(MOST_GAMES, games, "/games")):
        try:
            skill = _skill(vars(game) if isinstance(game, Skill) else game)
        except InvalidInput as fault:
            raise fault.in_item("games", index) from None
        if skill.rated_deals and skill.rated_decisions:
            rated.append(skill)
    if not rated:
        detail = (
            "games has no rated deal. A deal is rated if it is of two-player six_card, "
            "the expert reviewed it, and both its throw and its play are known."
        )
        raise InvalidInput("invalid_field", detail, "/games")
    return rating_of(rated)


def _skill(value: object) -> Skill:
    given = arguments.fields("A game's skill", value, _FIELDS, _REQUIRED)
    decisions = arguments.whole("decisions", given["decisions"], 0, _MOST_IN_A_GAME)
    chance = given.get("win_probability_lost")
    best = arguments.whole("best", given["best"], 0, decisions)
    points_lost = _loss("points_lost", given["points_lost"])
    rated = arguments.whole("rated_decisions", given.get("rated_decisions", decisions), 0, decisions)
    return Skill(
        decisions=decisions,
        best=best,
        points_lost=points_lost,
        win_probability_lost=None if chance is None else _loss("win_probability_lost", chance),
        rated_deals=arguments.whole("rated_deals", given["rated_deals"], 0, _MOST_IN_A_GAME),
        rated_decisions=rated,
        rated_best=arguments.whole("rated_best", given.get("rated_best", best), 0, rated),
        rated_points_lost=_loss("rated_points_lost", given.get("rated_points_lost", points_lost)),
    )


def _loss(name: str, value: object) -> float:
    number = arguments.as_python(value)
    if type(number) not in (int, float) or not abs(number) <= _MOST_IN_A_GAME:
        detail = f"{name} must be a number within {_MOST_IN_A_GAME:,} of 0, not {described(number)}."
        raise InvalidInput("invalid_field", detail, f"/{name}")
    return float(number)
