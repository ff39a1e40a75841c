"""Where a game's points came from, and how much of one seat's share was luck or skill."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cribbage.games.luck import Luck, luck_of
from cribbage.games.review import Review, review
from cribbage.rules.events import Event
from cribbage.rules.game.game import Game
from cribbage.rules.game.record import Record
from cribbage.rules.game.view import DealSeen, deals_seen
from cribbage.strategy.advice import rounded

_SOURCES = {
    "play": "pegging",
    "last_card": "pegging",
    "show": "hands",
    "crib": "cribs",
    "starter": "heels",
    "muggins": "muggins",
}


class Sources(NamedTuple):
    pegging: int = 0
    hands: int = 0
    cribs: int = 0
    heels: int = 0
    muggins: int = 0
    other: int = 0


class Skill(NamedTuple):
    decisions: int
    best: int
    points_lost: float
    win_probability_lost: float | None


class Summary(NamedTuple):
    level: str
    sides: list[Sources]
    past_target: list[int]
    deals: list[DealSeen]
    skill: Skill
    luck: Luck


def summarise(record: Record, seat: int, level: str, deal: int | None, every_card: bool) -> Summary:
    rules = record.game.rules
    deals = [seen for seen in deals_seen(record, seat, every_card) if deal in (None, seen.deal)]
    events = [event for seen in deals for event in seen.events]
    reviewed = review(record, seat, level, deal)
    return Summary(
        level=reviewed.level,
        sides=[_sources(events, side) for side in range(rules.sides)],
        past_target=[_past_target(events, side) for side in range(rules.sides)],
        deals=deals,
        skill=_skill(reviewed),
        luck=_luck(record.game, deals, seat),
    )


def _sources(events: Sequence[Event], side: int) -> Sources:
    points: Counter[str] = Counter()
    for event in events:
        if event.side == side:
            points[_SOURCES.get(event.type, "other")] += event.points
    return Sources(**points)


def _past_target(events: Sequence[Event], side: int) -> int:
    """The points that had no hole to go in."""
    pegs = [event for event in events if event.side == side and event.points]
    return sum(event.points - (event.scores[side] - event.back_pegs[side]) for event in pegs)


def _skill(reviewed: Review) -> Skill:
    decisions = [decision for decision in reviewed.decisions if not decision.between_equals]
    chances_lost = [lost for decision in decisions if (lost := decision.win_probability_lost) is not None]
    return Skill(
        decisions=len(decisions),
        best=sum(decision.verdict == "best" for decision in decisions),
        points_lost=reviewed.points_lost,
        win_probability_lost=rounded(sum(chances_lost)) if chances_lost else None,
    )


def _luck(game: Game, deals: Sequence[DealSeen], seat: int) -> Luck:
    # The live deal's luck would hint at a count that the seat has yet to claim.
    held_back = game.number if game.counts_own(seat) and not game.outcome else None
    each = [
        luck_of(game.rules, seen.hands[seat], seen.thrown[seat], seen.starter)
        for seen in deals
        if seen.deal != held_back
    ]
    return Luck(deal=rounded(sum(luck.deal for luck in each)), cut=rounded(sum(luck.cut for luck in each)))
