"""Who is who in a forum post. Seat 0 is `me`, or else the first deal's pone."""

from collections.abc import Iterator, Sequence

from cribbage.notation.records.forum_lines import ME, OPPONENT, YOU, Item, Label
from cribbage.notation.records.lines import Line
from cribbage.rules.wording import quote


def _labels(group: Sequence[Item]) -> Iterator[tuple[Item, Label]]:
    return ((item, item.label) for item in group if item.label)


class Seating:
    """`groups` are the items of each deal. Each method raises InvalidInput for what cannot be told."""

    def __init__(self, groups: Sequence[Sequence[Item]], reviewed: int) -> None:
        self._reviewed = reviewed
        people: dict[str, Line] = {}
        for item, label in _labels([item for group in groups for item in group]):
            if label.person and (label.sure or item.kind == "hand"):
                people.setdefault(label.person, item.line)
        if len(people) > 2:
            name, line = list(people.items())[2]
            raise line.fault(f"{quote(name)} would be a third player.")
        self._seats: dict[str, int] = {}
        if people:
            known, seat = self._first_known(people, groups[0])
            self._seats = {person: seat if person == known else 1 - seat for person in [known, *people]}
        self._pone_is_seat_0 = all(item.label for item in groups[0] if item.kind == "hand") and not (
            people.keys() & {ME, YOU, OPPONENT}
        )

    def _first_known(self, people: dict[str, Line], first: Sequence[Item]) -> tuple[str, int]:
        has_unlabelled = any(item.kind == "hand" and not item.label for item in first)
        for person in (ME, YOU):
            if person in people:
                return person, 0
        if has_unlabelled and len(people) == 1:
            return next(iter(people)), 1 - self._reviewed
        if OPPONENT in people:
            return OPPONENT, 1
        for _, label in _labels(first):
            if label.person in people and label.deals is not None:
                return label.person, int(label.deals)
        raise next(iter(people.values())).fault(
            "It cannot be told who dealt. Put a star after the dealer's name."
        )

    def dealer(self, group: Sequence[Item], in_turn: int | None) -> int:
        """`in_turn` is whose deal it would be, or None for the first."""
        said = [(item.line, item.number) for item in group if item.kind in ("scores", "dealer")][:2]
        for item, label in _labels(group):
            if label.person and label.deals is not None and (seat := self._seat_of(label.person)) is not None:
                said.append((item.line, seat if label.deals else 1 - seat))
        said = [(line, seat) for line, seat in said if seat is not None]
        has_roles = any(label.deals is not None and not label.person for _, label in _labels(group))
        if in_turn is None and self._pone_is_seat_0 and has_roles:
            said.insert(0, (group[0].line, 1))
        for line, seat in said:
            if seat != said[0][1]:
                detail = (
                    f"This and line {said[0][0].number} disagree on who dealt. Scores begin with seat 0's."
                )
                raise line.fault(f"{detail} Seat 0 is me, or else the first deal's pone.")
        dealer = said[0][1] if said else in_turn
        if dealer is None and has_roles and not self._seats:
            dealer = 1
        if dealer is None:
            hand = next(item for item in group if item.kind == "hand")
            raise hand.line.fault(
                "It cannot be told who dealt. Label this hand pone or dealer, or star a score."
            )
        return dealer

    def holder(self, hand: Item, group: Sequence[Item], dealer: int) -> int:
        if hand.label:
            return self._seat(hand.label, dealer)
        spare = [label for item, label in _labels(group) if item.kind == "label"]
        if spare and any(item.kind == "hand" and item.label for item in group):
            raise hand.line.fault("It cannot be told whose hand this is. Put its label next to it.")
        return self._reviewed

    def scores(self, group: Sequence[Item], dealer: int) -> tuple[int, ...] | None:
        by_seat = {
            self._seat(label, dealer): label.score for _, label in _labels(group) if label.score is not None
        }
        if len(by_seat) == 2:
            return by_seat[0], by_seat[1]
        return next((item.scores for item in group if item.kind == "scores"), None)

    def _seat_of(self, person: str) -> int | None:
        """A line such as `My crib` may name one who has no label."""
        usual = (
            {} if self._seats.keys() - {ME, YOU, OPPONENT} and ME not in self._seats else {ME: 0, OPPONENT: 1}
        )
        return (usual | self._seats).get(person)

    def _seat(self, label: Label, dealer: int) -> int:
        if label.person:
            return self._seats[label.person]
        return dealer if label.deals else 1 - dealer
