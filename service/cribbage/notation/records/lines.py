"""The lines of a pasted text, with what forums and editors add to them taken off."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

from cribbage.notation.hands import STARTER_WORDS, read_cards
from cribbage.notation.plays import read_line
from cribbage.notation.spelling import PICTURES, RANK_WORDS, SUIT_SPELLINGS, card_named
from cribbage.notation.text import DASHES
from cribbage.rules.cards import Card, Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.log import Log

MOST_LINES = 2_000

_LONGEST_LINE = 400  # a longer one is prose

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\ufe0e\ufe0f`\\")) | {ord("’"): "'"}
_DASH = re.compile(f"[{DASHES}\ufe58\ufe63\uff0d\u2e3a\u2e3b]")
_MARGIN = re.compile(r"(?:[>#] ?|[-+*•] |[0-9]{1,2}[.)] )*")
_ITALIC_LABEL = re.compile(r"^([*_])([^:]{1,60})\1(?=:)")

_WORD = "|".join(RANK_WORDS)
_SUIT_SIGN = "".join(sign for sign in SUIT_SPELLINGS if not sign.isascii())
_CARD_OR_NUMBER = re.compile(
    rf"""
    [0-9{_SUIT_SIGN}{"".join(PICTURES)}]
    | (?<![\w'.])(?:[jqk][cdhs]?|(?-i:[AT][CDHS]|T))+(?![\w'])      # K, QH and JQK, but not "as"
    | \b(?:the|an?|my|cut|starter):?\ (?:ace|jack|queen|king)s?\b
    | \b(?:{_WORD})\ of\ (?:club|diamond|heart|spade)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_CUT = re.compile(
    rf"(?:the )?(?:{STARTER_WORDS})(?: is| was)? ?[:=-]? ?(?:an? (?!of\b))?(?P<card>.{{1,32}}?)\.?",
    re.IGNORECASE,
)
_ONE_ENTRY = re.compile(r"(?:and )?(?P<card>[^][(=?]+?)(?: ?[(\[=?].*| for .*)?", re.IGNORECASE)
_HEADING = re.compile(r"^((?:deal|hand) #?[0-9]+)(?::| -(?= )| (?=\())", re.IGNORECASE)
_BEFORE_CUT = re.compile(r"(?<=[\w)\]])(?<!the) (?=(?:cut|starter)\b)", re.IGNORECASE)
_BETWEEN_CLAUSES = re.compile(r"([;,]|\.(?= |$))(?![^(]*\))")

_SENTENCE = (
    "Sentences are not read. Write each fact as a statement, such as Score: 21-17*, Threw: 9 K or Play: 4 J."
)
HOW_TO_WRITE_A_PLAY = "Write only cards and gos, with any count in brackets, as in Q 5 (15-2)."
_PARTLY_A_SENTENCE = "Only part of it is a statement. Put that part on a line of its own."


@dataclass(frozen=True)
class SkippedLine:
    """A line that held a card or a number, and was not used."""

    line: Annotated[int, "From 1."]
    text: Annotated[str, "The line, as it was written."]
    reason: Annotated[str, "Why, and what to change."]


class Line(NamedTuple):
    """`text` is tidied, and `number` counts from 1."""

    number: int
    written: str
    text: str

    def fault(self, detail: str, code: str = "invalid_field") -> InvalidInput:
        return InvalidInput(code, f"Line {self.number}: {detail}", "/text")


class Unused(dict[Line, str]):
    """Each line that was not used, with the first reason."""

    def add(self, line: Line, reason: str) -> None:
        self.setdefault(line, reason)

    def prose(self, line: Line, has_a_statement: bool = False) -> None:
        if has_a_statement:
            self.add(line, _PARTLY_A_SENTENCE)
        elif re.match(r"play: ?[0-9ajqkt]+\b", line.text, re.IGNORECASE):
            self.add(line, f"This play cannot be read. {HOW_TO_WRITE_A_PLAY}")
        elif _CARD_OR_NUMBER.search(line.text) or as_play(line.text):
            self.add(line, _SENTENCE)

    def mentioned_in(self, fault: InvalidInput) -> InvalidInput:
        """What the notes seem to lack may be in a line that was not used."""
        for line, reason in sorted(self.items()):
            if reason == _PARTLY_A_SENTENCE:
                detail = f"{fault.detail} Line {line.number} was not used. {reason}"
                return InvalidInput(fault.code, detail, fault.pointer)
        return fault

    def listed(self) -> list[SkippedLine]:
        return [SkippedLine(line.number, line.written, reason) for line, reason in sorted(self.items())]


def read_lines(text: str) -> list[Line]:
    """Raises InvalidInput."""
    written = [(number, line) for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1) if line.strip()]
    if len(written) > MOST_LINES:
        detail = f"The text has more than {MOST_LINES:,} lines. Review fewer deals at once."
        raise InvalidInput("invalid_field", detail, "/text")
    return [Line(number, line, tidied) for number, line in written if (tidied := tidy(line))]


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


def clauses_of(text: str, word: str = "") -> Iterator[list[str]]:
    """The ways to part a line, the likeliest first. `word` is from a line above, such as `Play:`."""
    if len(text) > _LONGEST_LINE:
        yield [""]
        return
    text = text.removesuffix(".")
    if word:
        yield [f"{word} {text}"]
    first, *rest = _BETWEEN_CLAUSES.split(_BEFORE_CUT.sub("; ", _HEADING.sub(r"\1; ", text)))
    clauses = [first.strip()]
    for mark, piece in zip(rest[::2], map(str.strip, rest[1::2]), strict=True):
        last = re.sub(r" ?[(\[].*", "", re.split("[:,]", clauses[-1])[-1]).rpartition(" ")[2]
        if mark == "," and is_one_entry(piece) and is_one_entry(last):  # a list of cards goes on
            clauses[-1] += f", {piece}"
        elif piece:
            clauses.append(piece)
    yield clauses
    if clauses != [text]:
        yield [text]


def is_one_entry(text: str) -> bool:
    """One card or a go, with whatever may follow it in brackets, or as a count or a question."""
    found = _ONE_ENTRY.fullmatch(text)
    return bool(found and (card_named(found["card"]) or found["card"].lower().rstrip(".!") in ("go", "pass")))


def as_cut(text: str) -> Card | None:
    found = _CUT.fullmatch(text)
    return card_named(found["card"]) if found else None


def as_cards(text: str) -> Cards:
    with suppress(InvalidInput):
        return read_cards(text)
    return ()


@lru_cache(maxsize=16)  # a line is asked about several times
def as_play(text: str) -> Log | None:
    """It may end with a question mark."""
    with suppress(InvalidInput):
        text = text.removesuffix("?")
        log = Log() if is_prose(text) else read_line(text)
        if any(card for _, card in log.entries):
            return log
    return None


def is_prose(text: str) -> bool:
    """`That` and `Ah` can be read as cards, and are not meant as them."""
    return len(text) > _LONGEST_LINE or bool(
        re.fullmatch("[acdhst]{2,}[.,]?", text, re.IGNORECASE) and not text.isupper()
    )
