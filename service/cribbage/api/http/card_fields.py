"""Request fields that hold cards. The description declares a list, and each takes one text as well."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from marshmallow import fields

from cribbage.api.http.faults import complain, mistyped, relay
from cribbage.api.http.request_fields import REQUIRED, Part, RoundTrip, Several, options
from cribbage.notation.hands import WrittenHand, read_cards, read_hand
from cribbage.notation.plays import read_card_or_go, read_entry, read_line
from cribbage.notation.spelling import LONGEST_SPELLING, card_named, clean_cards, read_card
from cribbage.rules.cards import DECK, Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.log import LONGEST_LOG, Log
from cribbage.rules.play import Entry

T = TypeVar("T")


def _read(reader: Callable[[str], T], text: str) -> T:
    try:
        return reader(text)
    except InvalidInput as fault:
        raise relay(fault) from None


class CardName(fields.String):
    def __init__(self, about: str = "", default: Any = REQUIRED, need_suit: bool = False) -> None:
        super().__init__(**options(about, default, maxLength=LONGEST_SPELLING, examples=["5H"]))
        self.need_suit = need_suit

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is str:
            card = card_named(value)
            return card if card and card.suit else _read(self.read_text, value)
        if type(value) is dict:
            raise complain(
                'must be a card in quotes, such as "5H": card objects differ from program to program'
            )
        raise mistyped(value, 'a card in quotes, such as "5H"')

    def read_text(self, text: str) -> Any:
        return read_card(text, need_suit=self.need_suit)


class CardOrGo(CardName):
    def read_text(self, text: str) -> Any:
        return read_card_or_go(text)


class CardList(Several):
    """`sizes` allows for every game. The rules then hold the cards to the size for this one."""

    wanted = "a list of cards, or one text"

    def __init__(
        self, about: str, sizes: Sequence[int], default: Any = REQUIRED, need_suit: bool = False
    ) -> None:
        about = f"{about} One text, such as `5H 5C JD`, may stand for the list.".strip()
        super().__init__(CardName(need_suit=need_suit), about, max(sizes), default)
        self.fewest, self.need_suit = min(sizes), need_suit
        if self.fewest:
            self.metadata = {**self.metadata, "minItems": self.fewest}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is str:
            return _read(partial(read_cards, need_suit=self.need_suit), value)
        if type(value) is list and len(value) <= len(DECK) and (cards := quick_cards(value, self.need_suit)):
            return cards
        return super()._deserialize(value) if value != [] else ()

    def check_length(self, length: int) -> None:
        if not self.fewest <= length <= self.most:
            raise complain(
                f"must have from {self.fewest} to {self.most} cards, not {length}", "wrong_card_count"
            )


class HandToShow(CardList):
    """Cards that may include the starter."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return _read(read_hand, value) if type(value) is str else WrittenHand(super()._deserialize(value))


class _LogEntry(Part):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is str:
            return read_entry(card=_read(read_card_or_go, value))
        if type(value) is not dict:
            raise mistyped(value, 'a card in quotes, "go" or an object')
        if len(value) == 1 and (cards := clean_cards([value.get("card")])):
            return Entry(None, cards[0])  # the commonest entry skips marshmallow
        return super()._deserialize(value)


class PlayLog(Several):
    wanted = "a list, or one text"

    def __init__(self, entry: type[RoundTrip], about: str, default: Any = REQUIRED) -> None:
        forms = (
            "An item may be just a card or `go`. One text may stand for the list, such as `K Q 5 go 3 9` or "
            "`8 J 6 5 A A (31-4) 2 K (12-1)`, where `|` ends a count."
        )
        super().__init__(_LogEntry(entry), f"{about} {forms}", LONGEST_LOG, default)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return _read(read_line, value) if type(value) is str else Log(super()._deserialize(value))


def quick_cards(items: list[Any], need_suit: bool = False) -> Cards | None:
    """The cards, or None if finding fault with them is a job for the slower, fuller reader."""
    if cards := clean_cards(items):
        return cards
    found = []
    for item in items:
        card = card_named(item) if type(item) is str else None
        if card is None or (need_suit and not card.suit):
            return None
        found.append(card)
    return tuple(found)
