"""Whether a move may be made. Nothing else decides that. Each check raises IllegalMove."""

from cribbage.rules.cards import Cards
from cribbage.rules.english import counted
from cribbage.rules.errors import IllegalMove
from cribbage.rules.game.game import Game
from cribbage.rules.game.moves import Lay, Move, Throw


def check_move(game: Game, move: Move) -> None:
    _check_seated(game, move.seat)
    match move:
        case Throw():
            _check_throw(game, move)
        case Lay():
            _check_lay(game, move)


def check_to_act(game: Game, seat: int) -> None:
    """That the game is waiting for this seat."""
    _check_seated(game, seat)
    _check_turn(game, seat)


def _check_seated(game: Game, seat: int) -> None:
    if game.outcome:
        raise IllegalMove("game_over", f"The game is over: side {game.outcome.winner} won.")
    if not 0 <= seat < len(game.hands):
        raise IllegalMove("not_your_turn", f"There is no seat {seat}.", "/seat")


def _check_turn(game: Game, seat: int) -> None:
    to_act = game.to_act
    if seat in to_act:
        return
    if game.phase == "throw":
        raise IllegalMove("not_your_turn", f"Seat {seat} has already thrown.", "/seat")
    raise IllegalMove("not_your_turn", f"It is seat {to_act[0]}'s turn, not seat {seat}'s.", "/seat")


def _check_throw(game: Game, throw: Throw) -> None:
    if game.phase != "throw":
        raise _wrong_phase(game)
    _check_turn(game, throw.seat)
    if len(throw.cards) != game.rules.thrown:
        detail = f"Throw {counted(game.rules.thrown, 'card')} to the crib, not {len(throw.cards)}."
        raise IllegalMove("wrong_throw_size", detail, "/cards")
    _check_held(game, throw.seat, throw.cards)


def _check_lay(game: Game, lay: Lay) -> None:
    if game.play is None:
        raise _wrong_phase(game)
    _check_turn(game, lay.seat)
    _check_held(game, lay.seat, lay.cards)
    game.play.check_fits(lay.card, "/cards/0")


def _check_held(game: Game, seat: int, cards: Cards) -> None:
    for index, card in enumerate(cards):
        if card not in game.hands[seat]:
            raise IllegalMove("card_not_in_hand", f"Seat {seat} does not hold {card}.", f"/cards/{index}")
        if card in cards[:index]:
            raise IllegalMove("card_not_in_hand", f"Seat {seat} holds only one {card}.", f"/cards/{index}")


def _wrong_phase(game: Game) -> IllegalMove:
    due = {"throw": "Every seat must throw before the play.", "play": "The throws are done: play a card."}
    return IllegalMove("wrong_phase", due[game.phase], "/type")
