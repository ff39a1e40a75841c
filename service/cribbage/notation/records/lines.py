"""The lines of a pasted text, with what forums and editors add to them taken off."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from cribbage.notation.hands import read_cards
from cribbage.notation.plays import read_line
from cribbage.notation.records.record import SkippedLine
from cribbage.notation.spelling import PICTURES, RANK_WORDS, SUIT_SPELLINGS, card_named
from cribbage.notation.text import DASHES
from cribbage.rules.cards import Card, Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.log import Log
from cribbage.rules.variants import Rules

_LONGEST_LINE = 400  # a longer one is prose

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\ufe0e\ufe0f`\\"))
_DASH = re.compile(f"[{DASHES}\ufe58\ufe63\uff0d\u2e3a\u2e3b]")
_MARGIN = re.compile(r"(?:[>#] ?|[-+*•] |[0-9]{1,2}[.)] )*")
_ITALIC_LABEL = re.compile(r"^([*_])([^:]{1,60})\1(?=:)")

_RANK, _WORD = "(?:10|[2-9atjqk])", "|".join(RANK_WORDS)
_SUIT_SIGN = "".join(sign for sign in SUIT_SPELLINGS if not sign.isascii())
_MENTIONS_CARDS = re.compile(
    rf"""
    [{_SUIT_SIGN}{"".join(PICTURES)}]
    | \b(?:(?:10|[2-9jqk])[cdhs]|(?-i:[AT][CDHS]))+\b       # 5H, but not "as"
    | (?<![\w']){_RANK}[-/,]\ ?{_RANK}\b
    | (?<![\w'])(?!a\ ){_RANK}\ {_RANK}\b | \b{_RANK}\ {_RANK}\ {_RANK}\b
    | \b(?=\w*[jqk]){_RANK}{{3,}}\b                         # 555J
    | \b(?:the|an?|my|cut|starter):?\ (?:10|[2-9jqk]|ace|jack|queen|king)s?\b
    | \b(?:{_RANK}|{_WORD})\ of\ (?:club|diamond|heart|spade)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_CUT = re.compile(
    r"(?:the )?(?:cut|starter)(?: card)?(?: is| was)? ?[:=-]? ?(?:an? (?!of\b))?(?P<card>.{1,32}?)\.?",
    re.IGNORECASE,
)
_BEFORE_CUT = re.compile(r"(?P<rest>.*?)[ ,;]+(?P<cut>(?:cut|starter)\b.*)", re.IGNORECASE)
_WITH_THROW = re.compile(r"(?P<kept>[^][()]+)[(\[](?P<thrown>[^][()]+)[)\]]\.?")


class Line(NamedTuple):
    """`text` is tidied, and `number` counts from 1."""

    number: int
    written: str
    text: str

    def fault(self, detail: str, code: str = "invalid_field") -> InvalidInput:
        return InvalidInput(code, f"Line {self.number}: {detail}", "/text")


class Hand(NamedTuple):
    cards: Cards
    thrown: Cards = ()
    starter: Card | None = None


def read_lines(text: str) -> list[Line]:
    lines = (Line(number, line, tidy(line)) for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1))
    return [line for line in lines if line.text]


def tidy(line: str) -> str:
    """Without quoting, bullets or emphasis, and with plain spaces and dashes. A dealer's star stays."""
    line = " ".join(_DASH.sub("-", line.translate(_UNSEEN)).replace("**", "").replace("__", "").split())
    margin = _MARGIN.match(line)
    line = line[margin.end() :] if margin else line
    if len(cells := line.split("|")) == 4 and not cells[0] and not cells[-1]:  # a row of a Markdown table
        line = f"{cells[1].strip().removesuffix(':')}: {cells[2].strip()}"
    line = _ITALIC_LABEL.sub(r"\2", line)
    is_in_italics = len(line) > 2 and line[0] == line[-1] and line[0] in "*_"
    return line[1:-1].strip() if is_in_italics else line


def skipped(lines: Iterable[Line], used: Iterable[Line]) -> list[SkippedLine]:
    numbers = {line.number for line in used}
    unused = (line for line in lines if line.number not in numbers)
    return [SkippedLine(line.number, line.written) for line in unused if _holds_cards(line.text)]


def _holds_cards(text: str) -> bool:
    return bool(_MENTIONS_CARDS.search(text) or as_play(text) or as_cut(text))


def as_cut(text: str) -> Card | None:
    found = _CUT.fullmatch(text)
    return card_named(found["card"]) if found else None


def as_cards(text: str) -> Cards:
    with suppress(InvalidInput):
        return read_cards(text)
    return ()


def as_hand(text: str, rules: Rules) -> Hand | None:
    """The cards kept or dealt, perhaps with the throw in brackets, and perhaps with the cut."""
    if _is_prose(text):
        return None
    starter = None
    if (found := _BEFORE_CUT.fullmatch(text)) and (starter := as_cut(found["cut"])):
        text = found["rest"]
    if found := _WITH_THROW.fullmatch(text):
        hand = Hand(as_cards(found["kept"]), as_cards(found["thrown"]), starter)
        return hand if (len(hand.cards), len(hand.thrown)) == (rules.kept, rules.thrown) else None
    cards = as_cards(text)
    return Hand(cards, (), starter) if len(cards) in (rules.kept, rules.dealt) else None


def as_play(text: str) -> Log | None:
    with suppress(InvalidInput):
        log = Log() if _is_prose(text) else read_line(text)
        if any(card for _, card in log.entries):
            return log
    return None


def _is_prose(text: str) -> bool:
    """`That` and `Ah` can be read as cards, and are not meant as them."""
    return len(text) > _LONGEST_LINE or bool(
        re.fullmatch("[acdhst]{2,}[.,]?", text, re.IGNORECASE) and not text.isupper()
    )
