"""The play as people write it: `K Q 5 go 3 9`, or as on a forum, `8 J 6 5 A A (31-4) 2 K (12-1)`."""

import re
from collections.abc import Sequence

from cribbage.notation.spelling import read_card
from cribbage.notation.text import DASHES, cards_in, unwrapped, with_suits_shared
from cribbage.rules.cards import Card
from cribbage.rules.errors import InvalidInput
from cribbage.rules.events import Event
from cribbage.rules.logs.log import LONGEST_LOG, Log, Mark, card_scores
from cribbage.rules.play import GO, Entry
from cribbage.rules.wording import quote

LONGEST_LINE = 2048

# The lookbehind keeps KingOfHearts whole.
_NOT_CARDS = re.compile(r"(\([^()]*\)?|\[[^][]*]?|\||(?:(?<!kin)go|pass)[.!]?)", re.IGNORECASE)
_GO = re.compile(r"[(\[]?(?:go|pass)[.!]?[)\]]?", re.IGNORECASE)
_MARK = re.compile(
    rf"[(\[]\s*(?P<count>[0-9]{{1,2}})\s*"
    rf"(?:(?:[{DASHES}]|for)\s*(?P<points>[0-9]{{1,2}})\s*|(?:[{DASHES},]\s*)?go\s*)?[)\]]",
    re.IGNORECASE,
)
_BARE_COUNT = re.compile(rf"(?:(?<=[\s,;{DASHES}])(?:1[1-9]|2[0-9]|3[01])|[23]0)\b(?![^\x00-\x7f])")


def read_card_or_go(text: str) -> Card | Entry:
    """A card, or `GO`. Raises InvalidInput."""
    return GO if text.strip().lower() in ("go", "pass") else read_card(text)


def read_entry(seat: int | None = None, card: Card | Entry | None = None, go: bool = False) -> Entry:
    """Raises InvalidInput unless the parts make one card or one go."""
    if isinstance(card, Entry):
        return Entry(seat, None)
    if go == (card is not None):
        raise InvalidInput("invalid_field", f"Give a card or go: true{', but not both' if go else ''}.")
    return Entry(seat, card)


def read_line(text: str) -> Log:
    """Raises InvalidInput."""
    entries: list[Entry] = []
    marks: list[Mark] = []
    count_ends, lists, has_gos = set(), [], False
    for piece in _NOT_CARDS.split(unwrapped(text, LONGEST_LINE)):
        if piece == "|":
            count_ends.add(len(entries))
        elif _GO.fullmatch(piece):
            entries.append(GO)
            has_gos = True
        elif piece.startswith(("(", "[")):
            marks.append(_read_mark(piece, entries, marks))
            if "go" in piece.lower():
                entries.append(GO)
        else:
            _refuse_other_marks(piece)
            lists.append(cards_in(piece))
            entries += [Entry(None, card) for card, _ in lists[-1]]
        if len(entries) > LONGEST_LOG:
            raise InvalidInput("invalid_field", f"The text must have at most {LONGEST_LOG} cards and gos.")
    cards = iter(with_suits_shared(lists))
    entries = [Entry(None, next(cards)) if entry.card else entry for entry in entries]
    return Log(tuple(entries), tuple(marks), frozenset(count_ends), leaves_gos_out=not has_gos, is_text=True)


def read_question(text: str) -> Log:
    """A play that may end in a question mark, to ask what to lay. Raises InvalidInput."""
    text = unwrapped(text, LONGEST_LINE)
    return read_line(text.removesuffix("?"))._replace(asks=text.endswith("?"))


def write_line(events: Sequence[Event]) -> str:
    """One deal's play, with every go, and a mark on each card that scores."""
    scores = card_scores(events)
    words = []
    for event in events:
        if event.type == "go":
            words.append("go")
        elif event.type == "play":
            card, score = event.cards[0], scores[event.index]
            words.append(f"{card} ({score.total}-{score.points})" if score.points else card)
    return " ".join(words)


def _read_mark(written: str, entries: list[Entry], earlier: list[Mark]) -> Mark:
    mark = _MARK.fullmatch(written)
    if not mark:
        detail = f"{quote(written)} is not a mark: write (count) or (count-points), like (15-2)."
        raise InvalidInput("invalid_field", detail)
    cards = [index for index, entry in enumerate(entries) if entry.card]
    if not cards:
        raise InvalidInput("invalid_field", f"The mark {quote(written)} must follow a card.")
    count, points = int(mark["count"]), int(mark["points"]) if mark["points"] else None
    apart = entries[-1].go or any(other.entry == cards[-1] for other in earlier)
    if apart and (count, points) == (1, None):  # `go (1)` is its point, since no go comes at a count of 1
        return Mark(cards[-1], written, None, 1, apart)
    return Mark(cards[-1], written, count, points, apart)


def _refuse_other_marks(piece: str) -> None:
    if "/" in piece:
        raise InvalidInput("invalid_card", '"/" is not a card. To end a count, write |.')
    # In `K Q 5 25` the last word is more likely the count than a two and a five.
    if count := _BARE_COUNT.search(piece):
        detail = f"{quote(count[0])} is no rank. Put a count in brackets, or a space between two cards."
        raise InvalidInput("invalid_card", detail)
