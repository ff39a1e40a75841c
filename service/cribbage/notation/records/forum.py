"""Deals as forums print them, among prose: which lines make each deal, and whose each hand is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cribbage.notation.records.drafts import with_its_play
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
    groups = [group for section in _sections(items) for group in _deals_in(_with_labels(section))]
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


def _with_labels(items: list[Item]) -> list[Item]:
    """Each hand gets its nearest label. A label that is not sure counts only if a hand needs it."""
    items = _with_spaced_hands(_without_second_thoughts(items))
    for sure in (True, False):
        places = [at for at, item in enumerate(items) if item.kind == "hand" or _is_label(item, sure)]
        _pair_up(items, places, adjacent_only=not sure)
    return [item for item in items if not _is_label(item, sure=False)]


def _is_label(item: Item, sure: bool) -> bool:
    return item.kind == "label" and item.label is not None and item.label.sure == sure


def _pair_up(items: list[Item], places: list[int], adjacent_only: bool) -> None:
    """Along a stretch of hands and labels by turns, each hand takes the label on the same side of it."""
    stretches: list[list[int]] = []
    for at in places:
        if items[at].kind == "hand" and items[at].label:
            stretches.append([])
            continue
        last = stretches[-1][-1] if stretches and stretches[-1] else None
        if last is not None and items[last].kind != items[at].kind and not (adjacent_only and at - last > 1):
            stretches[-1].append(at)
        else:
            stretches.append([at])
    for stretch in stretches:
        if len(stretch) % 2 and len(stretch) > 1:
            between = (items[earlier:later] for earlier, later in pairwise(stretch))
            gaps = [sum(not _is_label(item, sure=False) for item in each[1:]) for each in between]
            label_first = items[stretch[0]].kind == "label"
            # One is left over. The gaps say at which end, and on a tie a label stands above its hand.
            from_start = (sum(gaps[::2]), not label_first) < (sum(gaps[1::2]), label_first)
            stretch = stretch[:-1] if from_start else stretch[1:]
        for pair in zip(stretch[::2], stretch[1::2], strict=False):
            hand, label = pair if items[pair[0]].kind == "hand" else pair[::-1]
            first = min(pair)
            merged = items[hand]._replace(label=items[label].label)
            items[first], items[max(pair)] = merged, Item("label", items[label].line)


def _without_second_thoughts(items: list[Item]) -> list[Item]:
    """The same cards as dealt, thrown another way or quoted in a reply are not a new hand."""

    def ranks(item: Item) -> tuple[int, ...]:
        return tuple(sorted(card.rank for card in (*item.hand.cards, *item.hand.thrown))) if item.hand else ()

    hands = [item for item in items if item.kind == "hand"]
    first_throws = {ranks(item): item for item in reversed(hands) if item.hand and item.hand.thrown}

    def is_repeat(item: Item) -> bool:
        first = first_throws.get(ranks(item), item)
        if first is item or item.hand is None or first.hand is None:
            return False
        if item.hand.thrown and sorted(item.hand.thrown) == sorted(first.hand.thrown):
            return ">" in item.line.written and ">" not in first.line.written  # a reply that quotes it
        return not (item.label and item.label.sure and first.label and item.label.key != first.label.key)

    return [item for item in items if item.kind != "hand" or not is_repeat(item)]


def _with_spaced_hands(items: list[Item]) -> list[Item]:
    """Four cards with spaces are a hand, and not a play, just below a label that has no other hand."""
    items = items.copy()
    for at, item in enumerate(items[1:], 1):
        beyond = items[at + 1 : at + 2] + items[max(at - 2, 0) : at - 1][: at == 2]
        has_other = any(each.kind == "hand" and not each.label for each in beyond)
        if item.kind == "play" and item.hand and _is_label(items[at - 1], sure=True) and not has_other:
            items[at] = item._replace(kind="hand")
    return items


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
