"""Reading a caller's arguments strictly. A request's card fields read through these too.

What has been read already passes through unchanged.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from cribbage.notation.hands import WrittenHand, read_cards, read_hand, read_kept
from cribbage.notation.plays import read_card_or_go, read_entry, read_line
from cribbage.notation.spelling import known_cards, read_card
from cribbage.rules.cards import Card, Cards, check_one_each
from cribbage.rules.errors import InvalidInput, check_choice, pointer_to
from cribbage.rules.logs.log import Log
from cribbage.rules.outcome import EVEN_STAKES, Stakes, stakes_of
from cribbage.rules.play import Entry
from cribbage.rules.suits import left_after
from cribbage.rules.variants import SIX_CARD, Rules, rules_for
from cribbage.rules.wording import described, listed, quote

CardsLike = str | Iterable[str]
PlaysLike = str | Iterable[str | Mapping[str, Any] | Entry]
StakesLike = Mapping[str, int] | Stakes | None

USUAL = SIX_CARD.variant

T = TypeVar("T")


def plain(value: Any) -> Any:
    """Python's own value for one of NumPy's. As in JSON, 5.0 is a whole number."""
    if getattr(value, "shape", None) == ():
        value = value.item()
    return int(value) if type(value) is float and value.is_integer() else value


def choice(name: str, value: Any, choices: tuple[T, ...], where: str = "") -> T:
    chosen: T = plain(value)
    check_choice(name, chosen, choices, where)
    return chosen


def flag(name: str, value: object) -> bool:
    return value if type(value) is bool else choice(name, value, (True, False))


def optional_flag(name: str, value: bool | None) -> bool | None:
    return None if value is None else flag(name, value)


def whole(name: str, value: object, least: int, most: int | None = None) -> int:
    number = plain(value)
    if type(number) is not int or number < least or (most is not None and number > most):
        bounds = f"{least} or more" if most is None else f"from {least} to {most}"
        raise InvalidInput("invalid_field", f"{name} must be {bounds}, not {described(number)}.", f"/{name}")
    return number


def optional_whole(name: str, value: object, least: int) -> int | None:
    return None if value is None else whole(name, value, least)


def seed(value: Any) -> Any:
    """A whole number means its decimal text."""
    number = plain(value)
    return str(number) if type(number) is int and abs(number) < 10**100 else value


def rules(variant: object = USUAL, players: object = 2, target: object = None) -> Rules:
    return rules_for(plain(variant), plain(players), plain(target))


def items(values: Any, pointer: str) -> Iterable[Any]:
    if type(values) not in (list, tuple) and (
        isinstance(values, str | bytes | Mapping) or not isinstance(plain(values), Iterable)
    ):
        detail = f"{pointer[1:] or 'The cards'} must be a list, not {type(values).__name__}."
        raise InvalidInput("invalid_field", detail, pointer)
    listing: Iterable[Any] = values
    return listing


def at_most(most: int, values: object, pointer: str) -> list[Any]:
    given = list(items(values, pointer))
    if len(given) > most:
        detail = f"{pointer[1:]} must have at most {most:,} entries, not {len(given):,}."
        raise InvalidInput("invalid_field", detail, pointer)
    return given


def fields(
    name: str, value: object, known: tuple[str, ...], required: tuple[str, ...] = ()
) -> dict[str, Any]:
    """A mapping's keys and values, less those that are None, which means "not given"."""
    if not isinstance(value, Mapping):
        raise InvalidInput("invalid_field", f"{name} must be a mapping, not {type(value).__name__}.")
    for key in value:
        if key not in known:
            detail = f"{quote(str(key))} is not a key here. The keys are {listed(known)}."
            raise InvalidInput("unknown_field", detail, pointer_to(str(key)))
    given = {key: item for key, item in value.items() if item is not None}
    for key in required:
        if key not in given:
            raise InvalidInput("invalid_field", f"{key} is required.", f"/{key}")
    return given


def scores(values: object, pointer: str) -> list[int] | None:
    return None if values is None else list(map(plain, items(values, pointer))) or None


def stakes(value: object) -> Stakes:
    if value is None or isinstance(value, Stakes):
        return value or EVEN_STAKES
    try:
        given = fields("stakes", value, ("win", "skunk", "double_skunk"))
        return stakes_of(**{name: plain(points) for name, points in given.items()})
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
    if isinstance(play, Entry):
        return play
    if not isinstance(play, Mapping):
        return read_entry(card=_read(read_card_or_go, play, pointer))
    try:
        given = fields("A play", play, ("seat", "card", "go"))
        laid = _read(read_card_or_go, given["card"], "/card") if "card" in given else None
        return read_entry(plain(given.get("seat")), laid, flag("go", given.get("go", False)))
    except InvalidInput as fault:
        if fault.code == "unknown_field":  # callers know this one by the entry's own pointer
            raise InvalidInput(fault.code, fault.detail, pointer) from None
        raise fault.under(pointer) from None


def _read(reader: Callable[..., T], text: object, pointer: str, **options: bool) -> T:
    try:
        if not isinstance(text, str):
            raise InvalidInput("invalid_field", f"A card is text, such as '5H', not {type(text).__name__}.")
        return reader(str(text), **options)
    except InvalidInput as fault:
        raise fault.under(pointer) from None
