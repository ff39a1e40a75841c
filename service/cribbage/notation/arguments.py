"""Reading a caller's arguments strictly. Every value is checked here, whether Python or a request gave it."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, TypeVar

from cribbage.notation.hands import LONGEST_HAND, WrittenHand, read_cards, read_hand, read_kept, read_show
from cribbage.notation.plays import read_card_or_go, read_entry, read_line, read_question
from cribbage.notation.spelling import known_cards, read_card
from cribbage.rules.assumptions import Assumptions
from cribbage.rules.cards import DECK, Card, Cards, are_different_cards, check_one_each
from cribbage.rules.errors import InvalidInput, check_choice, pointer_to
from cribbage.rules.logs.log import LONGEST_LOG, Log
from cribbage.rules.outcome import EVEN_STAKES, Stakes, stakes_of
from cribbage.rules.play import Entry, PlayEntry
from cribbage.rules.suits import left_after
from cribbage.rules.variants import HIGHEST_CLAIM, SIX_CARD, Rules, rules_for
from cribbage.rules.wording import described, kind_of, listed, quote, shorten

CardsLike = str | Iterable[str]
PlaysLike = str | Iterable[str | Mapping[str, Any] | PlayEntry]
StakesLike = Mapping[str, int] | Stakes | None

DEFAULT_VARIANT = SIX_CARD.variant

_ENTRY = ("seat", "card", "go")

T = TypeVar("T")


def as_python(value: Any) -> Any:
    """Python's own value for one of NumPy's. As in JSON, 5.0 is a whole number."""
    if getattr(value, "shape", None) == ():
        value = value.item()
    return int(value) if type(value) is float and value.is_integer() else value


def choice(name: str, value: Any, choices: tuple[T, ...], where: str = "") -> T:
    chosen: T = as_python(value)
    check_choice(name, chosen, choices, where)
    return chosen


def flag(name: str, value: object) -> bool:
    if type(value) is not bool and type(value := as_python(value)) is not bool:
        raise InvalidInput(
            "invalid_field", f"{name} must be true or false, not {kind_of(value)}.", f"/{name}"
        )
    return value


def optional_flag(name: str, value: bool | None) -> bool | None:
    return None if value is None else flag(name, value)


def whole(name: str, value: object, least: int, most: int | None = None) -> int:
    number = value if type(value) is int else as_python(value)
    if type(number) is not int or number < least or (most is not None and number > most):
        bounds = f"{least} or more" if most is None else f"from {least} to {most}"
        raise InvalidInput("invalid_field", f"{name} must be {bounds}, not {described(number)}.", f"/{name}")
    return number


def optional_whole(name: str, value: object, least: int) -> int | None:
    return None if value is None else whole(name, value, least)


def claim(value: object) -> int | None:
    return None if value is None else whole("claimed", value, 0, HIGHEST_CLAIM)


def seed(value: Any) -> Any:
    """A whole number means its decimal text."""
    number = as_python(value)
    return str(number) if type(number) is int and abs(number) < 10**100 else value


def rules(variant: object = DEFAULT_VARIANT, players: object = 2, target: object = None) -> Rules:
    if (
        (type(variant), type(players)) == (str, int)
        and (variant, players) == (DEFAULT_VARIANT, 2)
        and target is None
    ):
        return SIX_CARD  # the commonest case, for which the checks would cost a tenth of a show
    return rules_for(as_python(variant), as_python(players), as_python(target))


def items(values: Any, pointer: str) -> Iterable[Any]:
    if type(values) not in (list, tuple) and (
        isinstance(values, str | bytes | Mapping) or not isinstance(as_python(values), Iterable)
    ):
        detail = f"{pointer[1:] or 'The cards'} must be a list, not {kind_of(values)}."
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
    if type(value) is not dict and not isinstance(value, Mapping):
        raise InvalidInput("invalid_field", f"{name} must be an object, not {kind_of(value)}.")
    given = {}
    for key, item in value.items():
        if key not in known:
            raise unknown_field(key if isinstance(key, str) else described(key), known)
        if item is not None:
            given[key] = item
    for key in required:
        if key not in given:
            raise InvalidInput("invalid_field", f"{key} is required.", f"/{key}")
    return given


def unknown_field(key: str, known: tuple[str, ...]) -> InvalidInput:
    return InvalidInput("unknown_field", _not_a_field(shorten(key), known), pointer_to(key))


@lru_cache(maxsize=256)  # a batch repeats its mistake in every row
def _not_a_field(key: str, known: tuple[str, ...]) -> str:
    close = get_close_matches(key.lower(), known, n=1, cutoff=0.7)
    advice = f"The nearest is {close[0]}." if close else f"The fields are {listed(known)}."
    return f"{quote(key)} is not a field. {advice}"


def scores(values: object, pointer: str) -> list[int] | None:
    return None if values is None else list(map(as_python, items(values, pointer))) or None


def stakes(value: object) -> Stakes:
    if value is None or isinstance(value, Stakes):
        return value or EVEN_STAKES
    try:
        given = fields("stakes", value, ("win", "skunk", "double_skunk"))
        return stakes_of(**{name: as_python(points) for name, points in given.items()})
    except InvalidInput as fault:
        raise fault.under("/stakes") from None


def card(text: object, pointer: str = "", need_suit: bool = False) -> Card:
    return _read(read_card, text, pointer, need_suit=need_suit)


def cards(value: object, pointer: str = "", need_suit: bool = False) -> Cards:
    if isinstance(value, str):
        return _read(read_cards, value, pointer, need_suit=need_suit)
    names = value if type(value) is list else list(items(value, pointer))
    if len(names) > len(DECK):
        raise InvalidInput("wrong_card_count", f"{len(names):,} cards are more than a deck has.", pointer)
    return known_cards(names) or tuple(
        [card(name, f"{pointer}/{index}", need_suit) for index, name in enumerate(names)]
    )


def hand(value: object, pointer: str = "") -> WrittenHand:
    """Cards that may include the starter, or a throw."""
    return _read(read_hand, value, pointer) if isinstance(value, str) else WrittenHand(cards(value, pointer))


def show(rules: Rules, held: object, starter: object, crib: object) -> tuple[Cards, Card, bool, Assumptions]:
    """The arguments of `count_show`."""
    # A short cut, at half the cost, for cards that are all listed with their suits, and differ.
    names = held.split() if type(held) is str and len(held) <= LONGEST_HAND else held
    if type(names) is list and type(crib) is bool and len(names) == rules.show_size(crib):
        known = known_cards([*names, starter])
        if known and are_different_cards(known):
            return known[:-1], known[-1], crib, ()
    written = hand(held, "/hand")
    cut = None if starter is None else card(starter, "/starter")
    return read_show(rules, written, cut, flag("crib", crib))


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


def plays(value: object, may_ask: bool = False) -> Log:
    if isinstance(value, str):
        return _read(read_question if may_ask else read_line, value, "/plays")
    entries = []
    for index, play in enumerate(at_most(LONGEST_LOG, value, "/plays")):
        try:
            entries.append(_entry(play))
        except InvalidInput as fault:
            raise fault.under(f"/plays/{index}") from None
    return Log(tuple(entries))


def _entry(play: object) -> Entry:
    if isinstance(play, str):
        return read_entry(card=_read(read_card_or_go, play, ""))
    given = fields("A play that is not a text", vars(play) if isinstance(play, PlayEntry) else play, _ENTRY)
    laid = _read(read_card_or_go, given["card"], "/card") if "card" in given else None
    return read_entry(as_python(given.get("seat")), laid, flag("go", given.get("go", False)))


def _read(reader: Callable[..., T], text: object, pointer: str, **options: bool) -> T:
    if not isinstance(text, str):
        cause = ": card objects differ from program to program" if isinstance(text, Mapping) else ""
        detail = f'A card must be text, such as "5H", not {kind_of(text)}{cause}.'
        raise InvalidInput("invalid_field", detail, pointer)
    try:
        return reader(str(text), **options)
    except InvalidInput as fault:
        raise fault.under(pointer) from None
