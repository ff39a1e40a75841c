"""The play, as anyone at the table can see it: the cards laid, the gos said, and whose turn it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, Self

from cribbage.rules.cards import VALUES, Card, Cards
from cribbage.rules.combinations import SHORTEST_RUN, Combination, Kind
from cribbage.rules.errors import IllegalMove
from cribbage.rules.seating import at_seat, seats_after
from cribbage.rules.variants import Rules

LIMIT = 31


class Entry(NamedTuple):
    """One line in a log of the play: a card, or with no card a go. A log may leave the seat out."""

    seat: int | None
    card: Card | None

    @property
    def go(self) -> bool:
        return self.card is None


GO = Entry(None, None)


@dataclass(frozen=True)
class PlayEntry:
    """An `Entry` in an answer, which always has its seat."""

    seat: int | None
    card: Card | None
    go: bool


@dataclass(slots=True, unsafe_hash=True)
class Play:
    """`turn` is None between the end of a count and `next_count`, and once the play is over.

    `lowest_go` is the lowest count at which each seat has passed: it holds nothing that fitted there.

    Treat it as a value. It is not frozen only because one is made for every card, and freezing is slow.
    """

    rules: Rules
    turn: int | None
    left: tuple[int, ...]
    lowest_go: tuple[int, ...]
    last: int = 0
    entries: tuple[Entry, ...] = ()
    series: Cards = ()
    ranks: tuple[int, ...] = ()  # of the series
    total: int = 0
    passed: tuple[int, ...] = ()

    @classmethod
    def begin(cls, rules: Rules, dealer: int) -> Self:
        players = rules.players
        return cls(rules, rules.next_seat(dealer), (rules.kept,) * players, (LIMIT,) * players)

    @property
    def points(self) -> int:
        """What the latest card pegged."""
        return _points(self.ranks, self.total)

    @property
    def allows_a_go(self) -> bool:
        """Whether the count is so high that some card would not fit."""
        return self.total + VALUES[-1] > LIMIT

    def would_peg(self, card: Card) -> int:
        return _points((*self.ranks, card.rank), self.total + card.value)

    def fits(self, card: Card) -> bool:
        return self.total + card.value <= LIMIT

    def check_fits(self, card: Card, pointer: str = "") -> None:
        if not self.fits(card):
            detail = (
                f"{card} would take the count from {self.total} to {self.total + card.value}, past {LIMIT}."
            )
            raise IllegalMove("count_exceeds_31", detail, pointer)

    def playable(self, hand: Cards) -> Cards:
        room = LIMIT - self.total
        return tuple([card for card in hand if card.value <= room])

    def in_count(self, seat: int) -> bool:
        return self.left[seat] > 0 and seat not in self.passed

    def could_hold(self, seat: int, card: Card) -> bool:
        """Whether the seat's gos leave it possible."""
        return self.lowest_go[seat] + card.value > LIMIT

    def lay(self, card: Card) -> "Play":
        """The seat in turn lays a card that fits."""
        seat, total = self.turn, self.total + card.value
        assert seat is not None
        assert total <= LIMIT
        left, next_seat = _after_laying(seat, self.left, self.passed)
        turn = None if total == LIMIT else next_seat
        entries = (*self.entries, _entry(seat, card))
        series, ranks = (*self.series, card), (*self.ranks, card.rank)
        return Play(self.rules, turn, left, self.lowest_go, seat, entries, series, ranks, total, self.passed)

    def go(self) -> "Play":
        seat = self.turn
        assert seat is not None
        passed, entries = (*self.passed, seat), (*self.entries, _entry(seat, None))
        turn = _next_seat(seat, self.left, passed)
        lowest_go = at_seat(self.lowest_go, seat, min(self.lowest_go[seat], self.total))
        return Play(
            self.rules,
            turn,
            self.left,
            lowest_go,
            self.last,
            entries,
            self.series,
            self.ranks,
            self.total,
            passed,
        )

    def next_count(self) -> "Play":
        leader = None if self.rules.single_count else _next_seat(self.last, self.left, ())
        return Play(self.rules, leader, self.left, self.lowest_go, self.last, self.entries)

    def steps(self, dealer: int) -> Iterator[tuple["Play", Entry, "Play"]]:
        """Each entry so far, with the play before and after it."""
        before = Play.begin(self.rules, dealer)
        for entry in self.entries:
            after = before.after(entry.card)
            yield before, entry, after
            before = after

    def after(self, card: Card | None) -> "Play":
        """A card or, with None, a go; and then a new count if that ends this one."""
        play = self.lay(card) if card else self.go()
        return play.next_count() if play.turn is None else play

    def written_out(self) -> tuple[PlayEntry, ...]:
        return tuple([_written_out(entry) for entry in self.entries])

    def laid_by(self, seat: int) -> Cards:
        return tuple(entry.card for entry in self.entries if entry.card and entry.seat == seat)


_entry = cache(Entry)


@cache
def _written_out(entry: Entry) -> PlayEntry:
    return PlayEntry(entry.seat, entry.card, entry.go)


@lru_cache(maxsize=4096)
def _after_laying(
    seat: int, left: tuple[int, ...], passed: tuple[int, ...]
) -> tuple[tuple[int, ...], int | None]:
    """How many cards each seat has left, and who is next."""
    left = at_seat(left, seat, left[seat] - 1)
    return left, _next_seat(seat, left, passed)


@lru_cache(maxsize=4096)
def _next_seat(seat: int, left: tuple[int, ...], passed: tuple[int, ...]) -> int | None:
    for candidate in seats_after(seat, len(left)):
        if left[candidate] and candidate not in passed:
            return candidate
    return None


def pegs(ranks: Sequence[int], count: int) -> list[tuple[Kind, int, int]]:
    """What the last of these ranks makes: the kind, how many of the latest cards it takes, its points."""
    laid = len(ranks)
    made: list[tuple[Kind, int, int]] = [("fifteen", laid, 2)] if count == 15 else []
    alike = 1
    while alike < laid and ranks[-1 - alike] == ranks[-1]:
        alike += 1
    if alike > 1:
        made.append(("pair", alike, alike * (alike - 1)))
    elif laid >= SHORTEST_RUN and (length := _longest_run(ranks)) >= SHORTEST_RUN:
        made.append(("run", length, length))
    if count == LIMIT:
        made.append(("thirty_one", laid, 2))
    return made


def _longest_run(ranks: Sequence[int]) -> int:
    """The most of the latest ranks that are consecutive, in any order."""
    seen: list[int] = []
    lowest = highest = ranks[-1]
    longest = 0
    for rank in reversed(ranks):
        if rank < lowest:
            lowest = rank
        elif rank > highest:
            highest = rank
        span = highest - lowest + 1
        if rank in seen or span > len(ranks):
            break
        seen.append(rank)
        if span == len(seen):
            longest = span
    return longest


def pegged(ranks: Sequence[int], count: int) -> int:
    total = 0
    for _, _, points in pegs(ranks, count):
        total += points
    return total


# Counts of up to three cards, which are most, come to only 2,379.
_points = lru_cache(maxsize=8192)(pegged)


def play_combinations(series: Cards) -> tuple[Combination, ...]:
    made = pegs([card.rank for card in series], sum([card.value for card in series]))
    return tuple([Combination(kind, series[-length:], points) for kind, length, points in made])
