"""Request fields that hold cards. The description declares a list, and each takes one text as well."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from marshmallow import fields

from cribbage.api.schemas.faults import complain, mistyped, relay
from cribbage.api.schemas.request_fields import REQUIRED, Part, RoundTrip, Several, options
from cribbage.notation import arguments
from cribbage.notation.hands import WrittenHand
from cribbage.notation.plays import read_card_or_go, read_entry, read_line
from cribbage.notation.spelling import LONGEST_SPELLING
from cribbage.rules.cards import DECK
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.log import LONGEST_LOG, Log
from cribbage.rules.wording import counted

T = TypeVar("T")


def _read(reader: Callable[..., T], text: str, **options: bool) -> T:
    try:
        return reader(text, **options)
    except InvalidInput as fault:
        raise relay(fault) from None


class CardName(fields.String):
    def __init__(
        self, about: str = "", default: Any = REQUIRED, need_suit: bool = False, **more: Any
    ) -> None:
        super().__init__(**options(about, default, maxLength=LONGEST_SPELLING, examples=["5H"]), **more)
        self.need_suit = need_suit

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        wanted = 'a card in quotes, such as "5H"'
        if type(value) is dict:
            raise complain(f"must be {wanted}: card objects differ from program to program")
        if type(value) is not str:
            raise mistyped(value, wanted)
        return self.read_text(value)

    def read_text(self, text: str) -> Any:
        return _read(arguments.card, text, need_suit=self.need_suit)


class CardOrGo(CardName):
    def read_text(self, text: str) -> Any:
        return _read(read_card_or_go, text)


class CardList(Several):
    """`sizes` allows for every game. The rules then hold the cards to the size for this one."""

    wanted = "a list of cards, or one text"

    def __init__(
        self, about: str, sizes: Sequence[int], default: Any = REQUIRED, need_suit: bool = False, **more: Any
    ) -> None:
        about = f"{about} One text, such as `5H 5C JD`, may stand for the list.".strip()
        super().__init__(CardName(need_suit=need_suit), about, max(sizes), default, **more)
        self.fewest, self.need_suit = min(sizes), need_suit
        if self.fewest and self.required:
            self.metadata = {**self.metadata, "minItems": self.fewest}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is str:
            return _read(arguments.cards, value, need_suit=self.need_suit)
        if type(value) is list and len(value) <= len(DECK):
            with suppress(InvalidInput):  # it stops at the first fault, and marshmallow lists them all
                return arguments.cards(value, need_suit=self.need_suit)
        return super()._deserialize(value)

    def check_length(self, length: int) -> None:
        if not self.fewest <= length <= self.most:
            cause = f"has {counted(length, 'card')}, which is too {'many' if length > self.most else 'few'}"
            raise complain(cause, "wrong_card_count")


class HandAsWritten(CardList):
    """Cards that may include the starter, or a throw."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is str:
            return _read(arguments.hand, value)
        return WrittenHand(super()._deserialize(value))


class _LogEntry(Part):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is str:
            return read_entry(card=_read(read_card_or_go, value))
        if type(value) is not dict:
            raise mistyped(value, 'a card in quotes, "go" or an object')
        if "seat" not in value:
            with suppress(InvalidInput):  # the commonest entries need no schema, unless they are at fault
                return arguments.entry(value)
        return super()._deserialize(value, None, None)


class PlayLog(Several):
    wanted = "a list, or one text"

    def __init__(self, entry: type[RoundTrip], about: str, default: Any = REQUIRED, **more: Any) -> None:
        forms = (
            "An item may be just a card or `go`. One text may stand for the list, such as `K Q 5 go 3 9` or "
            "`8 J 6 5 A A (31-4) 2 K (12-1)`, where `|` ends a count."
        )
        super().__init__(_LogEntry(entry), f"{about} {forms}", LONGEST_LOG, default, **more)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is str:
            return _read(read_line, value)
        return Log() if value == [] else Log(super()._deserialize(value))
