"""A written deal as it was understood: its cards, its points and what was miscounted."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from cribbage.rules.cards import Card, Cards, in_order
from cribbage.rules.logs.deals import FollowedDeal, WrittenDeal
from cribbage.rules.logs.log import Miscount
from cribbage.rules.logs.referee import Violation
from cribbage.rules.play import PlayEntry
from cribbage.rules.show import show_total
from cribbage.rules.show_assumptions import possible_totals

_NOTHING = 19  # by custom, since no hand can score it


@dataclass(frozen=True)
class Misclaim:
    """A count that the text says a person made, and that no suits could make right."""

    seat: int
    type: Annotated[str, "What was counted: `play`, `show` or `crib`."]
    cards: Annotated[Cards, "The card laid, or the cards shown."]
    claimed: int
    points: Annotated[int, "The true count."]

    def __str__(self) -> str:
        cards = " ".join(self.cards)
        return f"Miscounted: {self.claimed} was claimed for {cards}, which made {self.points}."


@dataclass(frozen=True)
class ShowCounted:
    """What a hand or the crib is worth."""

    seat: int
    crib: bool
    total: Annotated[int, "Without any points that hang on suits that were not given."]


@dataclass(frozen=True)
class DealUnderstood:
    """One deal, as it was understood."""

    number: Annotated[int, "Its number in the text, or else its place, from 1."]
    dealer: Annotated[int, "The dealer's seat."]
    scores: Annotated[tuple[int, ...], "The board before it, by side. Empty if that is not known."]
    hands: Annotated[list[Cards], "By seat: the cards kept, if they were given or all laid."]
    thrown: Annotated[list[Cards], "By seat: the cards thrown, if they were given."]
    starter: Annotated[Card | None, "Null if it is not known."]
    plays: Annotated[tuple[PlayEntry, ...], "The legal part of the play, with every seat and go written."]
    totals: Annotated[tuple[int, ...], "By side: all that can be counted from what is known."]
    shows: Annotated[list[ShowCounted], "Each hand or crib whose cards and starter are known, in order."]
    complete: Annotated[bool, "True if nothing is missing from `totals`, as far as the crib or a win."]
    violation: Annotated[Violation | None, "It ends this deal, and not the review."]
    miscounts: Annotated[tuple[Miscount, ...], "The wrong marks in its play."]
    misclaims: Annotated[list[Misclaim], "The wrong counts that people claimed."]

    def faults(self) -> Iterator[str]:
        if self.violation:
            yield f"Not legal: {self.violation.detail}"
        yield from map(str, (*self.miscounts, *self.misclaims))


def understood(deal: WrittenDeal, followed: FollowedDeal) -> DealUnderstood:
    keeper = followed.keeper
    return DealUnderstood(
        number=deal.number,
        dealer=deal.dealer,
        scores=tuple(deal.scores or ()),
        hands=list(map(in_order, followed.hands)),
        thrown=list(map(in_order, deal.thrown)),
        starter=deal.starter,
        plays=followed.play.written_out() if followed.play else (),
        totals=keeper.totals(),
        shows=[
            ShowCounted(each.seat, each.crib, show_total(each.cards, deal.starter, each.crib))
            for each in followed.showings
            if deal.starter
        ],
        complete=followed.is_whole,
        violation=followed.violation,
        miscounts=deal.plays.miscounts(keeper.events) if deal.plays else (),
        misclaims=list(_misclaims(deal, followed)),
    )


def _misclaims(deal: WrittenDeal, followed: FollowedDeal) -> Iterator[Misclaim]:
    for event in followed.keeper.events:
        if event.claim:
            yield Misclaim(event.seat, event.type, event.cards, *event.claim)
    known = sum(followed.hands, deal.known_crib)
    for each in followed.showings:
        if deal.starter and (claimed := deal.claims.get((each.seat, each.crib))) is not None:
            totals = possible_totals(each.cards, deal.starter, each.crib, known)
            if claimed not in totals and not (claimed == _NOTHING and 0 in totals):
                yield Misclaim(each.seat, "crib" if each.crib else "show", each.cards, claimed, min(totals))
