"""The table as one seat sees it, in a few lines for a terminal."""

from collections.abc import Iterator

from cribbage.rules.game.view import GameView
from cribbage.rules.wording import columns, listed


def write_table(view: GameView) -> str:
    seats = [
        (f"Seat {seat}", name, str(view.scores[view.sides[seat]]), "dealer" if seat == view.dealer else "")
        for seat, name in enumerate(view.seats)
    ]
    return "\n".join(
        [f"{view.rules.title}, deal {view.deal}", *columns(seats, "<<><"), *_state_of_play(view)]
    )


def _state_of_play(view: GameView) -> Iterator[str]:
    if view.starter:
        yield f"Starter: {view.starter}"
    if view.series:
        yield f"Count: {view.count}, from {' '.join(view.series)}"
    if view.hand:
        thrown = f" (threw {' '.join(view.thrown)})" if view.thrown else ""
        yield f"Seat {view.seat} holds {' '.join(view.hand)}{thrown}"
    if view.showing:
        yield f"{'Crib' if view.showing.crib else 'Hand'} to count: {' '.join(view.showing.cards)}"
    if view.result:
        yield f"{_seats([seat for seat, side in enumerate(view.sides) if side == view.result.winner])} won."
    else:
        yield f"{_seats(list(view.to_act))} to {view.phase}."


def _seats(seats: list[int]) -> str:
    return f"Seat {seats[0]}" if len(seats) == 1 else f"Seats {listed(seats)}"
