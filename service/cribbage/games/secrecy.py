"""When a sealed game may show its seed and every card.

Old tokens still open. So a person could take a copy of a sealed game to its end alone, read the cards, and
go on from an old token with another move. A game therefore stays closed whenever that could pay.
"""

from collections.abc import Iterator
from itertools import combinations

from cribbage.games.computers import is_automatic, seat_to_move_for
from cribbage.rules.game.advance import advance
from cribbage.rules.game.history import History
from cribbage.rules.game.moves import Claim, HandOver, Lay, Move, Throw
from cribbage.rules.game.setup import HUMAN
from cribbage.rules.game.snapshot import Snapshot
from cribbage.rules.show import show_total


def is_open(history: History) -> bool:
    outcome = history.game.outcome
    return outcome is not None and not outcome.at_will and not _loser_had_a_way_on(history)


def _loser_had_a_way_on(history: History) -> bool:
    """Whether the last person to move lost, and could have avoided that since a rival last had a say.

    A winner has no reason to go back. Nor has a loser whose every other move would lose as well.
    """
    if history.game.setup.seats.count(HUMAN) < 2:
        return False
    seat, turns = _last_turns_alone(history)
    if not turns or turns[0][0].seats.count(HUMAN) < 2 or _has_won(history.game, seat):
        return False
    for game, made in turns:
        if made.seat == seat and not isinstance(made, HandOver):
            followed, _ = advance(game, made)
            others = (other for other in _after_each_move(game, seat) if other != followed)
            if any(_could_hold_out(other, seat) for other in others):
                return True
    return False


def _last_turns_alone(history: History) -> tuple[int, list[tuple[Snapshot, Move]]]:
    """The last person to move, and every turn since another person's."""
    seat = -1
    turns: list[tuple[Snapshot, Move]] = []
    for game, move in history.turns():
        if seat_to_move_for(game) is None and move.seat != seat:
            seat, turns = move.seat, []
        turns.append((game, move))
    return seat, turns


def _could_hold_out(game: Snapshot, seat: int) -> bool:
    """Until the seat wins or a rival must move. A computer may do anything: no strategy is assumed."""
    if game.outcome:
        return _has_won(game, seat)
    if any(other != seat and not is_automatic(game, other) for other in game.to_act):
        return True
    return any(_could_hold_out(after, seat) for after in _after_each_move(game, game.to_act[0]))


def _has_won(game: Snapshot, seat: int) -> bool:
    return game.outcome is not None and game.outcome.winner == game.rules.side_of(seat)


def _after_each_move(game: Snapshot, seat: int) -> Iterator[Snapshot]:
    """Only with true counts, since a miscount can only bring a loss nearer."""
    moves: list[Move]
    if showing := game.showing:
        moves = [Claim(seat, show_total(showing.cards, game.deal.starter, showing.crib))]
    elif play := game.play:
        counts = game.counts_own(seat)
        moves = [Lay(seat, card, play.would_peg(card) if counts else None) for card in game.legal_cards(seat)]
    else:
        moves = [Throw(seat, cards) for cards in combinations(game.hands[seat], game.rules.thrown)]
    return (advance(game, move)[0] for move in moves)
