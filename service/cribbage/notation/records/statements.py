"""What a line of notes states. Each clause must match one of these forms whole, or the line is prose."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cribbage.notation.records.held import Held, as_held
from cribbage.notation.records.labels import NAME, OURS, WHO, Who, as_who
from cribbage.notation.records.lines import Line, as_cards, as_cut, as_play, is_one_entry
from cribbage.rules.cards import Card, Cards
from cribbage.rules.variants import Rules


class Heading(NamedTuple):
    line: Line
    number: int


class Label(NamedTuple):
    """A player, with no cards on the line. One that is `just_a_score` is not above or below a hand."""

    line: Line
    who: Who
    just_a_score: bool = False


class Hand(NamedTuple):
    """One that `is_part`, such as `Threw: 2 3`, may be more of the hand before it.

    One that `is_loose` took its label from another line, with no colon to point at it.
    """

    line: Line
    held: Held
    who: Who | None = None
    is_part: bool = False
    is_loose: bool = False


class Starter(NamedTuple):
    line: Line
    card: Card


class Crib(NamedTuple):
    line: Line
    cards: Cards
    claimed: int | None


class Dealer(NamedTuple):
    line: Line
    who: Who


class Scores(NamedTuple):
    line: Line
    pair: tuple[int, int]
    star: int | None  # which of them has it


class Laid(NamedTuple):
    """Cards that are `declared` to be the play, or else that could be. `held` is what they are as a hand."""

    line: Line
    text: str
    declared: bool = False
    who: Who | None = None
    held: Held | None = None


class Count(NamedTuple):
    line: Line
    who: Who
    claimed: int


Statement = Heading | Label | Hand | Starter | Crib | Dealer | Scores | Laid | Count

_Match = re.Match[str]
_Reader = Callable[[Line, _Match, Rules], Statement | None]

_PLAY, _THROWN = (
    "(?:the )?(?:plays?|pegging|peg)",
    "threw|throw(?:n|ing)?|toss(?:ed|ing)?|discard(?:s|ed|ing)?",
)
_PART = f"dealt|hand|cards|kept|keep(?:ing)?|hold(?:ing)?|held|{_THROWN}"
_SCORE = r"\*?[0-9]{1,3} ?\*?"
_POINTS = "(?P<points>[0-9]{1,2})(?: points?| pts)"

AWAITS_THE_NEXT_LINE = re.compile(rf"(?:{_PLAY}|{_PART}|cut|starter|crib|scores?):?", re.IGNORECASE)


def _scores(line: Line, found: _Match, _: Rules) -> Scores | None:
    stars = [place for place, part in enumerate(("one", "other")) if "*" in found[part]]
    if len(stars) == 2:
        raise line.fault("Both scores have a star. Leave it only on the dealer's.")
    one, other = (int(found[part].strip("* ")) for part in ("one", "other"))
    could_be_cards = not (found["word"] or stars) and 2 <= one <= 10 and 2 <= other <= 10
    return None if could_be_cards else Scores(line, (one, other), stars[0] if stars else None)


def _dealer(line: Line, found: _Match, _: Rules) -> Dealer | None:
    name = found[found.lastindex or 0]
    who = as_who(line, name, "", is_sure=not found["maybe"])
    is_cards = found["after"] and (is_one_entry(name) if len(name) < 4 else len(as_cards(name)) > 3)
    return Dealer(line, who._replace(deals=True)) if who and who.name and not is_cards else None


def _crib(line: Line, found: _Match, rules: Rules) -> Crib | None:
    cards = as_cards(found["cards"]) if found["cards"] else ()
    if len(cards) != (rules.crib_size if found["cards"] else 0):
        return None
    return Crib(line, cards, int(found["points"]) if found["points"] else None)


def _count(line: Line, found: _Match, _: Rules) -> Count | None:
    who = as_who(line, found["name"], "", is_sure=False)
    return who and Count(line, who, int(found["points"]))


def _part(line: Line, found: _Match, rules: Rules) -> Hand | None:
    who = as_who(line, found["name"], "", is_sure="'" in found["name"]) if found["name"] else None
    held = as_held(found["cards"], rules, is_throw=bool(re.fullmatch(_THROWN, found["part"].lower())))
    return Hand(line, held, who, is_part=True) if held and bool(who) == bool(found["name"]) else None


def _play(line: Line, found: _Match, _: Rules) -> Laid | None:
    return (
        Laid(line, found["cards"], declared=True)
        if found["cards"] == "?" or as_play(found["cards"])
        else None
    )


def _unlabelled(line: Line, found: _Match, rules: Rules) -> Hand | Laid | None:
    """With nothing to show that they are a hand, cards may be the play. Their deal decides."""
    text = found[0]
    held, log = as_held(text, rules), as_play(text)
    if held and not (log and held.could_be_laid(log, text)):
        return Hand(line, held)
    is_a_throw = log and len(log.entries) == rules.thrown and re.fullmatch(r"\w+-\w+", text)
    is_a_go = text.lower().rstrip("!") in ("go", "pass")
    return Laid(line, text, held=held) if (log or is_a_go) and not is_a_throw else None


def _own_score(line: Line, found: _Match, _: Rules) -> Label | None:
    who = as_who(line, found["name"], f"{found['more']}({found['rest']})", is_sure=False)
    if who is None or (":" not in found[0] and (as_play(found["name"]) or is_one_entry(found["name"]))):
        return None
    return Label(line, who._replace(is_sure=":" in found[0] or who.name in (None, *OURS)), just_a_score=True)


def _labelled(line: Line, found: _Match, rules: Rules) -> Statement | None:
    rest, has_colon = found["rest"], found["link"].strip() == ":"
    who = as_who(line, found["name"], found["more"], is_sure=has_colon)
    if who is None:
        return None
    if not rest:
        return Label(line, who)
    if has_colon and is_one_entry(rest):
        return Laid(line, rest, declared=True, who=who)
    if re.fullmatch(_SCORE, rest):
        return _own_score(line, found, rules)
    held = as_held(rest, rules)
    return held and Hand(line, held, who)


_FORMS: list[tuple[str, _Reader]] = [
    (r"(?:deal|hand) #?([0-9]{1,4})", lambda line, found, _: Heading(line, int(found[1]))),
    (rf"(?P<word>scores? ?[:=]? ?)?\(?(?P<one>{_SCORE}) ?(?:-|to) ?(?P<other>{_SCORE})\)?:?", _scores),
    (r".{1,60}", lambda line, found, _: Starter(line, card) if (card := as_cut(found[0])) else None),
    (
        rf"(i|we|you|they) deal|(i)'m (?:the )?dealer|({NAME}) (?:deals|(?:am|is|was|were) (?:the )?dealer)"
        rf"|(?P<maybe>{NAME}) dealt|dealer: ?(?P<after>{NAME})"
        rf"|(my|our|your|his|her|their|{NAME}'s) (?:crib|box|deal)",
        _dealer,
    ),
    (rf"(?:the )?crib ?[:=]? ?(?P<cards>)(?:counted )?{_POINTS}?", _crib),
    (rf"(?:the )?crib ?[:=]? ?(?P<cards>.+?)(?: ?(?:=|for) ?{_POINTS}?)?", _crib),
    (rf"(?P<name>{NAME}) (?:counted|counts?|claimed|claims?) {_POINTS}?", _count),
    (rf"{_PLAY} ?:? ?(?P<cards>.+)", _play),
    (rf"\(?(?:the |(?!.* dealt)(?P<name>{NAME}) )??(?P<part>{_PART})\b ?[:=]? ?(?P<cards>.+?)\)?", _part),
    (rf"{WHO} (?P<rest>{_SCORE})", _own_score),
    (r".+", _unlabelled),
    (rf"{WHO}(?P<link> ?: ?|$)(?P<rest>.*)", _labelled),
    (rf"{WHO}(?P<link> )(?P<rest>.+)", _labelled),
]
_COMPILED = [(re.compile(form, re.IGNORECASE), reader) for form, reader in _FORMS]


def statement_in(line: Line, clause: str, rules: Rules) -> Statement | None:
    """Raises InvalidInput for one that contradicts itself."""
    for form, reader in _COMPILED:
        if (found := form.fullmatch(clause)) and (statement := reader(line, found, rules)):
            return statement
    return None


def who_in(statement: Statement) -> Who | None:
    return getattr(statement, "who", None)
