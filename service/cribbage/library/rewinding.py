"""Holding a sealed game to one line of play, whichever of its tokens is sent.

Only people's moves are compared, since two releases may differ in a computer's.
"""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cribbage.library.ledger import Ledger, Unreachable
from cribbage.library.sealed import SealedGame
from cribbage.rules.errors import InvalidInput, Refusal

# A computer's thinking time hints at its hand. benchmarks/sealing.py shows how seldom it takes longer.
HOLD_SECONDS = 0.25


def newest(ledger: Ledger, game: SealedGame) -> SealedGame:
    """Where the game now stands. A token that is ahead of the ledger teaches it."""
    with suppress(Unreachable):
        while True:
            noted = ledger.read(game.seal.game_id)
            if overtaking := _overtaking(game, noted):
                return overtaking
            if len(game.moves) <= len(noted) or ledger.replace(game.seal.game_id, noted, game.moves):
                break
    return game


def advance(ledger: Ledger, game: SealedGame, action: Mapping[str, Any]) -> tuple[SealedGame, int]:
    """The game after the action, and the first event that followed from it. Raises Refusal."""
    began, after = time.monotonic(), None
    while True:
        noted = ledger.read(game.seal.game_id)
        if overtaking := _overtaking(game, noted):
            return _as_it_was_made(game, action, overtaking)
        if after is None:
            after = game.advance(action)
            if after.has_computers_card(game.event_count):
                _hold(began)  # before the ledger moves on, or a view could time the thinking
        if ledger.replace(game.seal.game_id, noted, after.moves):
            return after, game.event_count


def _overtaking(game: SealedGame, noted: list[str]) -> SealedGame | None:
    """The ledger's game, unless every person's move in it is the token's too."""
    if _begins(game.moves, noted):
        return None
    try:
        known = game.with_moves(noted)
    except InvalidInput:  # a damaged entry is as good as lost
        return None
    if _begins(noted, game.moves):
        return known
    return None if _begins([*game.peoples_moves.values()], [*known.peoples_moves.values()]) else known


def _as_it_was_made(game: SealedGame, action: Mapping[str, Any], known: SealedGame) -> tuple[SealedGame, int]:
    asked = [*game.peoples_moves.values(), game.move_for(action)]
    if not _begins([*known.peoples_moves.values()], asked):
        detail = "The game has moved on since this token. View it to catch up, and then move."
        raise Refusal("already_moved", detail, "/token")
    made_at, next_at, *_ = [*known.peoples_moves, len(known.moves)][len(asked) - 1 :]
    return known.with_moves(known.moves[:next_at]), known.with_moves(known.moves[:made_at]).event_count


def _begins(whole: list[Any], part: list[Any]) -> bool:
    return whole[: len(part)] == part


def _hold(began: float) -> None:
    """Thinking that overruns is held to the next multiple. Under gevent, other calls go on meanwhile."""
    time.sleep(HOLD_SECONDS - (time.monotonic() - began) % HOLD_SECONDS)
