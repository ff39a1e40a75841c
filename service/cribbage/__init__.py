"""Cribbage scoring, advice and games. The names exported here are the whole public Python API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cribbage.library.scoring import score_deal, score_play, score_show
from cribbage.rules.cards import DECK, Card
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.scoring import ScoredDeal, ScoredPlay
from cribbage.rules.show import Show
from cribbage.strategy.advice import BoardOdds, PlayAdvice, ThrowAdvice
from cribbage.version import __version__

if TYPE_CHECKING:
    from flask import Flask

    from cribbage.library.advice import board_odds, grade_throw, recommend_play, recommend_throw
    from cribbage.library.arena import arena
    from cribbage.library.arrays import score_shows
    from cribbage.library.games import Game, new_game, open_game
    from cribbage.library.ratings import rate_player
    from cribbage.library.records import review_record
    from cribbage.library.views import View

__all__ = [
    "DECK",
    "BoardOdds",
    "Card",
    "Game",
    "InvalidInput",
    "PlayAdvice",
    "ScoredDeal",
    "ScoredPlay",
    "Show",
    "ThrowAdvice",
    "View",
    "__version__",
    "arena",
    "board_odds",
    "create_app",
    "grade_throw",
    "new_game",
    "open_game",
    "rate_player",
    "recommend_play",
    "recommend_throw",
    "review_record",
    "score_deal",
    "score_play",
    "score_show",
    "score_shows",
]

# These need NumPy, which those who only score should not wait for.
_LOADED_WHEN_USED = {
    **dict.fromkeys(["board_odds", "grade_throw", "recommend_play", "recommend_throw"], "advice"),
    **dict.fromkeys(["Game", "new_game", "open_game"], "games"),
    "rate_player": "ratings",
    "review_record": "records",
    "View": "views",
    "arena": "arena",
    "score_shows": "arrays",
}


def create_app() -> "Flask":
    """The WSGI app, with its settings from the environment. Flask is loaded only now."""
    from cribbage.api import app

    return app.create_app()


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or a type checker would allow any name

    def __getattr__(name: str) -> Any:
        if name not in _LOADED_WHEN_USED:
            raise AttributeError(f"module 'cribbage' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"cribbage.library.{_LOADED_WHEN_USED[name]}"), name)
        return globals()[name]
