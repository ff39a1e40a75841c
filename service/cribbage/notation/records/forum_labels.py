"""Giving each hand in a forum post its nearest label."""

from collections.abc import Iterator
from itertools import pairwise

from cribbage.notation.records.forum_lines import Item


def with_labels(items: list[Item]) -> list[Item]:
    """A label that is not sure counts only if it is right next to a hand that has no other."""
    items = _with_spaced_hands(_without_second_thoughts(items))
    for sure in (True, False):
        for stretch in list(_stretches(items, sure)):
            for first, second in _pairs(items, stretch):
                hand, label = (first, second) if items[first].kind == "hand" else (second, first)
                labelled = items[hand]._replace(label=items[label].label)
                items[first], items[second] = labelled, Item("label", items[label].line)
    return [item for item in items if not _is_label(item, sure=False)]


def _is_label(item: Item, sure: bool) -> bool:
    return item.kind == "label" and item.label is not None and item.label.sure == sure


def _stretches(items: list[Item], sure: bool) -> Iterator[list[int]]:
    """The places of each run in which labels, and hands that need one, come by turns."""
    stretch: list[int] = []
    for at, item in enumerate(items):
        if item.kind != "hand" and not _is_label(item, sure):
            continue
        is_labelled = item.kind == "hand" and item.label is not None
        follows = stretch and items[stretch[-1]].kind != item.kind and (sure or at == stretch[-1] + 1)
        if is_labelled or not follows:
            yield stretch
            stretch = []
        if not is_labelled:
            stretch.append(at)
    yield stretch


def _pairs(items: list[Item], stretch: list[int]) -> Iterator[tuple[int, int]]:
    """If one is left over, the gaps say at which end. On a tie, a label stands above its hand."""
    if len(stretch) % 2:
        between = (items[earlier + 1 : later] for earlier, later in pairwise(stretch))
        gaps = [sum(not _is_label(item, sure=False) for item in each) for each in between]
        from_start, from_end = sum(gaps[::2]), sum(gaps[1::2])
        begins_with_label = items[stretch[0]].kind == "label"
        if from_end < from_start or (from_end == from_start and not begins_with_label):
            stretch = stretch[1:]
    return zip(stretch[::2], stretch[1::2], strict=False)


def _without_second_thoughts(items: list[Item]) -> list[Item]:
    """The same cards as dealt, thrown another way or quoted in a reply are not a new hand."""
    hands = [item for item in items if item.kind == "hand"]
    first_throws = {_ranks(item): item for item in reversed(hands) if item.hand and item.hand.thrown}
    return [
        item
        for item in items
        if item.kind != "hand" or not _repeats(item, first_throws.get(_ranks(item), item))
    ]


def _ranks(item: Item) -> tuple[int, ...]:
    return tuple(sorted(card.rank for card in (*item.hand.cards, *item.hand.thrown))) if item.hand else ()


def _repeats(item: Item, first: Item) -> bool:
    """`first` is the first hand with a throw that has the same ranks."""
    if first is item or item.hand is None or first.hand is None:
        return False
    if sorted(item.hand.thrown) == sorted(first.hand.thrown):
        return ">" in item.line.written and ">" not in first.line.written
    is_anothers = item.label and item.label.sure and first.label and item.label.key != first.label.key
    return not is_anothers


def _with_spaced_hands(items: list[Item]) -> list[Item]:
    """Four cards with spaces are a hand, and not a play, just below a label that has no other hand."""

    def needs_label(at: int) -> bool:
        return at < len(items) and items[at].kind == "hand" and not items[at].label

    spaced = items.copy()
    for at, (above, item) in enumerate(pairwise(items), 1):
        has_other = needs_label(at + 1) or (at == 2 and needs_label(0))
        if item.kind == "play" and item.hand and _is_label(above, sure=True) and not has_other:
            spaced[at] = item._replace(kind="hand")
    return spaced
