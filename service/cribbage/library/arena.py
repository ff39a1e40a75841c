"""A match on duplicate deals, between levels or a caller's own bots."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

import click

from cribbage.games.arena import Player, play_pairs
from cribbage.games.standings import Standings, summarise
from cribbage.library.views import View
from cribbage.notation import arguments
from cribbage.notation.arguments import DEFAULT_VARIANT
from cribbage.rules.cards import Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game.view import GameView
from cribbage.rules.wording import described, listed, quote
from cribbage.strategy.levels import ARENA_LEVELS

Side = str | Callable[[View], Any]

_MOST_PAIRS = 10**9  # years of play


def arena(
    first: Side,
    second: Side,
    pairs: int = 100,
    seed: str | int = "arena",
    players: int = 2,
    variant: str = DEFAULT_VARIANT,
    *,
    all_cores: bool = False,
) -> Standings:
    """Play each deal twice, with the seats swapped, and give the first side's figures with 95% intervals.

    A side is a level's name, or a bot: a function from its seat's `View` to the card to lay or the cards to
    throw, or the name of one, such as `"mybots:greedy"`. With `all_cores`, the games are played in other
    processes, which must be able to import a bot, and the script that calls this.
    """
    rules = arguments.rules(variant, players)
    sides = _player("first", first), _player("second", second)
    pairs, seed = arguments.whole("pairs", pairs, 2, _MOST_PAIRS), arguments.seed(seed)
    if not isinstance(seed, str):
        raise InvalidInput(
            "invalid_field", f"seed must be text or a whole number, not {described(seed)}.", "/seed"
        )
    played = play_pairs(rules, *sides, pairs, seed, arguments.flag("all_cores", all_cores))
    with click.progressbar(played, pairs, f"{sides[0]} v {sides[1]}", file=sys.stderr) as bar:
        figures = summarise(bar)
    return Standings(str(sides[0]), str(sides[1]), rules.players, rules.variant, pairs, seed, **figures)


@dataclass(frozen=True)
class _Bot:
    """One given by name is looked up where it runs, so that even a lambda can go to another process."""

    function: Side

    def __call__(self, seen: GameView) -> Cards:
        function = resolve_name(self.function) if isinstance(self.function, str) else self.function
        return arguments.cards(function(View(**vars(seen))), need_suit=True)

    def __str__(self) -> str:
        if isinstance(self.function, str):
            return self.function
        return str(getattr(self.function, "__name__", type(self.function).__name__))


def _player(name: str, side: Side) -> Player:
    if isinstance(side, str) and side in ARENA_LEVELS:
        return str(side)
    if isinstance(side, str) and ":" in side:
        try:
            function = resolve_name(side)
        except (ImportError, AttributeError, ValueError) as fault:
            raise InvalidInput(
                "invalid_field", f"The bot {quote(side)} was not found: {fault}.", f"/{name}"
            ) from None
    else:
        function = side
    if not callable(function):
        levels = listed(ARENA_LEVELS, "or")
        detail = f"{described(side)} is neither a bot, such as mybots:greedy, nor a level: {levels}."
        raise InvalidInput("invalid_field", detail, f"/{name}")
    return _Bot(side)
