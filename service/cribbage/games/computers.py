"""Computer seats, and forced cards. A computer decides from its own view, the same way every time."""

from cribbage.rules.board import Board
from cribbage.rules.game.history import History
from cribbage.rules.game.moves import Lay, Move, Throw
from cribbage.rules.game.setup import HUMAN
from cribbage.rules.game.snapshot import Snapshot
from cribbage.rules.game.view import GameView, view_of
from cribbage.rules.play import Play
from cribbage.rules.shuffle import CHOICE, Chance
from cribbage.strategy.players import choose_card, choose_throw
from cribbage.strategy.positions import PlayPosition, ThrowPosition, throw_at


def position_of(game: Snapshot, seat: int) -> ThrowPosition | PlayPosition:
    """The choice before a seat that has cards to throw or lay."""
    return position_in(view_of(game, seat), seat)


def position_in(view: GameView, seat: int) -> ThrowPosition | PlayPosition:
    rules, board = view.rules, Board(view.target, view.scores, view.back_pegs)
    if view.starter is None:
        return throw_at(rules, seat, view.dealer, view.hand, board, view.stakes)
    play = Play.begin(rules, view.dealer)
    for entry in view.plays:
        play = play.after(entry.card)
    return PlayPosition(seat, view.dealer, view.hand, play, view.thrown, view.starter, board, view.stakes)


def is_automatic(game: Snapshot, seat: int) -> bool:
    """Whether the seat is a computer's, or with `play_forced`, has only one card that fits."""
    return game.seats[seat] != HUMAN or (game.setup.play_forced and len(game.legal_cards(seat)) == 1)


def seat_to_move_for(game: Snapshot) -> int | None:
    return next((seat for seat in game.to_act if is_automatic(game, seat)), None)


def chance_for(game: Snapshot, seat: int) -> Chance:
    return Chance(CHOICE, game.setup.seed, game.number, seat, len(game.hands[seat]))


def computer_move(game: Snapshot, seat: int) -> Move:
    legal_cards = game.legal_cards(seat)
    if len(legal_cards) == 1:
        return Lay(seat, legal_cards[0])
    position, level = position_of(game, seat), game.seats[seat]
    chance = chance_for(game, seat)
    if isinstance(position, ThrowPosition):
        return Throw(seat, choose_throw(position, level, chance))
    return Lay(seat, choose_card(position, level, chance))


def let_computers_move(history: History) -> History:
    """Play on until only people have moves to make, or the game is over."""
    while (seat := seat_to_move_for(history.game)) is not None:
        history = history.after(computer_move(history.game, seat))
    return history
