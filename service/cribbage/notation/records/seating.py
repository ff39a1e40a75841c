"""Who is who in notes. Of the few ways to seat two players, exactly one must fit.

Seat 0 is `me`, or else the first deal's pone.
"""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from cribbage.notation.records.labels import ME, OPPONENT, PRONOUNS, YOU, Who
from cribbage.notation.records.lines import Line
from cribbage.notation.records.sorting import NotedDeal
from cribbage.notation.records.statements import Statement, of_kind
from cribbage.notation.records.whole_hands import if_a_new_deal, is_the_writers
from cribbage.rules.errors import InvalidInput
from cribbage.rules.wording import listed, quote


class Seating(NamedTuple):
    """`seats` is by name. `writer` is the seat of a hand with no label, if the first deal settles that."""

    seats: Mapping[str, int]
    writer: int | None
    first_dealer: int

    def seat(self, who: Who | None, dealer: int) -> int:
        if who is None:
            return self.writer or 0
        if who.name:
            return self.seats[who.name]
        return dealer if who.deals else 1 - dealer

    def names(self, dealer: int) -> list[str]:
        """By seat, as a sentence would have them."""
        names = ["the dealer" if seat == dealer else "the pone" for seat in range(2)]
        if ME in self.seats or YOU in self.seats:
            names = ["you", "your opponent"]
        for name in self.seats.keys() - set(PRONOUNS):
            names[self.seats[name]] = name.title()
        return names

    def fits(self, deal: NotedDeal, dealer: int) -> bool:
        holders = [self.seat(hand.who, dealer) for hand in deal.hands]
        scorers = [seat for seat, _ in self.own_scores(deal, dealer)]
        roles = [who for _, who in _mentions(deal) if who.deals is not None]
        return (
            len(set(holders)) == len(holders)
            and len(set(scorers)) == len(scorers)
            and all(who.deals == (self.seat(who, dealer) == dealer) for who in roles)
            and all(self.by_seat(pair, deal, dealer) for pair in of_kind(deal.statements, "pair"))
        )

    def own_scores(self, deal: NotedDeal, dealer: int) -> set[tuple[int, int]]:
        """Each seat and score that is written beside a player."""
        return {(self.seat(who, dealer), who.score) for _, who in _mentions(deal) if who.score is not None}

    def by_seat(self, pair: Statement, deal: NotedDeal, dealer: int) -> list[int] | None:
        """Seat 0's score is first, unless a label's shows otherwise, or a star does among mere roles."""
        own = self.own_scores(deal, dealer)
        has_only_roles = not self.seats and self.writer is None
        for order in [pair.players, pair.players[::-1]] if own or has_only_roles else [pair.players]:
            scores = [who.score or 0 for who in order]
            if own <= set(enumerate(scores)) and not order[1 - dealer].deals:
                return scores
        return None


def seating_of(deals: Sequence[NotedDeal], reviewed: int) -> Seating:
    """Raises InvalidInput, with a line that would settle the doubt."""
    _check_pronouns(deals)
    ways = [way for way in _ways_to_sit(deals, reviewed) if way.fits(deals[0], way.first_dealer)]
    for deal in deals:
        ways = [way for way in ways if way.fits(deal, 0) or way.fits(deal, 1)]
        if not ways:
            raise _disagreement(deal)
    if len(ways) > 1:
        raise _doubt(deals[0], ways)
    return ways[0]


def _mentions(deal: NotedDeal) -> list[tuple[Line, Who]]:
    return [(each.line, who) for each in deal.statements if each.kind != "pair" for who in each.players]


def _labels(deals: Sequence[NotedDeal]) -> list[str]:
    return [hand.who.name for deal in deals for hand in deal.hands if hand.who and hand.who.name]


def _check_pronouns(deals: Sequence[NotedDeal]) -> None:
    """Beside `Ann:` alone, `Her crib` could be Ann's or the other player's, and so could `My crib`."""
    labels = _labels(deals)
    if not labels or any(is_the_writers(hand) for deal in deals for hand in deal.hands):
        return
    for deal in deals:
        for each in of_kind(deal.statements, "dealer", "count", "play"):
            if each.who and each.who.name in PRONOUNS and each.who.name not in labels:
                advice = (
                    f"Label your own hand Me:, or use the name on a hand, as in {labels[0].title()} deals."
                )
                raise each.line.fault(f"It cannot be told who is meant. {advice}")


def _ways_to_sit(deals: Sequence[NotedDeal], reviewed: int) -> list[Seating]:
    named = {who.name: line for deal in deals for line, who in _mentions(deal) if who.name}
    people = [name for name in named if name not in PRONOUNS]
    usual = {ME: 0, YOU: 1 if ME in named else 0, OPPONENT: 1}
    seats = {name: seat for name, seat in usual.items() if name in named}
    free = {0, 1} - {seats[name] for name in _labels(deals) if name in (ME, YOU)}
    if len(people) > len(free):
        third = people[len(free)]
        advice = "Give each of the two players one name, and use it throughout."
        raise named[third].fault(f"{quote(third.title())} would be a third player. {advice}")
    has_unlabelled_hand = any(hand.who is None for hand in deals[0].hands)
    writer = 0 if seats else reviewed if has_unlabelled_hand else None
    return [
        Seating(seats | dict(zip(people, order, strict=True)), writer, dealer)
        for order in permutations(free, len(people))
        for dealer in ((1,) if writer is None else (0, 1))
    ]


def _doubt(deal: NotedDeal, ways: Sequence[Seating]) -> InvalidInput:
    first, seats = deal.hands[0], ways[0].seats
    people = [name.title() for name in seats if name not in PRONOUNS]
    if ways[0].writer is not None and any(way.seats != seats for way in ways):
        advice = "Label your own hand Me, call yourself Me throughout, and give the other player one name."
        return first.line.fault(
            f"It cannot be told whose hand this is, or which player {people[0]} is. {advice}"
        )
    if len(people) == 2:
        advice = f"Add a line that says so: {people[0]} deals, or {people[1]} deals."
    elif first.who and first.who.name and not any(map(is_the_writers, deal.hands)):
        advice = f"Put the role in the label: {first.who.title} (dealer): or {first.who.title} (pone):."
    else:
        advice = "Add a line that says so: My crib, or Their crib."
    return first.line.fault(f"It cannot be told who dealt. {advice}")


def _disagreement(deal: NotedDeal) -> InvalidInput:
    telling = [each for each in deal.statements if any(who != Who(who.name) for who in each.players)]
    lines = sorted({each.line for each in telling or deal.hands})
    where = f" (lines {listed(line.number for line in lines)})" if len(lines) > 1 else ""
    advice = f"Correct it, or write each score beside its player's name. {if_a_new_deal(deal.number)}"
    return lines[-1].fault(f"Who dealt, or whose hand or score is whose, does not agree{where}. {advice}")
