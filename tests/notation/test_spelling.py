import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage.notation.spelling import read_card
from cribbage.rules.cards import DECK
from cribbage.rules.errors import InvalidInput
from tests.helpers import RANK_WORDS

SUITS = {"C": "club ♣ ♧", "D": "diamond ♦ ♢", "H": "heart ♥ ♡", "S": "spade ♠ ♤"}


def spellings(card):
    word, *symbols = SUITS[card[1]].split()
    for rank in [card[0], RANK_WORDS[card.rank], *(["10", "0"] if card[0] == "T" else [])]:
        for suit in [card[1], word, word + "s", *symbols, *(symbol + "\ufe0f" for symbol in symbols)]:
            for between in ["", " ", " of ", "of", "\u00a0", "_", "_of_"]:
                for text in (rank + between + suit, suit + between + rank):
                    yield from (text, text.upper(), text.lower(), f"  {text.title()} ")
    yield unicodedata.lookup(f"PLAYING CARD {RANK_WORDS[card.rank]} OF {word}S")


def test_every_spelling_of_every_card():
    plurals = {f"{word}s" for word in RANK_WORDS}
    spelt = [(text, card) for card in DECK for text in spellings(card) if text.strip().lower() not in plurals]
    assert [(text, card) for text, card in spelt if read_card(text) != card] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1H", "an ace or a ten"),
        ("h 1", "an ace or a ten"),
        ("11H", "no such rank"),
        ("05H", "no such rank"),
        ("X", "any ten-card"),
        ("xH", "any ten-card"),
        ("Z", "not a card"),
        ("", "not a card"),
        ("5H\x00", "not a card"),
        ("\u212aH", "not a card"),
        ("\uff15H", "not a card"),
        ("Joker", "joker"),
        ("🃏", "joker"),
        ("🂬", "knight"),
        ("fives", "plural"),
        ("Kings", "plural"),
        ("ACES", "plural"),
        ("5", "no suit"),
        ("♥", "no rank"),
        ("5H 6H", "several cards"),
        ("5H,6H", "several cards"),
        ("5h6h", "several cards"),
        ("🂺🂻", "several cards"),
        ("5H" + " " * 31, "at most 32"),
    ],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidInput, match=cause) as refusal:
        read_card(text, need_suit=True)
    assert refusal.value.code == "invalid_card"


@pytest.mark.parametrize(("text", "rank"), [("5", "5"), ("10", "T"), (" king ", "K"), ("six", "6")])
def test_a_rank_may_stand_alone(text, rank):
    assert read_card(text) == rank


@given(st.text("0159ATJKcdhsof ♥\ufe0f🂺,", max_size=6) | st.text(max_size=40))
def test_any_text_is_a_card_or_a_refusal(text):
    try:
        outcome = read_card(text, need_suit=True)
    except InvalidInput as refusal:
        outcome = refusal.code
    assert outcome in (*DECK, "invalid_card")


def test_a_card_is_immutable_and_can_be_pickled():
    with pytest.raises(AttributeError):
        DECK[0].rank = 5
    assert pickle.loads(pickle.dumps(DECK[51])).rank == 12
