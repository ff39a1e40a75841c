"""The play, as anyone at the table can see it: the cards laid, the gos said, and whose turn it is."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple, Self

from cribbage.rules.cards import Card, Cards
from cribbage.rules.combinations import SHORTEST_RUN, Combination, Kind
from cribbage.rules.errors import IllegalMove
from cribbage.rules.seating import at_seat, seats_after
from cribbage.rules.variants import Rules

LIMIT = 31

_rank = attrgetter("rank")


class Entry(NamedTuple):
    """One line in a log of the play: a card, or with no card a go. A log may leave the seat out."""

    seat: int | None
    card: Card | None

    @property
    def go(self) -> bool:
        return self.card is None


class Play(NamedTuple):
    """`turn` is None between the end of a count and `next_count`, and once the play is over.

    `lowest_go` is the lowest count at which each seat has passed: it holds nothing that fitted there.
    """

    rules: Rules
    turn: int | None
    left: tuple[int, ...]
    lowest_go: tuple[int, ...]
    series: Cards = ()
    total: int = 0
    passed: tuple[int, ...] = ()
    last: int = 0
    entries: tuple[Entry, ...] = ()

    @classmethod
    def begin(cls, rules: Rules, dealer: int) -> Self:
        players = rules.players
        return cls(rules, rules.next_seat(dealer), left=(rules.kept,) * players, lowest_go=(LIMIT,) * players)

    @property
    def points(self) -> int:
        """What the latest card pegged."""
        return _points(tuple(map(_rank, self.series)), self.total)

    def would_peg(self, card: Card) -> int:
        return _points((*map(_rank, self.series), card.rank), self.total + card.value)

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
        left = at_seat(self.left, seat, self.left[seat] - 1)
        turn = None if total == LIMIT else _next_seat(seat, left, self.passed)
        series, entries = (*self.series, card), (*self.entries, _entry(seat, card))
        return Play(self.rules, turn, left, self.lowest_go, series, total, self.passed, seat, entries)

    def go(self) -> "Play":
        seat = self.turn
        assert seat is not None
        passed, entries = (*self.passed, seat), (*self.entries, _entry(seat, None))
        turn = _next_seat(seat, self.left, passed)
        lowest_go = at_seat(self.lowest_go, seat, min(self.lowest_go[seat], self.total))
        return Play(
            self.rules, turn, self.left, lowest_go, self.series, self.total, passed, self.last, entries
        )

    def next_count(self) -> "Play":
        leader = None if self.rules.single_count else _next_seat(self.last, self.left, ())
        return Play(self.rules, leader, self.left, self.lowest_go, last=self.last, entries=self.entries)

    def steps(self, dealer: int) -> Iterator[tuple["Play", Entry, "Play"]]:
        """Each entry so far, with the play before and after it."""
        before = Play.begin(self.rules, dealer)
        for entry in self.entries:
            after = before.lay(entry.card) if entry.card else before.go()
            after = after.next_count() if after.turn is None else after
            yield before, entry, after
            before = after

    def laid_by(self, seat: int) -> Cards:
        return tuple(entry.card for entry in self.entries if entry.card and entry.seat == seat)


_entry = cache(Entry)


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
    else:
        for length in range(laid, SHORTEST_RUN - 1, -1):
            tail = ranks[-length:]
            if max(tail) - min(tail) == length - 1 and len(set(tail)) == length:
                made.append(("run", length, length))
                break
    if count == LIMIT:
        made.append(("thirty_one", laid, 2))
    return made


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
