"""A move as a state writes it: the seat, then what it did, such as `0 5H KD`."""

from collections.abc import Sequence
from functools import lru_cache

from cribbage.rules.cards import DECK
from cribbage.rules.errors import IllegalMove, InvalidInput
from cribbage.rules.game.advance import GameUnderWay
from cribbage.rules.game.history import History
from cribbage.rules.game.moves import Claim, HandOver, Lay, Move, Resign, Throw
from cribbage.rules.game.setup import Setup
from cribbage.rules.variants import HIGHEST_CLAIM, PLAYER_COUNTS
from cribbage.strategy.levels import SEAT_LEVELS

LONGEST_MOVE = 32

_SEATS = {str(seat): seat for seat in range(max(PLAYER_COUNTS))}
_POINTS = {str(points): points for points in range(HIGHEST_CLAIM + 1)}
_CARDS = {str(card): card for card in DECK}


@lru_cache(maxsize=16_384, typed=True)
def write_move(move: Move) -> str:
    match move:
        case Lay():
            return f"{move.seat} {move.card}" + ("" if move.points is None else f" {move.points}")
        case Throw():
            return f"{move.seat} {' '.join(move.cards)}"
        case Claim():
            return f"{move.seat} claim {move.points}"
        case Resign():
            return f"{move.seat} resign"
        case HandOver():
            return f"{move.seat} hand_over {move.level}"


@lru_cache(maxsize=16_384)
def _read_move(text: str, throwing: bool) -> Move | None:
    """With three or four players, only the phase tells a throw from a card laid."""
    mover, *words = text.split(" ")
    if (seat := _SEATS.get(mover)) is None:
        return None
    match words:
        case [card] if card in _CARDS:
            return Throw(seat, (_CARDS[card],)) if throwing else Lay(seat, _CARDS[card])
        case [card, points] if card in _CARDS and points in _POINTS:
            return Lay(seat, _CARDS[card], _POINTS[points])
        case [card, other] if card in _CARDS and other in _CARDS:
            return Throw(seat, (_CARDS[card], _CARDS[other]))
        case ["claim", points] if points in _POINTS:
            return Claim(seat, _POINTS[points])
        case ["resign"]:
            return Resign(seat)
        case ["hand_over", level] if level in SEAT_LEVELS:
            return HandOver(seat, level)
    return None


def replay(setup: Setup, written: Sequence[object]) -> History:
    """Raises InvalidInput at the first move that cannot be read, or could not have been made."""
    table = GameUnderWay.begin(setup)
    moves = []
    for index, text in enumerate(written):
        short = isinstance(text, str) and len(text) <= LONGEST_MOVE
        move = _read_move(text, table.game.play is None) if short else None
        if move is None:
            detail = f'Move {index} must be a seat and what it did, such as "0 5H KD".'
            raise InvalidInput("invalid_state", detail, f"/moves/{index}")
        try:
            table.make(move)
        except IllegalMove as refusal:
            detail = f"Move {index} could not have been made. {refusal.detail}"
            raise InvalidInput("invalid_state", detail, f"/moves/{index}") from None
        moves.append(move)
    return History(table.game, tuple(moves), tuple(table.events))
