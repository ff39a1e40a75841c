"""Computer seats, and forced cards. A computer decides from its own view, the same way every time."""

from cribbage.rules.game.game import Game
from cribbage.rules.game.moves import Lay, Move, Throw
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import HUMAN
from cribbage.rules.game.view import View, view_of
from cribbage.rules.shuffle import CHOICE, Chance
from cribbage.strategy.players import choose_card, choose_throw
from cribbage.strategy.positions import PlayPosition, ThrowPosition, throw_at


def position_of(game: Game, seat: int) -> ThrowPosition | PlayPosition:
    """The choice before a seat that has cards to throw or lay."""
    return position_in(view_of(game, seat), seat)


def position_in(view: View, seat: int) -> ThrowPosition | PlayPosition:
    if view.play:
        return PlayPosition(
            seat=seat,
            dealer=view.dealer,
            hand=view.hand,
            play=view.play,
            thrown=view.thrown,
            starter=view.starter,
            board=view.board,
            stakes=view.stakes,
        )
    return throw_at(view.rules, seat, view.dealer, view.hand, view.board, view.stakes)


def is_automatic(game: Game, seat: int) -> bool:
    """Whether the seat is a computer's, or with `play_forced`, has only one card that fits."""
    return game.seats[seat] != HUMAN or (game.setup.play_forced and len(game.legal_cards(seat)) == 1)


def seat_to_move_for(game: Game) -> int | None:
    return next((seat for seat in game.to_act if is_automatic(game, seat)), None)


def chance_for(game: Game, seat: int) -> Chance:
    return Chance(CHOICE, game.setup.seed, game.number, seat, len(game.hands[seat]))


def computer_move(game: Game, seat: int) -> Move:
    legal_cards = game.legal_cards(seat)
    if len(legal_cards) == 1:
        return Lay(seat, legal_cards[0])
    position, level = position_of(game, seat), game.seats[seat]
    chance = chance_for(game, seat)
    if isinstance(position, ThrowPosition):
        return Throw(seat, choose_throw(position, level, chance))
    return Lay(seat, choose_card(position, level, chance))


def let_computers_move(record: Record) -> Record:
    """Play on until only people have moves to make, or the game is over."""
    while (seat := seat_to_move_for(record.game)) is not None:
        record = record.after(computer_move(record.game, seat))
    return record
