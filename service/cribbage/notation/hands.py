"""A hand as people write it: in one text, and perhaps with the starter among its cards."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cribbage.notation.spelling import known_cards, not_a_card
from cribbage.notation.text import CLOSING, OPENING, Listed, cards_in, unwrapped, with_suits_shared
from cribbage.rules.assumptions import Assumption
from cribbage.rules.cards import Card, Cards, OneDeck, are_different_cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.show_assumptions import show_assumptions
from cribbage.rules.variants import Rules
from cribbage.rules.wording import quote

LONGEST_HAND = 256
MOST_CARDS = 16  # in one text: twice as many as any hand with its starter

_OPENING, _CLOSING = re.escape(OPENING), re.escape(CLOSING)
_DIVIDER = re.compile(rf"[{_OPENING}]([^{_OPENING}{_CLOSING}]*)[{_CLOSING}]|([|+/])")
STARTER_WORDS = r"(?:cut|starter|turn(?:ed)?[\s-]?up)(?:\s+card)?|up[\s-]?card"
_STARTER_WORD = re.compile(rf"\b(?:{STARTER_WORDS})\b(?P<points_on>\s*[:=]|\s+(?:is|was)\b)?", re.IGNORECASE)
_HAND_WORD, _WITH = re.compile(r"\bhand\b\s*[:=]?", re.IGNORECASE), re.compile(r"\bwith\b", re.IGNORECASE)
_ENDS_OPEN, _BEGINS_OPEN = re.compile(r"(?:[,;]|\band)\s*$", re.IGNORECASE), re.compile(r"\s*[,;]")


class WrittenHand(NamedTuple):
    """`apart` is the place of the one card, if any, that a word, brackets or a divider marks as the starter.

    `bracketed` has the places of the last cards in brackets, which may be a throw. `lists` is what was read.
    """

    cards: Cards
    apart: int | None = None
    bracketed: range = range(0)
    lists: tuple[Listed, ...] = ()

    def beside(self, other: Card) -> Cards:
        """The cards, where a suit that was named for several may not repeat this one."""
        return with_suits_shared(self.lists, (other,)) if self.lists else self.cards


class _Group(NamedTuple):
    """Cards with no divider among them. `word` is the starter's word, if that comes just before them."""

    text: str
    cards: Listed
    first: int
    in_brackets: bool
    word: re.Match[str] | None

    @property
    def last(self) -> int:
        return self.first + len(self.cards) - 1


class WrittenShow(NamedTuple):
    """The arguments of `count_show`."""

    hand: Cards
    starter: Card
    crib: bool
    assumptions: tuple[Assumption, ...] = ()


def read_cards(text: str, *, need_suit: bool = False) -> Cards:
    """A list of cards that has no starter in it. Raises InvalidInput."""
    cards = _without_starter(read_hand(text))
    for card in cards:
        if need_suit and not card.suit:
            raise not_a_card(card)
    return cards


def read_hand(text: str) -> WrittenHand:
    """Raises InvalidInput."""
    if len(text) <= LONGEST_HAND and (cards := known_cards(text.split())):
        return WrittenHand(cards)  # the commonest form, which needs none of what follows
    text = _WITH.sub("and", _HAND_WORD.sub(" ", unwrapped(text, LONGEST_HAND)))
    groups = list(_groups(text))
    in_brackets = [group for group in groups if group.in_brackets and group.cards]
    bracketed = range(0)
    if in_brackets:
        bracketed = range(in_brackets[-1].first, in_brackets[-1].first + len(in_brackets[-1].cards))
    apart = _named_as_starter(groups)
    lists = tuple(each for group in groups for each in _parted_at(apart, group))
    cards = with_suits_shared(lists)
    if apart is None and len(cards) > 1:
        apart = _only_lone_card(in_brackets, _only_lone_card(groups))
    elif _only_lone_card(in_brackets, apart) != apart:
        raise InvalidInput("invalid_field", "One card is named as the starter, and another is in brackets.")
    return WrittenHand(cards, apart, bracketed, lists)


def _groups(text: str) -> Iterator[_Group]:
    first, parts = 0, _DIVIDER.split(text)
    for number, part in enumerate(parts):
        if number % 3 == 2 or not part:  # split gives text, then what was in brackets, then any divider
            continue
        after_plus = number % 3 == 0 and number > 0 and parts[number - 1] == "+"
        words = [None, *_STARTER_WORD.finditer(part)]
        for word, piece in zip(words, _STARTER_WORD.split(part)[::2], strict=True):
            cards = cards_in(piece, in_a_sentence=bool(word) or after_plus)
            yield _Group(piece, cards, first, number % 3 == 1, word)
            first += len(cards)
            if first > MOST_CARDS:
                raise InvalidInput("wrong_card_count", "The text has more cards than any hand.")


def _parted_at(starter: int | None, group: _Group) -> list[Listed]:
    """A starter is in no list, so that `cut 5, 2 4 6 J of hearts` does not make it a heart."""
    if starter is None or not 0 <= (place := starter - group.first) < len(group.cards):
        return [group.cards]
    return [group.cards[:place], group.cards[place : place + 1], group.cards[place + 1 :]]


def _only_lone_card(groups: Iterable[_Group], otherwise: int | None = None) -> int | None:
    places = [group.first for group in groups if len(group.cards) == 1]
    return places[0] if len(places) == 1 else otherwise


def _named_as_starter(groups: list[_Group]) -> int | None:
    """The card next to the word `cut` or `starter`, which may stand on either side of it."""
    named = [place for place, group in enumerate(groups) if group.word]
    if not named:
        return None
    if len(named) > 1:
        raise InvalidInput("invalid_field", "The starter is named more than once.")
    (place,) = named
    left, right = groups[place - 1], groups[place]
    assert right.word is not None
    before = next((group for group in reversed(groups[:place]) if group.cards), None)
    after = next((group for group in groups[place:] if group.cards), None)
    if before is None or after is None:
        return _on_the_only_side(before, after, right.word)
    touches_before = before is left and not _ENDS_OPEN.search(left.text)
    touches_after = after is right and not _BEGINS_OPEN.match(right.text)
    if touches_before == touches_after:
        return _on_the_likelier_side(before, after, right.word)
    # In `2H 4H 6H 8H cut (KS)` the card that stands alone says more than the spacing.
    stands_alone = after is not right and len(after.cards) == 1
    return after.first if touches_after or stands_alone else before.last


def _on_the_only_side(before: _Group | None, after: _Group | None, word: re.Match[str]) -> int:
    if after:
        return after.first
    if before:
        return before.last
    raise _unclear(word)


def _on_the_likelier_side(before: _Group, after: _Group, word: re.Match[str]) -> int:
    """The side that has just one card, or else the one that a colon or `is` points to."""
    if len(after.cards) == 1:
        return after.first
    if len(before.cards) == 1:
        return before.first
    if word["points_on"]:
        return after.first
    raise _unclear(word)


def _unclear(word: re.Match[str]) -> InvalidInput:
    detail = f"It is not clear which card {quote(word[0])} means. Put it last, as in 4 5 5 6 cut 7."
    return InvalidInput("invalid_field", detail)


def read_kept(rules: Rules, hand: WrittenHand, pointer: str) -> tuple[Cards, Cards]:
    """The cards kept, and any thrown, as in `6-7-9-J (3-Q)`. Raises InvalidInput."""
    cards, places = hand.cards, hand.bracketed
    if len(cards) == rules.dealt and len(places) == rules.thrown:
        return cards[: places.start] + cards[places.stop :], cards[places.start : places.stop]
    try:
        return _without_starter(hand), ()
    except InvalidInput as fault:
        raise fault.under(pointer) from None


def _without_starter(hand: WrittenHand) -> Cards:
    if hand.apart is not None:
        card = hand.cards[hand.apart]
        detail = f"{card} is set apart, which marks a starter, but these cards must not include one."
        raise InvalidInput("invalid_field", detail)
    return hand.cards


def read_show(rules: Rules, hand: WrittenHand, starter: Card | None, crib: bool) -> WrittenShow:
    """Raises InvalidInput unless the cards are a hand and its starter."""
    size = rules.show_size(crib)
    if starter is None:
        return _with_starter_inside(hand, size, crib)
    cards, apart = hand.beside(starter), hand.apart
    if apart is not None:
        detail = f"hand sets {cards[apart]} apart as the starter, but starter is given too."
        raise InvalidInput("invalid_field", detail, "/starter")
    if len(cards) == size and are_different_cards((*cards, starter)):
        return WrittenShow(cards, starter, crib)
    deck = OneDeck()
    deck.take_all(cards, "the hand", "/hand", size)
    deck.take(starter, "the starter", "/starter")
    return WrittenShow(cards, starter, crib, show_assumptions(cards, starter, crib))


def _with_starter_inside(hand: WrittenHand, size: int, crib: bool) -> WrittenShow:
    cards, apart = hand.cards, hand.apart
    if len(cards) == size and apart is None:
        detail = "starter is required, unless hand includes it as one card more."
        raise InvalidInput("invalid_field", detail, "/starter")
    OneDeck().take_all(cards, "the hand with its starter", "/hand", size + 1)
    place = size if apart is None else apart
    kept, starter = cards[:place] + cards[place + 1 :], cards[place]
    return WrittenShow(kept, starter, crib, show_assumptions(kept, starter, crib, guessed=apart is None))
