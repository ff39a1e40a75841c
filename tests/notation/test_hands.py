import random
from dataclasses import replace
from itertools import product

import pytest

import cribbage
from cribbage.notation.hands import read_cards, read_hand
from cribbage.rules.cards import DECK, RANK_LETTERS, SUITS
from cribbage.rules.errors import InvalidInput
from cribbage.rules.show import show_total
from tests.helpers import RANK_WORDS, cards

SUIT_WORDS = dict(zip(SUITS, ["clubs", "diamonds", "hearts", "spades"], strict=True))
SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))

SPELLINGS = [
    str,
    str.lower,
    lambda card: card.replace("T", "10"),
    lambda card: card.replace("T", "0"),
    lambda card: card[0] + SYMBOLS[card.suit],
    lambda card: card[0] + SYMBOLS[card.suit] + "\ufe0f",
    lambda card: card[::-1].replace("T", "10"),
    lambda card: f"{card[0]} {card.suit}",
    lambda card: f"{RANK_WORDS[card.rank]} of {SUIT_WORDS[card.suit]}",
    lambda card: f"{RANK_WORDS[card.rank].title()}Of{SUIT_WORDS[card.suit].title()}",
    lambda card: f"{RANK_WORDS[card.rank]}-of-{SUIT_WORDS[card.suit]}".upper(),
]
SEPARATORS = [" ", "", ",", ", ", "; ", "-", " \u2013 ", "\u2014", "\t", "\r\n", "\u00a0", "_"]
WRAPPINGS = ["{}", "[{}]", "({})", '"{}"', " '{}' ", "\u201c{}\u201d"]
WITH_STARTER = ["{} | {}", "{}+{}", "{} / {}", "{} ({})", "[{1}] {0}", "{1} | {0}", "[{}] {}", "[{}] [{}]"]


@pytest.mark.parametrize("spell", SPELLINGS)
def test_a_hand_in_any_form_scores_as_its_clean_form_does(spell):
    rng = random.Random(0)
    for separator, wrapping, with_starter in product(SEPARATORS, WRAPPINGS, WITH_STARTER):
        *hand, starter = rng.sample(DECK, 5)
        clean = cribbage.score_show(hand, starter)
        text, cut = separator.join(map(spell, hand)), spell(starter)
        assert cribbage.score_show(wrapping.format(text), cut) == clean
        assert cribbage.score_show(wrapping.format(with_starter.format(text, cut))) == clean
        assert replace(cribbage.score_show(text + separator + cut), assumptions=()) == clean


def test_ranks_alone_score_all_but_a_flush_and_nobs():
    rng = random.Random(1)
    for separator in SEPARATORS * 50:
        five = rng.sample(DECK, 5)
        spell = rng.choice([RANK_LETTERS, RANK_WORDS, [*"A23456789", "10", *"jqk"]])
        show = cribbage.score_show(separator.join(spell[card.rank] for card in five))
        assert show.points == replace(cribbage.score_show(five).points, flush=0, nobs=0)
        assert [*show.hand, show.starter] == [card[0] for card in five]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("jack", "J"),
        ("JACKD", "JD"),
        ("10JQK", "T J Q K"),
        ("5six", "5 6"),
        ("fivesixseven", "5 6 7"),
        ("FiveS", "5S"),
        ("5 H5 C5", "5 5H 5C"),
        ("H 5 C 6", "5H 6C"),
        ("55H", "5 5H"),
        ("['5H', '5C']", "5H 5C"),
        ("🂺🂻", "TH JH"),
        ("5H/5C/5S", "5H 5C 5S"),
        ("5 5 J K (2 3)", "5 5 J K 2 3"),
        ("5\u2764\ufe0f, six of clubs and 7D.", "5H 6C 7D"),
        ("knave, deuce and trey", "J 2 3"),
        ("2, 4, 9 and King of Clubs", "2C 4C 9C KC"),
        ("2 4 hearts, 9 K spades", "2H 4H 9S KS"),
        ("2 4 9 KC", "2 4 9 KC"),
        ("5, 5 and 6 of hearts", "5 5 6H"),
        ("5 and 6 of hearts, 5H", "5 6H 5H"),
        ("K and a 5", "K 5"),
        ("5 10 K and a 5H", "5 T K 5H"),
        ("5, 10, K AND A 5", "5 T K 5"),
        ("A 5, a 10, an 8 and an ace", "5 T 8 A"),
        ("a 5, a 10, a K", "5 T K"),
        ("a five a six", "5 6"),
        ("a 7, 8 and 9", "7 8 9"),
        ("K and a", "K A"),
        ("a 5", "A 5"),
        ("a 2 3 4", "A 2 3 4"),
        ("k q, a 5", "K Q A 5"),
        ("A 2 and A 3", "A 2 A 3"),
        ("", ""),
    ],
)
def test_how_a_text_is_parted(text, meant):
    assert read_cards(text) == cards(meant)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1H 2H", "an ace or a ten"),
        ("5H 11H", "no such rank"),
        ("5H11H", "has a 1"),
        ("05H 06H", "no such rank"),
        ("three fives", "plural"),
        ("two 7s, two 8s", "plural"),
        ("KINGS", "plural"),
        ("two sixes", "plural"),
        ("5's", "not a card"),
        ("SAKQ", "not a card"),
        ("H 5H", "no rank"),
        ("five of", "not a card"),
        ("5H (6H", "bracket out of place"),
        ("5H joker", "joker"),
        ("5H 5C | 5D", "set apart"),
        ("cut 5 2 3 5 J K", "set apart"),
        ("2 4 K cut 6 8", "not clear which card"),
        ("cut 5 starter 6", "more than once"),
        ("cut K 2 4 6 (8)", "another is in brackets"),
        ("55xx", "any ten-card"),
        ("5H " * 86, "at most 256"),
    ],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_cards(text)


@pytest.mark.parametrize(
    ("text", "apart"),
    [
        ("4-5-5-6, cut 7", 4),
        ("Starter: K | 2468", 0),
        ("cut K 2 4 6 8", 0),
        ("K starter 2 4 6 8", 0),
        ("K (cut) 2 4 6 8", 0),
        ("2 4 6 8 K cut", 4),
        ("2, cut K, 4, 6, 8", 1),
        ("2, 4, K cut, 6, 8", 2),
        ("2 4 cut: K 6 8", 2),
        ("2 4 6 8 (cut card is a K)", 4),
        ("2 4 6 8 cut (K)", 4),
        ("2 4 6 8 cut | K", 4),
        ("2/4/6/8 cut K", 4),
        ("2 (K) 4 6 8", 1),
        ("2 4 | K | 6 8", 2),
        ("(2 4 6 8 K)", None),
        ("(2) (4) (6) (8) (K)", None),
    ],
)
def test_which_card_is_set_apart(text, apart):
    assert read_hand(text).apart == apart


@pytest.mark.parametrize("text", ["cut 5, J 2 4 6 of hearts", "starter: 5\nJ 2 4 6 of hearts"])
def test_a_suit_named_for_the_hand_is_not_the_starters(text):
    assert cribbage.score_show(text) == cribbage.score_show("JH 2H 4H 6H", "5")


def test_a_suit_named_for_a_list_does_not_repeat_the_starter():
    apart, together = (
        cribbage.score_show("2 4 9 K of clubs", "9C"),
        cribbage.score_show("2 4 9 K of clubs | 9C"),
    )
    assert apart.hand == together.hand == ("2", "4", "9", "KC")


def scores_with_any_suits(hand, starter, crib):
    choices = [[card] if card.suit else DECK[4 * card.rank :][:4] for card in (*hand, starter)]
    return {show_total(five[:4], five[4], crib) for five in product(*choices) if len(set(five)) == 5}


def test_a_guess_is_listed_exactly_when_another_would_change_the_score():
    rng = random.Random(2)
    jacks_and_fives = [card for card in DECK if card[0] in "J5"]
    two_suits = [card for card in DECK if card.suit in "CH"]
    seen = set()
    for deck in [DECK, jacks_and_fives, two_suits] * 250:
        bare = rng.choice([0, 0.2, 0.6, 1])
        five = cards(" ".join(card[0] if rng.random() < bare else card for card in rng.sample(deck, 5)))
        crib = rng.random() < 0.5
        show = cribbage.score_show(five, crib=crib)
        splits = [(five[:place] + five[place + 1 :], five[place]) for place in range(5)]
        codes = {assumption.code for assumption in show.assumptions}
        seen.add(frozenset(codes))
        by_suits = scores_with_any_suits(*splits[-1], crib) != {show.total}
        by_starter = {show_total(*split, crib) for split in splits} != {show.total}
        given = cribbage.score_show(five[:4], five[4], crib=crib)
        assert [each.code for each in given.assumptions] == ["suits_unknown"] * by_suits
        if by_suits or by_starter:
            assert ("suits_unknown" in codes, "starter_last" in codes) == (by_suits, by_starter)
        else:
            by_both = any(scores_with_any_suits(*split, crib) != {show.total} for split in splits)
            assert len(codes) == 2 * by_both
    assert len(seen) == 4


@pytest.mark.parametrize("between", ["", " ", ",", "|"])
def test_a_text_of_very_many_cards_is_refused_for_that(between):
    with pytest.raises(cribbage.InvalidInput, match="more cards than any hand") as refusal:
        cribbage.score_show(between.join("A23456789TJQ" * 8))
    assert (refusal.value.code, refusal.value.pointer) == ("wrong_card_count", "/hand")


@pytest.mark.parametrize(
    ("text", "starter"), [("3 3 6 9 with a Q turned up", "Q"), ("Hand = 7C, 8C, 8H, KS  Cut = 2D", "2D")]
)
def test_a_hand_as_it_is_posted(text, starter):
    show = cribbage.score_show(text)
    assert (show.total, show.starter) == (6, starter)
