"""Whether a move may be made. Nothing else decides that. Each check raises IllegalMove."""

from cribbage.rules.cards import Card
from cribbage.rules.errors import IllegalMove
from cribbage.rules.game.moves import Claim, HandOver, Lay, Move, Resign, Throw
from cribbage.rules.game.setup import HUMAN
from cribbage.rules.game.snapshot import Snapshot
from cribbage.rules.wording import counted


def check_move(game: Snapshot, move: Move) -> None:
    _check_seated(game, move.seat)
    if isinstance(move, Lay):
        _check_lay(game, move)
    elif isinstance(move, Throw):
        _check_throw(game, move)
    elif isinstance(move, Claim):
        _check_claim(game, move)
    elif isinstance(move, Resign):
        _check_resign(game, move)
    else:
        _check_hand_over(game, move)


def check_person(game: Snapshot, seat: int) -> None:
    """That a person may still move for this seat."""
    _check_seated(game, seat)
    if game.seats[seat] != HUMAN:
        raise IllegalMove(
            "not_your_turn", f"Seat {seat} is a computer's, and it makes its own moves.", "/seat"
        )


def check_to_act(game: Snapshot, seat: int) -> None:
    """That the game is waiting for this seat."""
    _check_seated(game, seat)
    _check_turn(game, seat)


def _check_seated(game: Snapshot, seat: int) -> None:
    if game.outcome:
        raise IllegalMove("game_over", f"The game is over: side {game.outcome.winner} won.")
    if not 0 <= seat < len(game.hands):
        raise IllegalMove("not_your_turn", f"There is no seat {seat}.", "/seat")


def _check_turn(game: Snapshot, seat: int) -> None:
    if seat not in game.to_act:
        raise _out_of_turn(game, seat)


def _check_throw(game: Snapshot, throw: Throw) -> None:
    if game.play is not None:
        raise _wrong_phase(game)
    if game.thrown[throw.seat]:
        raise _out_of_turn(game, throw.seat)
    if len(throw.cards) != game.rules.thrown:
        detail = f"Throw {counted(game.rules.thrown, 'card')} to the crib, not {len(throw.cards)}."
        raise IllegalMove("wrong_throw_size", detail, "/cards")
    for index, card in enumerate(throw.cards):
        if card not in game.hands[throw.seat]:
            raise _not_held(throw.seat, card, index)
        if card in throw.cards[:index]:
            raise IllegalMove(
                "card_not_in_hand", f"Seat {throw.seat} holds only one {card}.", f"/cards/{index}"
            )


def _check_lay(game: Snapshot, lay: Lay) -> None:
    if lay.points is not None and not game.counts_own(lay.seat):
        raise IllegalMove("invalid_field", "points is only for people who do their own counting.", "/points")
    if game.play is None or game.play.turn is None:
        raise _wrong_phase(game)
    if lay.seat != game.play.turn:
        raise _out_of_turn(game, lay.seat)
    if lay.card not in game.hands[lay.seat]:
        raise _not_held(lay.seat, lay.card, 0)
    game.play.check_fits(lay.card, "/cards/0")


def _check_claim(game: Snapshot, claim: Claim) -> None:
    if game.phase != "count":
        raise _wrong_phase(game)
    _check_turn(game, claim.seat)


def _check_resign(game: Snapshot, resign: Resign) -> None:
    check_person(game, resign.seat)
    if game.rules.sides > 2:
        detail = "With three players nobody can resign, since no one side would win."
        raise IllegalMove("cannot_resign", detail, "/type")


def _check_hand_over(game: Snapshot, hand_over: HandOver) -> None:
    check_person(game, hand_over.seat)
    if game.seats.count(HUMAN) == 1:
        raise IllegalMove("last_human", "The last person at the table cannot hand their seat over.", "/type")


def _out_of_turn(game: Snapshot, seat: int) -> IllegalMove:
    if game.phase == "throw":
        return IllegalMove("not_your_turn", f"Seat {seat} has already thrown.", "/seat")
    return IllegalMove("not_your_turn", f"It is seat {game.to_act[0]}'s turn, not seat {seat}'s.", "/seat")


def _not_held(seat: int, card: Card, index: int) -> IllegalMove:
    return IllegalMove("card_not_in_hand", f"Seat {seat} does not hold {card}.", f"/cards/{index}")


def _wrong_phase(game: Snapshot) -> IllegalMove:
    due = {
        "throw": "Every seat must throw before the play.",
        "play": "The throws are done: play a card.",
        "count": "The play is over: claim the count of the cards that are up.",
    }
    return IllegalMove("wrong_phase", due[game.phase], "/type")
