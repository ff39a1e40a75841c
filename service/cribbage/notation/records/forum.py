"""Deals as forums print them, among prose: which lines make each deal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cribbage.notation.records.drafts import with_its_play
from cribbage.notation.records.forum_labels import with_labels
from cribbage.notation.records.forum_lines import Item, items_in
from cribbage.notation.records.forum_seats import Seating
from cribbage.notation.records.lines import Line, skipped
from cribbage.notation.records.record import WrittenRecord, check_length
from cribbage.rules.cards import Card, Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.deals import WrittenDeal
from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import Rules


def read_forum(lines: Sequence[Line], rules: Rules, seat: int, stakes: Stakes) -> WrittenRecord:
    """Raises InvalidInput."""
    if rules.players != 2:
        detail = "With three or four players, give the record as deals, or as one of our transcripts."
        raise InvalidInput("invalid_field", detail, "/players")
    items = [item for line in lines for item in items_in(line, rules)]
    groups = _groups(items)
    if not groups:
        raise _no_hand(lines)
    check_length(groups, "/text")
    seating = Seating(groups, seat)
    deals: list[WrittenDeal] = []
    used: list[Line] = []
    for group in groups:
        deal = _deal(group, seating, deals[-1] if deals else None)
        if not deal.hands[seat]:
            detail = f"This deal has no hand for seat {seat}. To review the other, choose seat {1 - seat}."
            raise group[0].line.fault(detail)
        deal, plays = with_its_play(
            rules, deal, group[0].line, [each.line for each in group if each.kind == "play"]
        )
        deals.append(deal)
        used += [*plays, *(item.line for item in group if item.kind not in ("play", "heading"))]
    used += [item.line for item in items if item.kind == "scores"]
    return WrittenRecord(rules, stakes, seat, deals, skipped(lines, used))


def _no_hand(lines: Sequence[Line]) -> InvalidInput:
    detail = "Write a hand as the cards kept, then the throw in brackets, like 3-4-6-Q (9-K)."
    if unused := skipped(lines, ()):
        return InvalidInput("invalid_field", f"Line {unused[0].line}: This is no hand. {detail}", "/text")
    return InvalidInput("invalid_field", f"The text has no hand. {detail}", "/text")


def _sections(items: list[Item]) -> Iterator[list[Item]]:
    starts = [place for place, item in enumerate(items) if item.kind == "heading"]
    for start, end in zip([0, *starts], [*starts, len(items)], strict=True):
        yield items[start:end]


def _groups(items: list[Item]) -> list[list[Item]]:
    """The items of each deal. A bare word next to a hand is prose, unless it is one of just two names."""
    groups = [group for section in _sections(items) for group in _deals_in(with_labels(section))]
    people = {item.label.person for group in groups for item in group if item.label} - {None}
    surer = [item for item in items if not (item.label and item.label.is_bare)]
    return groups if len(people) == 2 or len(surer) == len(items) else _groups(surer)


def _deals_in(items: list[Item]) -> Iterator[list[Item]]:
    """A second hand for a seat begins a deal, with whatever stood before the first deal's first hand."""
    hands = [at for at, item in enumerate(items) if item.kind == "hand"]
    if not hands:
        return
    leading: Counter[str] = Counter(item.kind for item in items[: hands[0]] if item.kind != "heading")
    start, seen, last_hand = 0, set[str | None](), 0
    for at in hands:
        key = label.key if (label := items[at].label) else None
        if key in seen or len(seen) == 2:
            end, left = at, leading.copy()
            while end - 1 > last_hand and left[items[end - 1].kind]:
                end -= 1
                left[items[end].kind] -= 1
            yield items[start:end]
            start, seen = end, set()
        seen.add(key)
        last_hand = at
    yield items[start:]


def _deal(group: list[Item], seating: Seating, previous: WrittenDeal | None) -> WrittenDeal:
    heading = group[0].number if group[0].kind == "heading" else None
    number = heading if heading is not None else previous.number + 1 if previous else 1
    in_turn = (previous.dealer + number - previous.number) % 2 if previous else None
    dealer = seating.dealer(group, in_turn)
    hands: list[Cards] = [(), ()]
    thrown: list[Cards] = [(), ()]
    for item in group:
        if item.kind == "hand" and item.hand:
            seat = seating.holder(item, group, dealer)
            if hands[seat]:
                raise item.line.fault(
                    "It cannot be told whose hand this is. Label both hands in the same way."
                )
            hands[seat], thrown[seat] = item.hand.cards, item.hand.thrown
    crib = next((item.cards for item in group if item.kind == "crib"), ())
    return WrittenDeal(
        dealer, hands, thrown, crib, _starter(group), seating.scores(group, dealer), number=number
    )


def _starter(group: list[Item]) -> Card | None:
    starter = None
    for item in group:
        if cut := item.starter or (item.hand and item.hand.starter):
            if starter and cut != starter:
                raise item.line.fault(
                    f"This deal's cut has been given as {starter}. To begin another, write Deal 2."
                )
            starter = cut
    return starter
