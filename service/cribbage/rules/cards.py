"""The fifty-two cards, and the checks that any group of them must pass."""

import re
from collections.abc import Iterable, Sequence, Sized
from operator import attrgetter
from typing import NoReturn, Self

from cribbage.rules.errors import InvalidInput
from cribbage.rules.wording import counted, described

RANK_LETTERS = "A23456789TJQK"
SUITS = "CDHS"
RANKS = range(13)
JACK = RANK_LETTERS.index("J")
VALUES = tuple(min(rank + 1, 10) for rank in RANKS)
PLACES_A_RANK = len(SUITS) + 1  # in `Card.place`: the four suits, then no suit


class Card(str):
    """A card is its own name, such as `5H`. Outside a game its suit may be unknown, as in `5`.

    `rank` runs from 0 (ace) to 12 (king), and `value` is what it adds to a count. `order` is its index
    in the deck, and `place` sorts in the same way, with room for cards that have no suit.
    """

    __slots__ = ("order", "place", "rank", "suit", "value")
    order: int
    place: int
    rank: int
    suit: str
    value: int

    def __new__(cls, name: str) -> Self:
        if not isinstance(name, str) or not re.fullmatch(f"[{RANK_LETTERS}][{SUITS}]?", name):
            raise InvalidInput(
                "invalid_card", f"{described(name)} is not a card's own name, such as 5H or TD."
            )
        card = super().__new__(cls, name)
        rank, suit = RANK_LETTERS.index(name[0]), name[1:]
        facts = {
            "rank": rank,
            "suit": suit,
            "value": VALUES[rank],
            "order": len(SUITS) * rank + SUITS.index(suit),
            "place": PLACES_A_RANK * rank + (SUITS.index(suit) if suit else len(SUITS)),
        }
        for fact, value in facts.items():
            object.__setattr__(card, fact, value)
        return card

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank + suit) for rank in RANK_LETTERS for suit in SUITS)
SUITLESS: Cards = tuple(Card(rank) for rank in RANK_LETTERS)

_place = attrgetter("place")
_SUITED = frozenset(DECK)


def in_order(cards: Iterable[Card]) -> Cards:
    """By rank, aces low, then clubs, diamonds, hearts, spades and no suit."""
    return tuple(sorted(cards, key=_place))


def without(cards: Cards, gone: Sequence[Card]) -> Cards:
    """One card goes for each that is named, since cards without suits can repeat."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def are_different_cards(cards: Cards) -> bool:
    """A quick way to pass most cards. Those with a fault, or without a suit, need `OneDeck`."""
    return len(_SUITED.intersection(cards)) == len(cards)


def check_size(cards: Sized, size: int, place: str, pointer: str) -> None:
    if len(cards) != size:
        detail = f"{place[0].upper()}{place[1:]} must have {counted(size, 'card')}, not {len(cards)}."
        raise InvalidInput("wrong_card_count", detail, pointer)


def check_one_each(hands: Sized, players: int) -> None:
    if len(hands) != players:
        detail = f"hands must have one hand for each of the {players} players, not {len(hands)}."
        raise InvalidInput("invalid_field", detail, "/hands")


class OneDeck:
    """Takes note of where each card lies, and raises InvalidInput when one deck could not supply them."""

    def __init__(self) -> None:
        self._places: dict[Card, str] = {}
        self._of_rank = [0] * len(RANKS)

    def take(self, card: Card, place: str, pointer: str) -> None:
        if earlier := self._places.get(card):
            where = f"in {place} twice" if earlier == place else f"both in {earlier} and {place}"
            raise InvalidInput("duplicate_card", f"{card} is {where}.", pointer)
        if self._of_rank[card.rank] == len(SUITS):
            raise InvalidInput("duplicate_card", f"{card} in {place} is a fifth card of its rank.", pointer)
        self._of_rank[card.rank] += 1
        if card.suit:
            self._places[card] = place

    def take_all(self, cards: Sequence[Card], place: str, pointer: str, size: int | None = None) -> None:
        if size is not None:
            check_size(cards, size, place, pointer)
        for index, card in enumerate(cards):
            self.take(card, place, f"{pointer}/{index}")

    def take_hands(self, hands: Sequence[Cards], players: int, size: int) -> None:
        check_one_each(hands, players)
        for seat, hand in enumerate(hands):
            self.take_all(hand, f"seat {seat}'s hand", f"/hands/{seat}", size)
