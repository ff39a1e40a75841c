"""A hand as people write it: in one text, and perhaps with the starter among its cards."""

import re
from typing import NamedTuple

from cribbage.notation.spelling import not_a_card
from cribbage.notation.text import CLOSING, OPENING, cards_in, unwrapped
from cribbage.rules.assumptions import Assumption
from cribbage.rules.cards import Card, Cards, OneDeck, are_different_cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.show import Show, count_show
from cribbage.rules.show_assumptions import show_assumptions
from cribbage.rules.variants import Rules

LONGEST_HAND = 256

_OPENING, _CLOSING = re.escape(OPENING), re.escape(CLOSING)
_DIVIDER = re.compile(
    rf"[{_OPENING}]([^{_OPENING}{_CLOSING}]*)[{_CLOSING}]|[|+/]|\b(?:cut|starter)\b:?", re.IGNORECASE
)


class WrittenHand(NamedTuple):
    """`apart` is the place of the one card, if any, that brackets or a divider set apart from the rest."""

    cards: Cards
    apart: int | None = None


class WrittenShow(NamedTuple):
    hand: Cards
    starter: Card
    crib: bool
    assumptions: tuple[Assumption, ...] = ()

    def count_up(self) -> Show:
        return count_show(self.hand, self.starter, self.crib, self.assumptions)


def read_cards(text: str, *, need_suit: bool = False) -> Cards:
    """A list of cards that has no starter in it. Raises InvalidInput."""
    cards, apart = read_hand(text)
    if apart is not None:
        detail = f"{cards[apart]} is set apart, which marks a starter, but these cards must not include one."
        raise InvalidInput("invalid_field", detail)
    for card in cards:
        if need_suit and not card.suit:
            raise not_a_card(card)
    return cards


def read_hand(text: str) -> WrittenHand:
    """Raises InvalidInput."""
    cards: Cards = ()
    alone, bracketed = [], []
    for number, piece in enumerate(_DIVIDER.split(unwrapped(text, LONGEST_HAND))):
        group = cards_in(piece or "")
        if len(group) == 1:
            alone.append(len(cards))
            if number % 2:  # split puts what was in brackets at the odd places
                bracketed.append(len(cards))
        cards += group
    for places in (bracketed, alone):
        if len(places) == 1 and len(cards) > 1:
            return WrittenHand(cards, places[0])
    return WrittenHand(cards)


def read_show(rules: Rules, hand: WrittenHand, starter: Card | None, crib: bool) -> WrittenShow:
    """Raises InvalidInput unless the cards are a hand and its starter."""
    cards, apart = hand
    size = rules.show_size(crib)
    if starter is None:
        return _with_starter_inside(hand, size, crib)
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
    cards, apart = hand
    if len(cards) == size and apart is None:
        detail = "starter is required, unless hand includes it as one card more."
        raise InvalidInput("invalid_field", detail, "/starter")
    OneDeck().take_all(cards, "the hand with its starter", "/hand", size + 1)
    place = size if apart is None else apart
    kept, starter = cards[:place] + cards[place + 1 :], cards[place]
    return WrittenShow(kept, starter, crib, show_assumptions(kept, starter, crib, guessed=apart is None))
