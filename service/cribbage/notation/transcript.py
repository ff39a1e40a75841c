"""A game in a few lines a deal, as cribbage forums write one. It has only what its viewer saw."""

from collections.abc import Iterator, Sequence

from cribbage.notation.plays import write_line
from cribbage.rules.events import Event
from cribbage.rules.game.view import DealSeen, View
from cribbage.rules.wording import counted, listed

_WINS = ("wins", "wins by a skunk", "wins by a double skunk")


def transcript(view: View, deals: Sequence[DealSeen]) -> str:
    paragraphs = [
        _heading(view),
        *("\n".join(filter(None, _lines(view, deal))) for deal in deals),
        _ending(view),
    ]
    return "\n\n".join(paragraphs) + "\n"


def _heading(view: View) -> str:
    seats = listed(f"seat {seat} ({name})" for seat, name in enumerate(view.seats))
    viewer = "a spectator" if view.seat is None else f"seat {view.seat}"
    return f"{view.rules.title}, for {seats}.\nAs {viewer} saw it. A star marks the dealer's score."


def _lines(view: View, deal: DealSeen) -> Iterator[str]:
    dealt = next(event for event in deal.events if event.type == "deal")
    yield f"Deal {deal.deal}: {_scores(dealt.scores, starred=dealt.side)}, seat {deal.dealer} deals"
    yield _hand_and_starter(view.seat, deal)
    yield write_line(deal.events)
    yield _sentence([_show(event) for event in deal.events if event.type in ("show", "crib")])
    yield _sentence([note for event in deal.events if (note := _note(event))])


def _hand_and_starter(seat: int | None, deal: DealSeen) -> str:
    words: list[str] = [] if seat is None else [*deal.hands[seat]]
    if seat is not None and deal.thrown[seat]:
        words.append(f"({' '.join(deal.thrown[seat])})")
    if deal.starter:
        words.append(f"cut {deal.starter}")
    return " ".join(words)


def _show(event: Event) -> str:
    whose = "the crib" if event.type == "crib" else f"seat {event.seat}"
    return f"{whose} has {' '.join(event.cards)} for {event.worth}"


def _note(event: Event) -> str | None:
    who = f"seat {event.seat}"
    if event.missed:
        what = {"show": "the hand", "crib": "the crib"}.get(event.type) or event.cards[0]
        return f"{who} claims {event.claimed} for {what}"
    match event.type:
        case "three_for_last":
            return f"{who} has three for last"
        case "starter" if event.points:
            return f"{who} has two for his heels"
        case "muggins":
            return f"{who} takes {event.points} by muggins"
        case "hand_over":
            return f"a computer takes {who}"
        case "resign":
            return f"{who} resigns"
    return None


def _ending(view: View) -> str:
    scores, result = _scores(view.board.scores), view.result
    if result is None:
        return f"So far: {scores}."
    seats = [seat for seat, side in enumerate(view.sides) if side == result.winner]
    winner = f"Seat {seats[0]}" if len(seats) == 1 else f"The side of seats {listed(seats)}"
    prize = counted(result.game_points[result.winner], "game point")
    return f"Final: {scores}. {winner} {_WINS[result.skunked]}, for {prize}."


def _scores(scores: Sequence[int], starred: int | None = None) -> str:
    return "-".join(f"{score}{'*' * (side == starred)}" for side, score in enumerate(scores))


def _sentence(clauses: Sequence[str]) -> str:
    text = "; ".join(clauses)
    return text and f"{text[0].upper()}{text[1:]}."
