"""Computer seats. Each decides from its own view, and the same way every time."""

from cribbage.games.steps import Steps
from cribbage.rules.game.game import Game, Move
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import HUMAN
from cribbage.rules.game.view import View, see
from cribbage.rules.logs.log import Log
from cribbage.rules.shuffle import CHOICE, Chance
from cribbage.strategy.players import choose_card, choose_throw
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.questions import play_positions, throw_position


def position_of(view: View) -> ThrowPosition | PlayPosition:
    """The choice before a seat that has a move."""
    seat, players, target = view.seat, view.players, view.target
    assert seat is not None
    if view.phase == "play":
        plays = Log(view.plays)
        return play_positions(
            seat, view.dealer, view.hand, plays, players, view.thrown, view.starter, view.scores, target
        )[0]
    side = view.sides[seat]
    leader = max(score for other, score in enumerate(view.scores) if other != side)
    return throw_position(
        view.hand, side == view.sides[view.dealer], players, view.scores[side], leader, target
    )


def computer_to_act(game: Game) -> int | None:
    return next((seat for seat in game.to_act if game.setup.seats[seat] != HUMAN), None)


def computer_move(record: Record, seat: int) -> Move:
    view, _ = see(record, seat)
    if len(view.legal_cards) == 1:
        return Move("play", seat, view.legal_cards)
    setup = record.game.setup
    chance = Chance(CHOICE, setup.seed, view.deal, seat, len(view.hand))
    position = position_of(view)
    if isinstance(position, ThrowPosition):
        return Move("throw", seat, choose_throw(position, setup.seats[seat], chance))
    return Move("play", seat, (choose_card(position, setup.seats[seat], chance),))


def let_computers_move(record: Record) -> Steps[Record]:
    """Play on until only a person has a move, or the game is over."""
    while (seat := computer_to_act(record.game)) is not None:
        record = record.after(computer_move(record, seat))
        yield
    return record
