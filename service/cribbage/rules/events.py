"""One thing that happened at the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from cribbage.rules.board import Board
from cribbage.rules.calls import in_words, play_call, show_call
from cribbage.rules.cards import Card, Cards
from cribbage.rules.combinations import Combination
from cribbage.rules.play import LIMIT, Play, play_combinations
from cribbage.rules.show import show_combinations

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


@dataclass(frozen=True)
class GameEvent:
    """One thing that happened, with enough to animate it."""

    index: Annotated[
        int | None,
        "In a game, its number from 0, the same for every viewer. "
        "In a sequence, its entry's place in `plays`, or null if no entry wrote it.",
    ]
    type: EventType
    deal: Annotated[int | None, "The deal, from 1. Null in a sequence."]
    seat: Annotated[int, "Who acted or scored. For `deal` and `starter`, the dealer."]
    side: Annotated[int, "That seat's side."]
    cards: Annotated[Cards, "The cards concerned, as far as the viewer may see them."]
    starter: Annotated[Card | None, "The starter, for `starter`, `show` and `crib`."]
    count: Annotated[int | None, "The count, for `play`, `go` and `last_card`."]
    ends_count: Annotated[bool, "True when the table should now be cleared."]
    points: Annotated[int, "What was pegged, in full even if it passes the target."]
    claimed: Annotated[int | None, "What a person claimed. Null where the service counted."]
    missed: Annotated[int | None, "The true count less `claimed`, so negative for an overclaim."]
    combinations: Annotated[tuple[Combination, ...], "What the cards truly score."]
    scores: Annotated[tuple[int, ...], "The front pegs afterwards, by side. They never pass the target."]
    back_pegs: Annotated[tuple[int, ...], "The back pegs afterwards, by side."]
    call: Annotated[str | None, "What a player would say aloud."]


class Claimed(NamedTuple):
    """What a person counted, and what was there."""

    points: int
    truth: int


class Event(NamedTuple):
    """What a replay notes, which is quick. `in_full` works out the rest, for the few that are asked for."""

    type: EventType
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

    def in_full(self) -> GameEvent:
        combinations, count = self.combinations, self.play.total if self.play else None
        call = self._call(combinations)
        if self.claim and self.missed:
            call = f"{call} Claimed {in_words(self.claim.points)}."
        return GameEvent(
            index=self.index,
            type=self.type,
            deal=self.deal,
            seat=self.seat,
            side=self.side,
            cards=self.cards,
            starter=self.starter,
            count=count,
            ends_count=self.type == "last_card" or count == LIMIT,
            points=self.points,
            claimed=self.claimed,
            missed=self.missed,
            combinations=combinations,
            scores=self.board.scores,
            back_pegs=self.board.back_pegs,
            call=call,
        )

    @property
    def combinations(self) -> tuple[Combination, ...]:
        match self.type:
            case "three_for_last" | "muggins":
                return (Combination(self.type, (), self.points),)
            case "starter" if self.points:
                return (Combination("heels", self.cards, self.points),)
            case "play" if self.play:
                return play_combinations(self.play.series) if self.worth else ()
            case "last_card" if self.play:
                kind: Literal["go", "last_card"] = "go" if any(self.play.left) else "last_card"
                return (Combination(kind, self.play.series[-1:], self.points),)
            case "show" | "crib" if self.starter:
                return show_combinations(self.cards, self.starter, self.type == "crib")
        return ()

    def _call(self, combinations: tuple[Combination, ...]) -> str | None:
        match self.type:
            case "three_for_last":
                return "Three for last."
            case "starter" if self.points:
                return "Two for his heels."
            case "play" if self.play:
                return play_call(self.play.total, combinations)
            case "go":
                return "Go."
            case "last_card":
                return "One for the go." if combinations[0].kind == "go" else "One for last card."
            case "show" | "crib":
                return show_call(combinations)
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
