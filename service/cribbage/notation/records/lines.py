"""The lines of a pasted text, with what forums and editors add to them taken off."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

from cribbage.notation.hands import STARTER_WORDS, read_cards
from cribbage.notation.plays import read_line
from cribbage.notation.spelling import card_named
from cribbage.notation.text import DASHES
from cribbage.rules.cards import Card, Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.log import Log
from cribbage.rules.wording import quote

MOST_LINES = 2_000

_LONGEST_LINE = 400  # a longer one is prose

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\ufe0e\ufe0f`\\")) | {ord("’"): "'"}
_DASH = re.compile(f"[{DASHES}\ufe58\ufe63\uff0d\u2e3a\u2e3b]")
_MARGIN = re.compile(r"(?:[>#] ?|[-+*•] |[0-9]{1,2}[.)] )*")
_ITALIC_LABEL = re.compile(r"^([*_])([^:]{1,60})\1(?=:)")

# These words can be spelt out as cards: `Dad 8` is the ace and the eight of diamonds.
_NO_CARDS = re.compile(r"\b(?:[cdhs][at][cdhst]|that)\b", re.IGNORECASE)

_CUT = re.compile(
    rf"(?:the )?(?:{STARTER_WORDS})(?: is| was)? ?[:=-]? ?(?:an? (?!of\b))?(?P<card>.{{1,32}}?)\.?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class SkippedLine:
    """A line that was not read. In a transcript, only one with a card or a number is listed."""

    line: Annotated[int, "From 1."]
    text: Annotated[str, "The line, as it was written."]
    reason: Annotated[str, "Why, and what to write there."]

    def __str__(self) -> str:
        return f"Line {self.line}, {quote(self.text.strip())}, was not read. {self.reason}"


class Line(NamedTuple):
    """`text` is tidied, and `number` counts from 1."""

    number: int
    written: str
    text: str

    def fault(self, detail: str, code: str = "invalid_field") -> InvalidInput:
        return InvalidInput(code, f"Line {self.number}: {detail}", "/text")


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


def as_cut(text: str) -> Card | None:
    found = _CUT.fullmatch(text)
    return card_named(found["card"]) if found else None


@lru_cache(maxsize=16)  # a line is tried in several forms
def as_cards(text: str) -> Cards:
    with suppress(InvalidInput):
        return () if has_a_word(text) else read_cards(text)
    return ()


def as_play(text: str) -> Log | None:
    """It may end with a question mark."""
    with suppress(InvalidInput):
        text = text.removesuffix("?")
        log = Log() if is_prose(text) or has_a_word(text) else read_line(text)
        if any(card for _, card in log.entries):
            return log
    return None


def read_play(texts: Iterable[str], first: Line) -> Log:
    """One play, from the lines that it was written on. Raises InvalidInput."""
    try:
        return read_line(" ".join(text.removesuffix("?") for text in texts))
    except InvalidInput as fault:
        raise first.fault(f"The play that begins here cannot be read. {fault.detail}") from None


def has_a_word(text: str) -> bool:
    return _NO_CARDS.search(text) is not None


def is_prose(text: str) -> bool:
    """`That` and `Ah` can be read as cards, and are not meant as them."""
    return len(text) > _LONGEST_LINE or bool(
        re.fullmatch("[acdhst]{2,}[.,]?", text, re.IGNORECASE) and not text.isupper()
    )
