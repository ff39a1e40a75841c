"""A log of the play, as it was written."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage.rules.errors import InvalidInput
from cribbage.rules.events import Event
from cribbage.rules.play import Entry
from cribbage.rules.wording import described

LONGEST_LOG = 64


class CardScore(NamedTuple):
    """The count that a card made, and its points with any for the go or last card."""

    total: int
    points: int


class Mark(NamedTuple):
    """What the table made of the card at `entry`."""

    entry: int
    written: str
    total: int
    points: int | None

    def agrees_with(self, truth: CardScore) -> bool:
        return self.total == truth.total and self.points in (None, truth.points)


class Miscount(NamedTuple):
    """A mark that is wrong, with the true count and points."""

    index: int  # type: ignore[assignment]
    written: str
    count: int  # type: ignore[assignment]
    points: int

    def __str__(self) -> str:
        return f"Miscounted: {self.written} should be ({self.count}-{self.points})."


class Log(NamedTuple):
    """`count_ends` has the index of each entry that is said to begin a new count."""

    entries: tuple[Entry, ...] = ()
    marks: tuple[Mark, ...] = ()
    count_ends: frozenset[int] = frozenset()
    leaves_gos_out: bool = False
    is_text: bool = False  # people who type a line write only some gos, or repeat them

    @property
    def has_gos(self) -> bool:
        return any(entry.go for entry in self.entries)

    def check_seats(self, players: int) -> None:
        for index, (seat, _) in enumerate(self.entries):
            if seat is not None and not (type(seat) is int and 0 <= seat < players):
                detail = f"plays[{index}].seat must be from 0 to {players - 1}, not {described(seat)}."
                raise InvalidInput("invalid_field", detail, f"/plays/{index}/seat")

    def miscounts(self, events: Sequence[Event]) -> tuple[Miscount, ...]:
        """The marks that these events do not bear out. A card that was never reached is not judged."""
        if not self.marks:
            return ()
        scores = card_scores(events)
        return tuple(
            Miscount(mark.entry, mark.written, *scores[mark.entry])
            for mark in self.marks
            if mark.entry in scores and not mark.agrees_with(scores[mark.entry])
        )


def card_scores(events: Sequence[Event]) -> dict[int | None, CardScore]:
    """By the index of each card's event."""
    scores = {}
    for event in events:
        if event.type == "play":
            laid = event.index
            scores[laid] = CardScore(event.count or 0, event.worth)
        elif event.type == "last_card":
            scores[laid] = CardScore(scores[laid].total, scores[laid].points + event.points)
    return scores
