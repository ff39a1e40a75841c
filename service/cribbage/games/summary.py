"""Where a game's points came from, and how much of one seat's share was luck or skill."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from cribbage.games.luck import Luck, luck_of
from cribbage.games.review import review
from cribbage.games.skill import Skill
from cribbage.rules.cards import Card, Cards
from cribbage.rules.events import Event, points_by_side
from cribbage.rules.game.history import History
from cribbage.rules.game.snapshot import Snapshot
from cribbage.rules.game.view import DealSeen, deals_seen
from cribbage.strategy.advice import LevelUsed
from cribbage.strategy.rounding import rounded

_SOURCES = {
    "play": "pegging",
    "last_card": "pegging",
    "show": "hands",
    "crib": "cribs",
    "starter": "heels",
    "muggins": "muggins",
}


@dataclass(frozen=True)
class SideSummary:
    """Where a side's points came from. They add up to what it pegged, with any `past_target`."""

    pegging: Annotated[int, "In the play, with gos and last cards."] = 0
    hands: int = 0
    cribs: int = 0
    heels: int = 0
    muggins: Annotated[int, "Taken from others' miscounts."] = 0
    other: Annotated[int, "Three for last."] = 0


@dataclass(frozen=True)
class DealSummary:
    """One deal, with the cards that the viewer has seen; once the game is open, with all of them."""

    deal: Annotated[int, "The deal, from 1."]
    dealer: Annotated[int, "The dealer's seat."]
    starter: Annotated[Card | None, "Null if it has not been turned."]
    points: Annotated[list[int], "What each side pegged in this deal, even past the target."]
    scores: Annotated[tuple[int, ...], "The board after it, or so far, by side."]
    hands: Annotated[list[Cards], "By seat: the cards kept, or before the throw, dealt."]
    thrown: Annotated[list[Cards], "By seat: the cards thrown."]
    crib: Annotated[Cards, "The cards of the crib."]


@dataclass(frozen=True)
class Summary:
    """A game in figures."""

    level: LevelUsed
    sides: Annotated[list[SideSummary], "By side."]
    past_target: Annotated[list[int], "By side: the points past the target, which are not in the score."]
    deals: Annotated[list[DealSummary], "In order."]
    skill: Skill
    luck: Luck


def summarise(history: History, seat: int, level: str, deal: int | None, every_card: bool) -> Summary:
    rules = history.game.rules
    deals = [seen for seen in deals_seen(history, seat, every_card) if deal in (None, seen.deal)]
    events = [event for seen in deals for event in seen.events]
    reviewed = review(history, seat, level, deal)
    return Summary(
        level=reviewed.level,
        sides=[_sources(events, side) for side in range(rules.sides)],
        past_target=[_past_target(events, side) for side in range(rules.sides)],
        deals=list(map(_deal, deals)),
        skill=reviewed.skill,
        luck=_luck(history.game, deals, seat),
    )


def _deal(seen: DealSeen) -> DealSummary:
    scores = seen.events[-1].board.scores
    points = points_by_side(seen.events, len(scores))
    return DealSummary(
        seen.deal, seen.dealer, seen.starter, points, scores, seen.hands, seen.thrown, seen.crib
    )


def _sources(events: Sequence[Event], side: int) -> SideSummary:
    points: Counter[str] = Counter()
    for event in events:
        if event.side == side:
            points[_SOURCES.get(event.type, "other")] += event.points
    return SideSummary(**points)


def _past_target(events: Sequence[Event], side: int) -> int:
    """The points that had no hole to go in."""
    pegs = [event for event in events if event.side == side and event.points]
    return sum(event.points - (event.board.scores[side] - event.board.back_pegs[side]) for event in pegs)


def _luck(game: Snapshot, deals: Sequence[DealSeen], seat: int) -> Luck:
    # The live deal's luck would hint at a count that the seat has yet to claim.
    held_back = game.number if game.counts_own(seat) and not game.outcome else None
    each = [
        luck_of(game.rules, seen.hands[seat], seen.thrown[seat], seen.starter)
        for seen in deals
        if seen.deal != held_back
    ]
    return Luck(deal=rounded(sum(luck.deal for luck in each)), cut=rounded(sum(luck.cut for luck in each)))
