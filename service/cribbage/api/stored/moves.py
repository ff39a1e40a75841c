"""A move as a state writes it: the seat, then what it did, such as `0 5H KD`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cribbage.notation.spelling import read_card
from cribbage.rules.errors import IllegalMove, InvalidInput
from cribbage.rules.game.advance import advance, begin
from cribbage.rules.game.moves import Lay, Move, Throw
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import Setup

LONGEST_MOVE = 7

_CARDS = re.compile("[0-3]( [A2-9TJQK][CDHS]){1,2}")


def write_move(move: Move) -> str:
    return f"{move.seat} {' '.join(move.cards)}"


def replay(setup: Setup, written: Sequence[object]) -> Record:
    """Raises InvalidInput at the first move that cannot be read, or could not have been made."""
    game, events = begin(setup)
    moves = []
    for index, text in enumerate(written):
        short = isinstance(text, str) and len(text) <= LONGEST_MOVE
        move = _read_move(text, game.play is None) if short else None
        if move is None:
            detail = f'Move {index} must be a seat and what it did, such as "0 5H KD".'
            raise InvalidInput("invalid_state", detail, f"/moves/{index}")
        try:
            game, following = advance(game, move)
        except IllegalMove as refusal:
            detail = f"Move {index} could not have been made. {refusal.detail}"
            raise InvalidInput("invalid_state", detail, f"/moves/{index}") from None
        moves.append(move)
        events += following
    return Record(game, tuple(moves), tuple(events))


@lru_cache(maxsize=16_384)
def _read_move(text: str, throwing: bool) -> Move | None:
    """With three or four players, only the phase tells a throw from a card laid."""
    if not _CARDS.fullmatch(text):
        return None
    seat, *names = text.split()
    cards = tuple(map(read_card, names))
    return Throw(int(seat), cards) if throwing or len(cards) > 1 else Lay(int(seat), cards[0])
