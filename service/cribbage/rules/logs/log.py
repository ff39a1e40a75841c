"""A log of the play, as it was written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from cribbage.rules.errors import InvalidInput
from cribbage.rules.events import Event
from cribbage.rules.play import LIMIT, Entry
from cribbage.rules.wording import described

LONGEST_LOG = 64


class CardScore(NamedTuple):
    """The count that a card made, its own points, and `points` with any for the go or last card.

    `may_take_go` is also true of a card that won the game before that point could be pegged.
    """

    total: int
    own: int
    points: int
    may_take_go: bool = False


class Mark(NamedTuple):
    """What the table made of the card at `entry`. One that stands `apart` from it may be for the go alone."""

    entry: int
    written: str
    total: int | None
    points: int | None
    apart: bool = False

    def has_the_go(self, own: int) -> bool:
        return self.points == own + 1 or (self.apart and self.points == 1)

    def agrees_with(self, truth: CardScore) -> bool:
        with_the_go = truth.may_take_go and self.has_the_go(truth.own)
        return self.total in (None, truth.total) and (self.points in (None, truth.own) or with_the_go)


@dataclass(frozen=True)
class Miscount:
    """A mark that the cards do not bear out."""

    index: Annotated[int, "The place of its card in `plays`, counting only cards and gos."]
    written: Annotated[str, "The mark as it was written, such as `(24-2)`."]
    count: Annotated[int, "The true count."]
    points: Annotated[int, "The true points, with any for the go or last card."]

    def __str__(self) -> str:
        return f"Miscounted: {self.written} should be ({self.count}-{self.points})."


class Log(NamedTuple):
    """`count_ends` has the index of each entry that is said to begin a new count."""

    entries: tuple[Entry, ...] = ()
    marks: tuple[Mark, ...] = ()
    count_ends: frozenset[int] = frozenset()
    leaves_gos_out: bool = False
    is_text: bool = False  # people who type a line write only some gos, or repeat them
    asks: bool = False  # it ended in a question mark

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
            Miscount(mark.entry, mark.written, truth.total, truth.points)
            for mark in self.marks
            if (truth := scores.get(mark.entry)) and not mark.agrees_with(truth)
        )

    def misfit(self, events: Sequence[Event]) -> tuple[int, int]:
        """How many marks are wrong, and then how many differ from all that their card pegged."""
        scores = card_scores(events) if self.marks else {}
        reached = [(mark, scores[mark.entry]) for mark in self.marks if mark.entry in scores]
        wrong = sum(not mark.agrees_with(truth) for mark, truth in reached)
        return wrong, sum(mark.points not in (None, truth.points) for mark, truth in reached)


def card_scores(events: Sequence[Event]) -> dict[int | None, CardScore]:
    """By the index of each card's event."""
    scores = {}
    for event in events:
        if event.type == "play" and event.play:
            laid, play = event.index, event.play
            won = event.board.needs(event.side) == 0
            could_end_count = play.total < LIMIT and (play.turn is None or play.allows_a_go)
            scores[laid] = CardScore(play.total, event.worth, event.worth, won and could_end_count)
        elif event.type == "last_card":
            scores[laid] = scores[laid]._replace(points=scores[laid].own + event.points, may_take_go=True)
    return scores
