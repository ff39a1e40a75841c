"""Cribbage scoring and advice. The names exported here are the whole public Python API."""

from cribbage.library import recommend_throw, score_play, score_show
from cribbage.rules.cards import Card
from cribbage.rules.errors import InvalidInput
from cribbage.rules.sequence import ScoredPlay
from cribbage.rules.show import Show
from cribbage.strategy.advice import ThrowAdvice
from cribbage.version import __version__

__all__ = [
    "Card",
    "InvalidInput",
    "ScoredPlay",
    "Show",
    "ThrowAdvice",
    "__version__",
    "recommend_throw",
    "score_play",
    "score_show",
]
