"""Reading several cards from one text, parted by separators or by nothing.

A word is read before its letters, so `jack` is one card. A suit belongs to the rank before it, and to the
rank after it only if that reading fails. Quotes or brackets round the whole text are ignored.
"""

import re
from itertools import accumulate

from cribbage.notation.spelling import (
    PICTURES,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    is_plural,
    not_a_card,
    plain,
    read_card,
)
from cribbage.rules.cards import RANK_LETTERS, SUITS, Card, Cards
from cribbage.rules.errors import InvalidInput

DASHES = "\\-\u2010-\u2015\u2212"  # for a character class
OPENING, CLOSING = "([{<", ")]}>"

_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u00ab\u00bb"
_BETWEEN_PHRASES = re.compile(r"[,;]|\band\b|\.\s*$", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(rf"[\s{DASHES}]+")

# A word is first shortened to ranks, suits and `o` for "of". Longest first, so that words beat letters.
_SHORT_FORMS = RANK_SPELLINGS | SUIT_SPELLINGS | PICTURES | {"of": "o"}
_SPELLING = re.compile("|".join(sorted(_SHORT_FORMS, key=len, reverse=True)))
_RANK_FIRST = re.compile(f"(?P<rank>[{RANK_LETTERS}])(?:o?(?P<suit>[{SUITS}]))?")
_SUIT_FIRST = re.compile(f"(?P<suit>[{SUITS}])o?(?P<rank>[{RANK_LETTERS}])")

# `05H` is a five in some program's numbering, and must not pass for a ten and a five.
_PADDED = re.compile(r"[cdhs]?0[0-9][cdhs♣♦♥♠]?")


def unwrapped(text: str, longest: int) -> str:
    """The text without any quotes or brackets round the whole. Raises InvalidInput if it is too long."""
    if len(text) > longest:
        detail = f"The text must have at most {longest:,} characters, not {len(text):,}."
        raise InvalidInput("invalid_field", detail)
    text = text.strip().strip(_QUOTES).strip()
    depths = list(accumulate((character in OPENING) - (character in CLOSING) for character in text))
    wrapped = len(text) > 1 and all(depth > 0 for depth in depths[:-1]) and depths[-1] == 0
    return text[1:-1] if wrapped else text


def cards_in(text: str) -> Cards:
    """Raises InvalidInput, with the word at fault."""
    return tuple(card for phrase in _BETWEEN_PHRASES.split(text) for card in _read_phrase(phrase))


def _read_phrase(phrase: str) -> list[Card]:
    """Each word alone if that works (`5H H6`), and otherwise all together (`five of hearts`)."""
    if is_plural(phrase):
        raise not_a_card(phrase.strip())
    words = [word for spaced in _BETWEEN_WORDS.split(phrase) if (word := spaced.strip(_QUOTES))]
    shortened = [_shorten(word) for word in words]
    by_word = [_as_cards(word) for word in shortened]
    if all(by_word):
        return [card for cards in by_word for card in cards]
    if together := _as_cards("".join(shortened)):
        return together
    raise not_a_card(words[by_word.index([])] if "o" not in shortened else phrase.strip())


def _shorten(word: str) -> str:
    letters = plain(word)
    spellings = _SPELLING.findall(letters)
    if "".join(spellings) != letters or _PADDED.fullmatch(letters):
        raise not_a_card(word)
    return "".join(_SHORT_FORMS[spelling] for spelling in spellings)


def _as_cards(short: str) -> list[Card]:
    for order in (_RANK_FIRST, _SUIT_FIRST):
        matches = list(order.finditer(short))
        if "".join(match[0] for match in matches) == short:
            return [read_card(match["rank"] + (match["suit"] or "")) for match in matches]
    return []
