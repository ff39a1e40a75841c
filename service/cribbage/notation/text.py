"""Reading several cards from one text, parted by separators or by nothing.

A word is read before its letters, so `jack` is one card. A suit belongs to the rank before it, and to the
rank after it only if that reading fails. A suit that is named, as in `2, 4 and 9 of clubs`, also belongs to
the bare ranks before that. Quotes or brackets round the whole text are ignored.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain, takewhile
from typing import NamedTuple

from cribbage.notation.spelling import (
    PICTURES,
    RANK_SPELLINGS,
    RANK_WORDS,
    REMEMBERED,
    SUIT_SPELLINGS,
    in_small_letters,
    is_plural,
    not_a_card,
    read_card,
)
from cribbage.rules.cards import RANK_LETTERS, SUITS, Card, Cards
from cribbage.rules.errors import InvalidInput

DASHES = "\\-\u2010-\u2015\u2212"  # for a character class
OPENING, CLOSING = "([{<", ")]}>"

_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u00ab\u00bb"
_BETWEEN_PHRASES = re.compile(r"([,;&]|\band\b|\.\s*$)", re.IGNORECASE)
_SURE_ARTICLE = re.compile(rf"\b(?:an\s+(?=[8ae])|a\s+(?={'|'.join(RANK_WORDS)}))", re.IGNORECASE)
_THE = re.compile(r"\bthe\b", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(rf"[\s_{DASHES}]+")

# A word is first shortened to ranks, suits and `o` for "of". Longest first, so that words beat letters.
# A suit that is spelt out becomes a small letter.
_SUIT_WORDS = {word: suit.lower() for word, suit in SUIT_SPELLINGS.items() if len(word) > 1}
_SHORT_FORMS = RANK_SPELLINGS | SUIT_SPELLINGS | _SUIT_WORDS | PICTURES | {"of": "o"}
_SPELLING = re.compile("|".join(sorted(_SHORT_FORMS, key=len, reverse=True)))
_RANK_FIRST = re.compile(f"[{RANK_LETTERS}](?:o?[{SUITS}])?", re.IGNORECASE)
_SUIT_FIRST = re.compile(f"[{SUITS}]o?[{RANK_LETTERS}]", re.IGNORECASE)

# `05H` is a five in some program's numbering, and must not pass for a ten and a five.
_PADDED = re.compile(r"[cdhs]?0[0-9][cdhs♣♦♥♠]?")


class Written(NamedTuple):
    """`named` says that its suit came after it in words, as in `king of clubs`."""

    card: Card
    named: bool = False


Listed = tuple[Written, ...]


def unwrapped(text: str, longest: int) -> str:
    """Without `the`, or any quotes or brackets round the whole. Raises InvalidInput if it is too long."""
    if len(text) > longest:
        detail = f"The text must have at most {longest:,} characters, not {len(text):,}."
        raise InvalidInput("invalid_field", detail)
    text = _THE.sub(" ", text).strip().strip(_QUOTES).strip()
    if len(text) < 2 or text[0] not in OPENING:
        return text
    *inner, last = accumulate((character in OPENING) - (character in CLOSING) for character in text)
    return text[1:-1] if min(inner) > 0 and last == 0 else text


@lru_cache(maxsize=REMEMBERED)
def cards_in(text: str, in_a_sentence: bool = False) -> Listed:
    """`in_a_sentence` says that a word led up to the text. Raises InvalidInput, with the word at fault."""
    parts = _BETWEEN_PHRASES.split(text)
    phrases, links = parts[::2], ["and" if in_a_sentence else "", *parts[1::2]]
    read = [_read_phrase(phrase) for phrase in phrases]
    if _SURE_ARTICLE.search(text) or _has_articles(phrases, links, read):
        read = [cards[_is_a_and_a_card(phrase, cards) :] for phrase, cards in zip(phrases, read, strict=True)]
    return tuple(chain.from_iterable(read))


def with_suits_shared(lists: Sequence[Listed], taken: Cards = ()) -> Cards:
    """Each named suit is given to the bare ranks before it in its list, unless that would repeat a card."""
    as_written = tuple([card for written in lists for card, _ in written])
    if not any(named for written in lists for _, named in written):
        return as_written
    seen = {*taken, *as_written}
    shared: list[Card] = []
    for written in lists:
        cards: list[Card] = []
        for card, named in written:
            bare = list(takewhile(lambda earlier: not earlier.suit, reversed(cards))) if named else []
            suited = [read_card(rank + card.suit) for rank in reversed(bare)]
            if bare and len(set(suited) - seen) == len(bare):
                cards[-len(bare) :] = suited
                seen.update(suited)
            cards.append(card)
        shared += cards
    return tuple(shared)


def _has_articles(phrases: list[str], links: list[str], read: list[Listed]) -> bool:
    """Whether `a 5` is one card here, as in `K and a 5`, and not an ace and a five, as in `a 5 9 k`."""
    others = [len(cards) for cards in read[1:] if cards]
    if _is_a_and_a_card(phrases[0], read[0]) and len(others) > 1 and set(others) == {1}:
        return True
    for place, (phrase, link, cards) in enumerate(zip(phrases, links, read, strict=True)):
        if link and _is_a_and_a_card(phrase, cards):
            is_small = phrase.split()[0] == "a"
            after_one_card = place and len(read[place - 1]) == 1
            after_another = place and _is_a_and_a_card(phrases[place - 1], read[place - 1])
            if after_one_card or (is_small and (after_another or link.lower() in ("and", "&"))):
                return True
    return False


def _is_a_and_a_card(phrase: str, cards: Listed) -> bool:
    return len(cards) == 2 and cards[0].card == "A" and in_small_letters(phrase).split()[0] == "a"


@lru_cache(maxsize=REMEMBERED)
def _read_phrase(phrase: str) -> Listed:
    """Each word alone if that works (`5H H6`), and otherwise all together (`five of hearts`)."""
    phrase = _SURE_ARTICLE.sub("", phrase)
    if is_plural(phrase):
        raise not_a_card(phrase.strip())
    words = [word for spaced in _BETWEEN_WORDS.split(phrase) if (word := spaced.strip(_QUOTES))]
    shortened = [_shorten(word) for word in words]
    by_word = [_as_cards(word) for word in shortened]
    if all(by_word):
        return tuple(chain.from_iterable(by_word))
    if together := _as_cards("".join(shortened)):
        return together
    raise not_a_card(words[by_word.index(())] if "o" not in shortened else phrase.strip())


@lru_cache(maxsize=REMEMBERED)
def _shorten(word: str) -> str:
    letters = in_small_letters(word)
    spellings = _SPELLING.findall(letters)
    if "".join(spellings) != letters or _PADDED.fullmatch(letters):
        raise not_a_card(word)
    return "".join(_SHORT_FORMS[spelling] for spelling in spellings)


@lru_cache(maxsize=REMEMBERED)
def _as_cards(short: str) -> Listed:
    for order in (_RANK_FIRST, _SUIT_FIRST):
        if "".join(names := order.findall(short)) == short:
            return tuple(map(_written, names))
    return ()


@cache
def _written(short: str) -> Written:
    """There are only a few hundred short forms of one card."""
    name = short.replace("o", "").upper()
    if name[0] in SUITS:
        return Written(read_card(name[::-1]))
    return Written(read_card(name), named=name != short)
