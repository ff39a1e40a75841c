"""A game in a few lines a deal, as cribbage forums write one. It has only what its viewer saw.

`records/transcripts.py` reads it back, so the two change together, and it must still read the older forms.
"""

from collections.abc import Iterator, Sequence

from cribbage.notation.plays import write_line
from cribbage.notation.records.lines import tidy
from cribbage.rules.errors import InvalidInput
from cribbage.rules.events import Event
from cribbage.rules.game.view import DealSeen, GameView
from cribbage.rules.outcome import EVEN_STAKES, skunked
from cribbage.rules.wording import counted, listed

LONGEST_NAME = 32

_BY = ("", " by a skunk", " by a double skunk")
_NOT_NAMES = ("i", "the crib", "a spectator")
KEY = (
    "Key: scores are in the players' order, and a star marks the dealer's. Cards in brackets were thrown. "
    "(15-2) is the count, then the points."
)

Names = Sequence[str]


def transcript(view: GameView, deals: Sequence[DealSeen], names: Names = ()) -> str:
    """Raises InvalidInput for names that would not read back."""
    names = _checked(names, view.players) if names else _usual_names(view)
    paragraphs = [
        _heading(view, names),
        *("\n".join(filter(None, _lines(view, deal, names))) for deal in deals),
        f"{_ending(view, names)}\n{KEY}",
    ]
    return "\n\n".join(paragraphs) + "\n"


def _usual_names(view: GameView) -> Names:
    if view.players == 2 and view.seat is not None:
        return ["me" if seat == view.seat else "opponent" for seat in range(2)]
    return [f"seat {seat}" for seat in range(view.players)]


def _checked(names: Sequence[object], players: int) -> Names:
    if len(names) != players:
        detail = f"names must have one name for each of the {players} players, not {len(names)}."
        raise InvalidInput("invalid_field", detail, "/names")
    checked: list[str] = []
    for seat, given in enumerate(names):
        name = " ".join(given.split()) if isinstance(given, str) else ""
        if not 0 < len(name) <= LONGEST_NAME:
            cause = f"must be text of 1 to {LONGEST_NAME} characters"
        elif not name.isprintable() or set(name) & set("();:*") or tidy(f"{name} x") != f"{name} x":
            cause = "may not have round brackets, a colon, a semicolon, a long dash or Markdown"
        elif name.lower() in (*_NOT_NAMES, *map(str.lower, checked)):
            cause = "would be taken for something else in the transcript"
        else:
            checked.append(name)
            continue
        raise InvalidInput("invalid_field", f"names[{seat}] {cause}.", f"/names/{seat}")
    return checked


def _does(name: str, verb: str) -> str:
    """`opponent deals`, or `I deal`."""
    if name.lower() == "me":
        return f"I {verb}"
    return f"{name} {'has' if verb == 'have' else f'{verb}s'}"


def _heading(view: GameView, names: Names) -> str:
    seats = listed(f"{name} ({kind})" for name, kind in zip(names, view.seats, strict=True))
    stakes = view.stakes
    at_stakes = f", at stakes of {listed([stakes.win, stakes.skunk, stakes.double_skunk])}"
    viewer = "a spectator" if view.seat is None else names[view.seat]
    return (
        f"{view.rules.title}, for {seats}{'' if stakes == EVEN_STAKES else at_stakes}.\n"
        f"As {'I' if viewer.lower() == 'me' else viewer} saw it."
    )


def _lines(view: GameView, deal: DealSeen, names: Names) -> Iterator[str]:
    dealt = next(event for event in deal.events if event.type == "deal")
    scores = _scores(dealt.board.scores, starred=dealt.side)
    yield f"Deal {deal.deal}: {scores}, {_does(names[deal.dealer], 'deal')}"
    yield _hand_and_starter(view.seat, deal)
    yield write_line(deal.events)
    yield _sentence([_show(event, names) for event in deal.events if event.type in ("show", "crib")])
    notes = (_note(event, names, deal.events[:place]) for place, event in enumerate(deal.events))
    yield _sentence(list(filter(None, notes)))


def _hand_and_starter(seat: int | None, deal: DealSeen) -> str:
    words: list[str] = [] if seat is None else [*deal.hands[seat]]
    if seat is not None and deal.thrown[seat]:
        words.append(f"({' '.join(deal.thrown[seat])})")
    if deal.starter:
        words.append(f"cut {deal.starter}")
    return " ".join(words)


def _show(event: Event, names: Names) -> str:
    whose = "the crib" if event.type == "crib" else names[event.seat]
    return f"{_does(whose, 'have')} {' '.join(event.cards)} for {event.worth}"


def _note(event: Event, names: Names, earlier: Sequence[Event]) -> str | None:
    who = names[event.seat]
    if event.missed:
        what = {"show": "the hand", "crib": "the crib"}.get(event.type) or event.cards[0]
        return f"{_does(who, 'claim')} {event.claimed} for {what}"
    match event.type:
        case "three_for_last":
            return f"{_does(who, 'have')} three for last"
        case "starter" if event.points:
            return f"{_does(who, 'have')} two for his heels"
        case "muggins":
            return f"{_does(who, 'take')} {event.points} by muggins"
        case "hand_over":
            return f"a computer takes over from {who} {_when(event.seat, earlier)}"
        case "resign":
            return _does(who, "resign")
    return None


def _when(seat: int, earlier: Sequence[Event]) -> str:
    if laid := [event.cards[0] for event in earlier if event.type == "play"]:
        return f"after {laid[-1]}"
    has_thrown = any(event.type == "throw" and event.seat == seat for event in earlier)
    return "after the throw" if has_thrown else "before the throw"


def _ending(view: GameView, names: Names) -> str:
    scores, result = _scores(view.scores), view.result
    if result is None:
        return f"So far: {scores}."
    winners = [name for name, side in zip(names, view.sides, strict=True) if side == result.winner]
    wins = _does(winners[0], "win") if len(winners) == 1 else f"{listed(winners)} win"
    prize = counted(result.game_points[result.winner], "game point")
    by = _BY[skunked(result.winner, result.skunks)]
    return f"Final: {scores}. {_sentence([f'{wins}{by}, for {prize}'])}"


def _scores(scores: Sequence[int], starred: int | None = None) -> str:
    return "-".join(f"{score}{'*' * (side == starred)}" for side, score in enumerate(scores))


def _sentence(clauses: Sequence[str]) -> str:
    text = "; ".join(clauses)
    # Some letters of other alphabets change in ways that would not read back as the same name.
    return text and f"{text[0].upper() if text[0].isascii() else text[0]}{text[1:]}."
