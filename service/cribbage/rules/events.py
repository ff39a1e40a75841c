"""One thing that happened at the table."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cribbage.rules.board import Board
from cribbage.rules.calls import in_words, play_call, show_call
from cribbage.rules.cards import Card, Cards
from cribbage.rules.combinations import Combination
from cribbage.rules.play import LIMIT, Play, play_combinations
from cribbage.rules.show import count_show

EventType = Literal[
    "cut_for_deal",
    "three_for_last",
    "deal",
    "throw",
    "starter",
    "play",
    "go",
    "last_card",
    "show",
    "crib",
    "muggins",
    "resign",
    "hand_over",
    "game_over",
]


class Claimed(NamedTuple):
    """What a person counted, and what was there."""

    points: int
    truth: int


class Event(NamedTuple):
    """Replaying a game needs only the points, so `combinations` and `call` are worked out when asked for."""

    type: EventType
    # The contract's names shadow two methods of tuple that an event has no use for.
    index: int | None  # type: ignore[assignment]
    deal: int | None
    seat: int
    side: int
    board: Board
    cards: Cards = ()
    points: int = 0
    play: Play | None = None
    starter: Card | None = None
    claim: Claimed | None = None

    @property
    def claimed(self) -> int | None:
        return self.claim.points if self.claim else None

    @property
    def missed(self) -> int | None:
        return self.claim.truth - self.claim.points if self.claim else None

    @property
    def worth(self) -> int:
        """What the cards scored, which is more than `points` if a person missed some."""
        return self.claim.truth if self.claim else self.points

    @property
    def count(self) -> int | None:  # type: ignore[override]
        return self.play.total if self.play else None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.board.scores

    @property
    def back_pegs(self) -> tuple[int, ...]:
        return self.board.back_pegs

    @property
    def ends_count(self) -> bool:
        return self.type == "last_card" or self.count == LIMIT

    @property
    def combinations(self) -> tuple[Combination, ...]:
        match self.type:
            case "three_for_last" | "muggins":
                return (Combination(self.type, (), self.points),)
            case "starter" if self.points:
                return (Combination("heels", self.cards, self.points),)
            case "play" if self.play:
                return play_combinations(self.play.series)
            case "last_card" if self.play:
                kind: Literal["go", "last_card"] = "go" if any(self.play.left) else "last_card"
                return (Combination(kind, self.play.series[-1:], self.points),)
            case "show" | "crib" if self.starter:
                return count_show(self.cards, self.starter, self.type == "crib").combinations
        return ()

    @property
    def call(self) -> str | None:
        if self.claim and self.missed:
            return f"{self._true_call()} Claimed {in_words(self.claim.points)}."
        return self._true_call()

    def _true_call(self) -> str | None:
        match self.type:
            case "three_for_last":
                return "Three for last."
            case "starter" if self.points:
                return "Two for his heels."
            case "play" if self.play:
                return play_call(self.play.total, self.combinations)
            case "go":
                return "Go."
            case "last_card":
                return "One for the go." if self.combinations[0].kind == "go" else "One for last card."
            case "show" | "crib":
                return show_call(self.combinations)
            case "muggins":
                return f"Muggins for {in_words(self.points)}."
            case "resign":
                return "I resign."
            case "game_over":
                return "Game."
        return None


def points_by_side(events: Iterable[Event], sides: int) -> list[int]:
    """What each side pegged, even past the target."""
    totals = [0] * sides
    for event in events:
        totals[event.side] += event.points
    return totals
