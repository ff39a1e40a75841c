import random

import pytest

from cribbage.rules.cards import DECK, without
from cribbage.rules.show import count_show, show_combinations, show_total
from tests.helpers import cards, cases, hands_up_to_suits


@pytest.mark.parametrize("kind", ["hand", pytest.param("crib", marks=pytest.mark.slow)])
def test_the_scores_of_all_12_994_800_combinations(kind):
    itemised, plain = [0] * 30, [0] * 30
    crib = kind == "crib"
    for hand, count in hands_up_to_suits(4):
        for starter in without(DECK, hand):
            itemised[sum([each.points for each in show_combinations(hand, starter, crib)])] += count
            plain[show_total(hand, starter, crib)] += count
    assert itemised == plain == cases("distribution")[kind]


def test_each_combination_is_what_it_claims_and_they_add_up():
    rng = random.Random(1)
    order = ["fifteen", "pair", "run", "flush", "nobs"]
    for _ in range(3000):
        *hand, starter = rng.sample(DECK[rng.choice([0, 8, 32]) :][: rng.choice([16, 52])], 5)
        show = count_show(tuple(hand), starter)
        assert list(vars(show.points).values()) == [
            sum(c.points for c in show.combinations if c.kind == k) for k in order
        ]
        assert len(set(show.combinations)) == len(show.combinations)
        assert list(show.combinations) == sorted(show.combinations, key=lambda c: order.index(c.kind))
        for combination in show.combinations:
            kind, made_of, points = combination.kind, combination.cards, combination.points
            ranks = [card.rank for card in made_of]
            assert {
                "fifteen": sum(card.value for card in made_of) == 15,
                "pair": ranks == [ranks[0]] * 2,
                "run": ranks == list(range(ranks[0], ranks[0] + points)),
                "flush": [card.suit for card in made_of] == [hand[0].suit] * points,
                "nobs": made_of == ("J" + starter.suit,),
            }[kind]


@pytest.mark.parametrize(
    ("five", "call"),
    [
        ("2S 4D 6C 8S JH", "Nineteen."),
        ("AS 2H 6D 7C QS", "Fifteen two."),
        ("7S 7H 8D KC QS", "Fifteen two, fifteen four, and a pair is six."),
        ("2S 2H 4D 4C QS", "Two pairs is four."),
        ("TS JH QD QC KS", "A pair is two, and two runs of four is ten."),
        ("9H TH JH 2H KH", "A run of three is three, a flush is eight, and his nobs is nine."),
    ],
)
def test_the_call_runs_as_at_the_table(five, call):
    *hand, starter = cards(five)
    assert count_show(tuple(hand), starter).call == call
