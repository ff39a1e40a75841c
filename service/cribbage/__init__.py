"""Cribbage scoring and advice. The names exported here are the whole public Python API."""

from typing import TYPE_CHECKING

from cribbage.library import board_odds, recommend_play, recommend_throw, score_deal, score_play, score_show
from cribbage.rules.cards import Card
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.scoring import ScoredDeal, ScoredPlay
from cribbage.rules.show import Show
from cribbage.strategy.advice import BoardOdds, PlayAdvice, ThrowAdvice
from cribbage.version import __version__

if TYPE_CHECKING:
    from flask import Flask

__all__ = [
    "BoardOdds",
    "Card",
    "InvalidInput",
    "PlayAdvice",
    "ScoredDeal",
    "ScoredPlay",
    "Show",
    "ThrowAdvice",
    "__version__",
    "board_odds",
    "create_app",
    "recommend_play",
    "recommend_throw",
    "score_deal",
    "score_play",
    "score_show",
]


def create_app() -> "Flask":
    """The WSGI app, with its settings from the environment. Flask is loaded only now."""
    from cribbage.api import app

    return app.create_app()
