"""Reading a card, however it is written."""

import re
import string

from cribbage.rules.cards import DECK, RANK_LETTERS, SUITLESS, Card
from cribbage.rules.errors import InvalidInput, quote

LONGEST_SPELLING = 32

_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COURT_WORDS = ("jack", "queen", "king")
_RANKS = {
    **{letter.lower(): letter for letter in RANK_LETTERS},
    **dict(zip(_RANK_WORDS + _COURT_WORDS, RANK_LETTERS, strict=True)),
    "10": "T",
    "0": "T",
}
_SUITS = {
    spelling: word[0].upper()
    for word, symbols in {"club": "♣♧", "diamond": "♦♢", "heart": "♥♡", "spade": "♠♤"}.items()
    for spelling in (word + "s", word, word[0], *(symbol + "\ufe0f" for symbol in symbols), *symbols)
}

_CARDS = {str(card): card for card in DECK}
_CARDS_AND_RANKS = _CARDS | {str(card): card for card in SUITLESS}

# Unicode lays each suit out in a row of sixteen, with a knight between the jack and the queen.
_UNICODE = {
    chr(0x1F0A1 + 16 * row + column): rank + suit
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ-QK")
    if rank != "-"
}
_KNIGHTS = frozenset("🂬🂼🃌🃜")
_JOKERS = frozenset("🂿🃏🃟")

_RANK, _SUIT, _OF = "|".join(_RANKS), "|".join(_SUITS), r"\s*(?:of\s*)?"
_RANK_FIRST = re.compile(f"(?P<rank>{_RANK})(?:{_OF}(?P<suit>{_SUIT}))?")
_SUIT_FIRST = re.compile(f"(?P<suit>{_SUIT}){_OF}(?P<rank>{_RANK})")
_ONE_CARD = f"(?:(?:{_RANK}){_OF}(?:{_SUIT})|(?:{_SUIT}){_OF}(?:{_RANK})|[{''.join(_UNICODE)}])"
_SEVERAL = re.compile(rf"(?:{_ONE_CARD}[\s,;]*){{2,}}|(?:{_RANK})(?:[\s,;]+(?:{_RANK}))+")
_NUMBER = re.compile(f"(?:(?:{_SUIT}){_OF})?([0-9]+)(?:{_OF}(?:{_SUIT}))?")

# str.lower would also turn the Kelvin sign into a king.
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def read_card(text: str, *, need_suit: bool = True) -> Card:
    """Raise InvalidInput, with the cause, unless the text names exactly one card."""
    if card := (_CARDS if need_suit else _CARDS_AND_RANKS).get(text):
        return card
    if len(text) > LONGEST_SPELLING:
        raise InvalidInput("invalid_card", f"A card's name has at most {LONGEST_SPELLING} characters.")
    plain = text.strip().translate(_LOWER)
    if name := _UNICODE.get(plain.removesuffix("\ufe0f")):
        return _CARDS[name]
    match = _RANK_FIRST.fullmatch(plain) or _SUIT_FIRST.fullmatch(plain)
    if match and (match["suit"] or not need_suit):
        return _CARDS_AND_RANKS[_RANKS[match["rank"]] + _SUITS.get(match["suit"], "")]
    raise InvalidInput("invalid_card", f"{quote(text)} {_fault(plain)}.")


def _fault(plain: str) -> str:
    if plain in _RANKS:
        return f"has no suit, and suits matter here: write it like {_RANKS[plain]}H"
    if plain in _SUITS:
        return f"has a suit but no rank: write it like 5{_SUITS[plain]}"
    if "joker" in plain or _JOKERS.intersection(plain):
        return "is a joker, and cribbage has none"
    if _KNIGHTS.intersection(plain):
        return "is a knight, which a cribbage deck does not have"
    if number := _NUMBER.fullmatch(plain):
        if number[1] == "1":
            return "could be an ace or a ten: write A for an ace, T or 10 for a ten"
        return "has no such rank: the ranks are A, 2 to 10, J, Q and K"
    if _SEVERAL.fullmatch(plain):
        return "is several cards: give each its own string"
    return "is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), like 5H"
