"""One seat's review, of a game here or of one that was written down."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from cribbage.games.choices import are_all_known, choices_in
from cribbage.games.decisions import Decision, Decisions, PointsLost, costliest_in_words, judge
from cribbage.games.seen import record_of
from cribbage.games.skill import Skill, skill_of
from cribbage.games.understood import DealUnderstood, understood
from cribbage.notation.records.record import WrittenRecord
from cribbage.rules.game.history import History
from cribbage.rules.logs.deals import FollowedDeal, WrittenDeal, follow_alone
from cribbage.strategy.advice import LevelUsed
from cribbage.strategy.expert.tables import has_tables


@dataclass(frozen=True)
class Review:
    """One seat's choices against the best, with each deal as that seat knows it."""

    seat: Annotated[int, "The seat that was reviewed."]
    level: LevelUsed
    variant: Annotated[str, "Such as `six_card`."]
    players: int
    target: int
    deals: Annotated[list[DealUnderstood], "In order."]
    decisions: Decisions
    points_lost: PointsLost
    skill: Skill

    def __repr__(self) -> str:
        return costliest_in_words(self.decisions)


def review(history: History, seat: int, level: str, deal: int | None = None) -> Review:
    record = record_of(history, seat)
    followed = [
        (each, follow_alone(record.rules, each)) for each in record.deals if deal in (None, each.number)
    ]
    game = history.game
    if followed and followed[-1][0].number == game.number and game.counts_own(seat) and not game.outcome:
        # The live deal's counts would tell the seat what to claim.
        written, live = followed.pop()
        followed.append((written, live._replace(showings=())))
    return review_deals(record, followed, level)


def review_deals(
    record: WrittenRecord, followed: Sequence[tuple[WrittenDeal, FollowedDeal]], level: str
) -> Review:
    rules = record.rules
    can_be_rated = level == "expert" and has_tables(rules)
    decisions: list[Decision] = []
    rated_deals = []
    for written, deal in followed:
        judged = [judge(choice, level) for choice in choices_in(record, written, deal)]
        decisions += judged
        if can_be_rated and are_all_known(record, written, deal):
            rated_deals.append(judged)
    skill = skill_of(decisions, rated_deals)
    return Review(
        seat=record.seat,
        level=level,
        variant=rules.variant,
        players=rules.players,
        target=rules.target,
        deals=[understood(*each) for each in followed],
        decisions=decisions,
        points_lost=skill.points_lost,
        skill=skill,
    )
