"""Reading one card, however it is spelt."""

import re
import string
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cribbage.rules.cards import DECK, RANK_LETTERS, SUITLESS, Card, Cards
from cribbage.rules.errors import InvalidInput
from cribbage.rules.wording import quote

LONGEST_SPELLING = 32

REMEMBERED = 512  # spellings: a batch repeats the same few, right or wrong

_NUMBER_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_WORDS = {
    **dict(zip((*_NUMBER_WORDS, "jack", "queen", "king"), RANK_LETTERS, strict=True)),
    "deuce": "2",
    "trey": "3",
    "knave": "J",
}
RANK_SPELLINGS = {
    **{letter.lower(): letter for letter in RANK_LETTERS},
    **RANK_WORDS,
    "10": "T",
    "0": "T",
}
SUIT_SPELLINGS = {
    spelling: word[0].upper()
    for word, symbols in {"club": "♣♧", "diamond": "♦♢", "heart": "♥♡❤", "spade": "♠♤"}.items()
    for spelling in (word + "s", word, word[0], *symbols)
}

# Unicode lays each suit out in a row of sixteen, with a knight between the jack and the queen.
PICTURES = {
    chr(0x1F0A1 + 16 * row + column): rank + suit
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ-QK")
    if rank != "-"
}
_KNIGHTS = frozenset("🂬🂼🃌🃜")
_JOKERS = frozenset("🂿🃏🃟")

_CARDS = {str(card): card for card in DECK}
_CARDS_AND_RANKS = _CARDS | {str(card): card for card in SUITLESS}

_RANK, _SUIT, _OF = "|".join(RANK_SPELLINGS), "|".join(SUIT_SPELLINGS), r"[\s_-]*(?:of[\s_-]*)?"
_RANK_FIRST = re.compile(f"(?P<rank>{_RANK})(?:{_OF}(?P<suit>{_SUIT}))?")
_SUIT_FIRST = re.compile(f"(?P<suit>{_SUIT}){_OF}(?P<rank>{_RANK})")
_ONE_CARD = f"(?:(?:{_RANK}){_OF}(?:{_SUIT})|(?:{_SUIT}){_OF}(?:{_RANK})|[{''.join(PICTURES)}])"
_SEVERAL = re.compile(rf"(?:{_ONE_CARD}[\s,;]*){{2,}}|(?:{_RANK})(?:[\s,;]+(?:{_RANK}))+")
_RANK_OR_SUIT = re.compile("|".join(sorted([*RANK_SPELLINGS, *SUIT_SPELLINGS], key=len, reverse=True)))
_NUMBER = re.compile(f"(?:(?:{_SUIT}){_OF})?([0-9]+)(?:{_OF}(?:{_SUIT}))?")

# `fives` and `FIVES` are plurals. In `FiveS` the capital marks a suit, and in `fivesix` the s begins a word.
_WORD = "|".join(RANK_WORDS)
_PLURAL_WORD = f"(?:(?i:{_WORD})e?s|(?:{_WORD.upper()})E?S)(?!(?i:ix|even|pade))"
_SO_MANY = r"(?i:\b(?:two|three|four)\s+(?:10|[2-9ajqk]))s\b"  # `two 7s`
_PLURAL = re.compile(f"{_PLURAL_WORD}|{_SO_MANY}")

# str.lower would also turn the Kelvin sign into a king. The two dropped marks only choose a symbol's look.
_PLAIN = str.maketrans(string.ascii_uppercase, string.ascii_lowercase, "\ufe0e\ufe0f")


def read_card(text: str, *, need_suit: bool = False) -> Card:
    """Raise InvalidInput, with the cause, unless the text names exactly one card."""
    if len(text) > LONGEST_SPELLING:
        raise InvalidInput("invalid_card", f"A card's name has at most {LONGEST_SPELLING} characters.")
    card = card_named(text)
    if card is None or (need_suit and not card.suit):
        raise not_a_card(text)
    return card


def card_named(text: str) -> Card | None:
    return _CARDS_AND_RANKS.get(text) or (_spelt(text) if len(text) <= LONGEST_SPELLING else None)


@lru_cache(maxsize=REMEMBERED)
def _spelt(text: str) -> Card | None:
    spelling = in_small_letters(text).removeprefix("the ").lstrip()
    if name := PICTURES.get(spelling):
        return _CARDS[name]
    match = _RANK_FIRST.fullmatch(spelling) or _SUIT_FIRST.fullmatch(spelling)
    if not match or is_plural(text):
        return None
    return _CARDS_AND_RANKS[RANK_SPELLINGS[match["rank"]] + SUIT_SPELLINGS.get(match["suit"], "")]


def known_cards(names: Sequence[Any]) -> Cards | None:
    """The cards, or None if any name is no card with a suit. It is quick, as it does not say why."""
    try:
        return tuple(map(_CARDS.__getitem__, names))
    except (KeyError, TypeError):
        spelt = [card for name in names if type(name) is str and (card := card_named(name)) and card.suit]
        return tuple(spelt) if len(spelt) == len(names) else None


def in_small_letters(text: str) -> str:
    return text.strip().translate(_PLAIN)


def is_plural(text: str) -> bool:
    return _PLURAL.search(text) is not None


def not_a_card(text: str) -> InvalidInput:
    return InvalidInput("invalid_card", _why_not(text))


@lru_cache(maxsize=REMEMBERED)
def _why_not(text: str) -> str:
    cause = (
        "is a plural: write each card, like 5 5 or 5H 5S"
        if is_plural(text)
        else _cause(in_small_letters(text))
    )
    return f"{quote(text)} {cause}."


def _cause(spelling: str) -> str:
    if spelling in RANK_SPELLINGS:
        return f"has no suit, and a game needs suits: write it like {RANK_SPELLINGS[spelling]}H"
    if spelling in SUIT_SPELLINGS:
        return f"has a suit but no rank: write it like 5{SUIT_SPELLINGS[spelling]}"
    if set(_RANK_OR_SUIT.sub("", spelling)) == {"x"}:
        return "has an x, which stands for any ten-card: say which, with T, J, Q or K"
    if "joker" in spelling or _JOKERS.intersection(spelling):
        return "is a joker, and cribbage has none"
    if _KNIGHTS.intersection(spelling):
        return "is a knight, which a cribbage deck does not have"
    if number := _NUMBER.fullmatch(spelling):
        if number[1] == "1":
            return "could be an ace or a ten: write A for an ace, T or 10 for a ten"
        return "has no such rank: the ranks are A, 2 to 10, J, Q and K"
    if _SEVERAL.fullmatch(spelling):
        return "is several cards, where one is wanted"
    if re.search(r"[()\[\]]", spelling):
        return "has a bracket out of place: a mark like (15-2) belongs in a play sent as one text"
    if re.search("1(?!0)", spelling):
        return "has a 1, which is no rank: the ranks are A, 2 to 10, J, Q and K"
    return "is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), like 5H"
