"""Reading a caller's arguments strictly. A request's card fields read through these too.

What has been read already passes through unchanged.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from cribbage.notation.hands import WrittenHand, read_cards, read_hand, read_kept
from cribbage.notation.plays import read_card_or_go, read_entry, read_line
from cribbage.notation.spelling import known_cards, read_card
from cribbage.rules.cards import Card, Cards, check_one_each
from cribbage.rules.errors import InvalidInput, check_choice
from cribbage.rules.logs.log import Log
from cribbage.rules.outcome import EVEN_STAKES, Stakes, stakes_of
from cribbage.rules.play import Entry
from cribbage.rules.suits import left_after
from cribbage.rules.variants import Rules
from cribbage.rules.wording import listed, quote

CardsLike = str | Iterable[str]
PlaysLike = str | Iterable[str | Mapping[str, Any]]

T = TypeVar("T")


def check_flag(name: str, value: object) -> None:
    check_choice(name, value, (True, False))


def optional_flag(name: str, value: bool | None) -> bool | None:
    if value is not None:
        check_flag(name, value)
    return value


def items(values: Any, pointer: str) -> Iterable[Any]:
    if type(values) is not list and (
        isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable)
    ):
        detail = f"{pointer[1:]} must be a list, not {type(values).__name__}."
        raise InvalidInput("invalid_field", detail, pointer)
    return values


def scores(values: object, pointer: str) -> list[int] | None:
    return None if values is None else list(items(values, pointer)) or None


def stakes(value: object) -> Stakes:
    if value is None:
        return EVEN_STAKES
    if not isinstance(value, Mapping):
        raise InvalidInput(
            "invalid_field", f"stakes must be a mapping, not {type(value).__name__}.", "/stakes"
        )
    _check_keys(value, ("win", "skunk", "double_skunk"), "/stakes")
    try:
        return stakes_of(**{name: points for name, points in value.items() if points is not None})
    except InvalidInput as fault:
        raise fault.under("/stakes") from None


def card(text: object, pointer: str = "", need_suit: bool = False) -> Card:
    return _read(read_card, text, pointer, need_suit=need_suit)


def cards(value: object, pointer: str = "", need_suit: bool = False) -> Cards:
    if isinstance(value, str):
        return _read(read_cards, value, pointer, need_suit=need_suit)
    names = list(items(value, pointer))
    return known_cards(names) or tuple(
        card(name, f"{pointer}/{index}", need_suit) for index, name in enumerate(names)
    )


def hand(value: object, pointer: str = "") -> WrittenHand:
    """Cards that may include the starter, or a throw."""
    if isinstance(value, WrittenHand):
        return value
    return _read(read_hand, value, pointer) if isinstance(value, str) else WrittenHand(cards(value, pointer))


def hands(rules: Rules, values: object) -> tuple[list[Cards], Cards]:
    """The cards that each seat kept, and all that they are said to have thrown."""
    pointed = [(value, f"/hands/{seat}") for seat, value in enumerate(items(values, "/hands"))]
    written = [(hand(value, pointer), pointer) for value, pointer in pointed]
    if written:
        check_one_each(written, rules.players)
    read = [read_kept(rules, *each) for each in written]
    return [kept for kept, _ in read], tuple(card for _, thrown in read for card in thrown)


def crib(rules: Rules, value: object, thrown: Cards) -> Cards:
    given = () if value is None else cards(value, "/crib")
    if not given and len(thrown) != rules.crib_size:
        code = "invalid_field" if value is None else "wrong_card_count"
        raise InvalidInput(code, "crib is required, unless the hands carry throws that fill it.", "/crib")
    if given and left_after(given, thrown) is None:
        detail = f"crib must hold the cards that the hands threw: {listed(thrown)}."
        raise InvalidInput("invalid_field", detail, "/crib")
    return given or thrown


def plays(value: object) -> Log:
    if isinstance(value, Log):
        return value
    if isinstance(value, str):
        return _read(read_line, value, "/plays")
    return Log(tuple(entry(play, f"/plays/{index}") for index, play in enumerate(items(value, "/plays"))))


def entry(play: object, pointer: str = "") -> Entry:
    if not isinstance(play, Mapping):
        return read_entry(card=_read(read_card_or_go, play, pointer))
    _check_keys(play, ("seat", "card", "go"), pointer)
    laid = None if play.get("card") is None else _read(read_card_or_go, play["card"], f"{pointer}/card")
    try:
        return read_entry(play.get("seat"), laid, optional_flag("go", play.get("go")) or False)
    except InvalidInput as fault:
        raise fault.under(pointer) from None


def _check_keys(given: Mapping[Any, Any], known: tuple[str, ...], pointer: str) -> None:
    if unknown := [key for key in given if key not in known]:
        detail = f"{quote(str(unknown[0]))} is not a key here. The keys are {listed(known)}."
        raise InvalidInput("unknown_field", detail, pointer)


def _read(reader: Callable[..., T], text: object, pointer: str, **options: bool) -> T:
    try:
        if not isinstance(text, str):
            raise InvalidInput("invalid_field", f"A card is text, such as '5H', not {type(text).__name__}.")
        return reader(text, **options)
    except InvalidInput as fault:
        raise fault.under(pointer) from None
