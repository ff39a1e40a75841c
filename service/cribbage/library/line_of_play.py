"""Holding a sealed game to one line of play, whichever of its tokens is sent."""

import time
from collections.abc import Mapping
from typing import Any

from cribbage.library.ledger import Ledger
from cribbage.library.sealed import SealedGame
from cribbage.rules.errors import InvalidInput, Refusal
from cribbage.rules.game.moves import Move, Throw

# A computer's thinking time hints at its hand. benchmarks/sealing.py shows how seldom it takes longer.
HOLD_SECONDS = 0.25


def newest(ledger: Ledger, game: SealedGame) -> SealedGame:
    """Where the game now stands. A token that is ahead of the ledger teaches it. Raises Unreachable."""
    while True:
        noted = ledger.read(game.seal.game_id)
        if ahead := _ledgers_game_if_it_stands(game, noted):
            return ahead
        if game.moves == noted or ledger.replace(game.seal.game_id, noted, game.moves):
            return game


def advance(ledger: Ledger, game: SealedGame, action: Mapping[str, Any]) -> tuple[SealedGame, int]:
    """The game after the action, and the first event that its token has not seen. Raises Refusal."""
    began, made_at, after = time.monotonic(), None, game
    while True:
        noted, at = ledger.read(game.seal.game_id), game
        if ahead := _ledgers_game_if_it_stands(game, noted):
            asked = game.move_for(action)
            game = at = _in_the_line_of(ahead, game)
            later = list(ahead.moves_since(game))
            while later and _can_cross(asked, later[0]):
                at = at.after(later.pop(0))
            if later:
                return _as_it_was_made(at, asked, later), game.event_count
        if at is not made_at:  # a ledger that has only caught up is no reason to think again
            made_at, after = at, at.advance(action)
            if after.has_computers_card(at.event_count):
                _hold(began)  # before the ledger moves on, or a view could time the thinking
        if ledger.replace(game.seal.game_id, noted, after.moves):
            return after, game.event_count


def _ledgers_game_if_it_stands(game: SealedGame, noted: list[str]) -> SealedGame | None:
    if _begins(game.moves, noted):
        return None
    try:
        known = game.with_moves(noted)
    except InvalidInput:  # a damaged entry is as good as lost
        return None
    if _begins(noted, game.moves):
        return known
    # Two releases may differ in a computer's move, so only people's are compared.
    ours, theirs = list(game.peoples_moves.values()), list(known.peoples_moves.values())
    if _begins(ours, theirs):
        return None
    if _begins(theirs, ours):
        return known
    # The lines have parted, which can only follow a loss of the ledger. The longer one stands.
    return known if len(noted) >= len(game.moves) else None


def _in_the_line_of(ahead: SealedGame, game: SealedGame) -> SealedGame:
    """The token's position, with the computers' moves as the ledger has them."""
    if _begins(ahead.moves, game.moves):
        return game
    made = list(game.peoples_moves.values())
    if not _begins(list(ahead.peoples_moves.values()), made):
        raise _already_moved()
    next_place = list(ahead.peoples_moves)[len(made)]
    return ahead.with_moves(ahead.moves[:next_place])


def _can_cross(asked: Move | None, made: Move) -> bool:
    """A throw tells the other seats nothing, so it does not matter which came first."""
    return isinstance(asked, Throw) and isinstance(made, Throw) and asked.seat != made.seat


def _as_it_was_made(game: SealedGame, asked: Move | None, later: list[Move]) -> SealedGame:
    """A move that is sent again gets its answer again, and no computer thinks twice."""
    made, *following = later
    if made != asked:
        raise _already_moved()
    game = game.after(made)
    while following and not game.waits_for_a_person:
        game = game.after(following.pop(0))
    return game


def _already_moved() -> Refusal:
    detail = "The game has moved on since this token. View it to catch up, and then move."
    return Refusal("already_moved", detail, "/token")


def _begins(whole: list[Any], part: list[Any]) -> bool:
    return whole[: len(part)] == part


def _hold(began: float) -> None:
    """Thinking that overruns is held to the next multiple. Under gevent, other calls go on meanwhile."""
    time.sleep(HOLD_SECONDS - (time.monotonic() - began) % HOLD_SECONDS)
