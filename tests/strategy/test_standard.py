import random
from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

import cribbage
from cribbage.rules.cards import DECK, JACK, VALUES, without
from cribbage.rules.play import pegged
from tests.helpers import cards, plays
from tests.rules import plain_rules


def plain_scores(hands, starters, crib, flushes):
    """The rules, spelt out over arrays of cards, with nothing shared with the service."""
    ranks, suits = np.divmod(np.vstack([hands.T, starters]).astype(np.int8), 4)
    values, held = np.minimum(ranks + 1, 10), hands.shape[1]
    score = np.zeros(len(starters), np.int8)
    runs = {}
    for size in range(held + 1, 1, -1):
        for places in map(list, combinations(range(held + 1), size)):
            score += 2 * (values[places].sum(axis=0, dtype=np.int8) == 15)
            distinct = np.all([ranks[i] != ranks[j] for i, j in combinations(places, 2)], axis=0)
            if size == 2:
                score += 2 * ~distinct
            else:
                in_a_longer = np.any(
                    [is_run for longer, is_run in runs.items() if longer > set(places)], axis=0
                )
                runs[frozenset(places)] = distinct & (np.ptp(ranks[places], axis=0) == size - 1)
                score += size * (runs[frozenset(places)] & ~in_a_longer)
    in_hand, with_starter = (suits[:held] == suits[0]).all(axis=0), (suits == suits[0]).all(axis=0)
    nobs = ((ranks[:held] == JACK) & (suits[:held] == suits[held])).any(axis=0)
    return score + nobs + flushes * ((held + 1) * with_starter if crib else held * in_hand + with_starter)


def enumerate_throw(hand, throw, hand_flushes=True, crib_flushes=True):
    unseen = np.array([DECK.index(card) for card in without(DECK, hand)])
    others = np.array(list(combinations(unseen, (5 if len(hand) == 7 else 4) - len(throw))))
    rows, columns = (others[:, :, None] != unseen).all(axis=1).nonzero()
    thrown = np.tile([DECK.index(card) for card in throw], (len(rows), 1))
    cribs = plain_scores(np.hstack([thrown, others[rows]]), unseen[columns], crib=True, flushes=crib_flushes)
    kept = np.tile([DECK.index(card) for card in without(hand, throw)], (len(unseen), 1))
    hands = plain_scores(kept, unseen, crib=False, flushes=hand_flushes)
    return hands, cribs, np.bincount(columns, cribs) / np.bincount(columns)


@pytest.mark.parametrize(
    ("dealt", "game", "throws"),
    [
        ("2H 5H 9H JH QH KS", {}, 15),
        ("JC JD JH JS 5C TD", {}, 15),
        ("5C 5D 5H 5S JD 4D", {}, 15),
        ("AS 2S 3S 4S 6S 7S", {}, 15),
        ("4C 7D 8H JS JD QD", {}, 15),
        ("3H 5H JH QH KH", {"players": 3}, 5),
        ("JC JD JH JS 5D", {"players": 4}, 5),
        ("7C 7D 7H 7S 8S", {"players": 3}, 5),
        ("3H 5H JH QH JS", {"variant": "five_card"}, 10),
        ("5C 5D 5H 5S JD", {"variant": "five_card"}, 10),
        ("2H 5H 9H JH QH 5S", {"variant": "lowball"}, 15),
        pytest.param("AH 2H 3H 7H 8H JH JS", {"variant": "seven_card"}, 21, marks=pytest.mark.slow),
        pytest.param("4C 4D 5H 5S 5C 5D 6C", {"variant": "seven_card"}, 21, marks=pytest.mark.slow),
    ],
)
def test_the_throw_equals_a_plain_enumeration(api, dealt, game, throws):
    hand = cards(dealt)
    own_crib = hand[0].rank % 2 == 0
    request = {"hand": hand, "own_crib": own_crib, "level": "standard", "detail": True}
    options = api.ok("/v1/throw/recommend", **request, **game)["options"]
    assert len({tuple(option["throw"]) for option in options}) == throws
    for option in options:
        hands, cribs, by_starter = enumerate_throw(hand, cards(" ".join(option["throw"])))
        for spread, scores in ((option["hand"], hands), (option["crib"], cribs)):
            assert spread["mean"] == pytest.approx(scores.mean(), abs=1e-9)
            assert (spread["min"], spread["max"]) == (scores.min(), scores.max())
            chances = np.bincount(scores, minlength=47 if len(hand) == 7 else 30) / len(scores)
            assert spread["distribution"] == pytest.approx(chances, abs=1e-9)
        assert [each["starter"] for each in option["by_starter"]] == list(without(DECK, hand))
        assert [each["hand"] for each in option["by_starter"]] == hands.tolist()
        assert [each["crib"] for each in option["by_starter"]] == pytest.approx(by_starter, abs=1e-9)
        net = hands.mean() + (cribs.mean() if own_crib else -cribs.mean())
        assert option["expected_points"] == pytest.approx(net, abs=1e-9)
        assert (option["pegging"], option["win_probability"]) == (None, None)


@pytest.mark.parametrize(
    "dealt", ["2H 5H 9H JH Q KS", "J J 5C 5S TD 4D", "JC JD JH J 5H 6H", "3H J JH QH KH"]
)
def test_by_rank_a_throw_is_the_average_over_the_suits_less_their_flushes(dealt):
    written = cards(dealt)
    choices = [[card] if card.suit else DECK[4 * card.rank :][:4] for card in written]
    hands = [hand for hand in product(*choices) if len(set(hand)) == len(hand)]
    players = 2 if len(written) == 6 else 3
    advice = cribbage.recommend_throw(dealt, own_crib=True, players=players, level="standard", detail=True)
    assert [each.code for each in advice.assumptions] == ["suits_unknown"]
    for option in advice.options[::2]:
        places = next(
            places
            for places in combinations(range(len(written)), len(option.throw))
            if sorted(written[place] for place in places) == sorted(option.throw)
        )
        flushes = [all(card.suit for card in group) for group in (option.keep, option.throw)]
        outcomes = [enumerate_throw(hand, [hand[place] for place in places], *flushes) for hand in hands]
        for kind, spread in enumerate([option.hand, option.crib]):
            scores = np.concatenate([outcome[kind] for outcome in outcomes])
            chances = np.bincount(scores, minlength=30) / len(scores)
            assert spread.distribution == pytest.approx(chances, abs=1e-9)
        assert np.mean([each.crib for each in option.by_starter]) == pytest.approx(option.crib.mean)


@pytest.mark.parametrize("level", ["standard", "expert"])
def test_the_order_of_the_cards_changes_nothing_and_ties_go_to_card_order(level):
    rng = random.Random(2)
    for _ in range(30):
        hand = rng.sample(DECK[:24], 6)
        advice = cribbage.recommend_throw(hand, own_crib=True, level=level)
        assert advice == cribbage.recommend_throw(hand[::-1], own_crib=True, level=level)
        keys = [(-option.expected_points, [card.order for card in option.throw]) for option in advice.options]
        assert keys == sorted(keys)


def test_the_explanation_passes_over_throws_that_are_just_as_good():
    advice = cribbage.recommend_throw(cards("5C 5D 5H 5S KC KD"), own_crib=False, level="standard")
    best, *rest = advice.options
    rival = next(option for option in rest if option.expected_points != best.expected_points)
    gap, throw = best.expected_points - rival.expected_points, " and ".join(rival.throw)
    assert f"{gap:.1f} points better than throwing {throw}" in advice.explanation


def recommend(api, hand, played, **position):
    position = {"seat": 0, "dealer": 0, "level": "standard"} | position
    return api.ok("/v1/play/recommend", hand=hand.split(), plays=plays(played), **position)


def test_a_card_is_worth_its_points_less_the_best_reply(api):
    advice = recommend(api, "3C 5H 8D", "2D AC 4S", starter="KS")
    unseen = without(DECK, cards("3C 5H 8D 2D AC 4S KS"))
    for option in advice["options"]:
        ranks = [card.rank for card in cards(f"2D AC 4S {option['card']}")]
        count = sum(VALUES[rank] for rank in ranks)
        best = Counter(
            max(pegged([*ranks, card.rank], count + card.value) for card in held)
            for held in combinations(unseen, 2)
        )
        reply = sum(points * ways for points, ways in best.items()) / best.total()
        assert option["expected_points"] == pytest.approx(option["points"] - reply, abs=1e-9)
    assert advice["explanation"].startswith("Play 3C. It pegs 4 for a run of four")


def test_a_go_rules_out_the_replies_that_would_have_fitted(api):
    """They passed at 27, so they hold nothing below a five."""
    options = recommend(api, "KC", "KS QH 7D go 4C 9S", dealer=1)["options"]
    unseen = [card for card in without(DECK, cards("KC KS QH 7D 4C 9S")) if card.value > 4]
    best = [max(plain_rules.pegs(["9S", "KC", card]) for card in held) for held in combinations(unseen, 2)]
    assert options[0]["expected_points"] == pytest.approx(-np.mean(best), abs=1e-9)


def test_the_go_point_is_counted_once_nobody_else_can_play(api):
    assert [
        option["expected_points"] for option in recommend(api, "2C 6D", "KS QH 5D go", dealer=1)["options"]
    ] == [2, 1]


def test_in_lowball_the_reply_is_the_least_that_fits(api):
    advice = recommend(api, "3C 5H 8D", "TD 6C 4S", variant="lowball")
    unseen = without(DECK, cards("3C 5H 8D TD 6C 4S"))
    for option in advice["options"]:
        series = cards(f"TD 6C 4S {option['card']}")
        pegs = {
            card: plain_rules.pegs([*series, card])
            for card in unseen
            if plain_rules.count([*series, card]) <= 31
        }
        least = [
            min((pegs[card] for card in held if card in pegs), default=0) for held in combinations(unseen, 2)
        ]
        assert option["expected_points"] == pytest.approx(option["points"] - np.mean(least), abs=1e-9)
    assert advice["options"][-1]["card"] == "5H"


def test_a_reply_by_a_partner_counts_for_us(api):
    before_an_opponent = recommend(api, "AC 9D 9H", "0:KS 1:QS 2:2D 3:4C", players=4, dealer=3)
    before_our_partner = recommend(api, "AC 9D 9H", "2:KS 3:QS 0:2D 1:go 2:AD 3:2C", players=4, dealer=1)
    assert before_an_opponent["options"][0]["expected_points"] < 0
    assert before_our_partner["options"][0]["expected_points"] > 0


@pytest.mark.parametrize("level", ["standard", "expert"])
def test_a_card_that_wins_the_game_comes_first(api, level):
    advice = recommend(api, "4C 7H 8D KS", "7D", scores=[119, 119], level=level)
    assert advice["options"][0]["points"] == 2
    assert "wins the game" in advice["explanation"]


@pytest.mark.parametrize("level", ["standard", "expert"])
def test_with_no_card_that_fits_the_advice_is_go(api, level):
    advice = recommend(api, "9C 9H KD", "KS QS 5D", level=level)
    assert advice["options"] == []
    assert "go" in advice["explanation"]


def test_the_closing_go_is_implied_when_the_seat_leads_next(api):
    implied = recommend(api, "9C 9H KD", "KS QS 5D go", scores=[0, 120])
    assert implied == recommend(api, "9C 9H KD", "KS QS 5D go go", scores=[0, 120])
    assert len(implied["options"]) == 3


@pytest.mark.parametrize(
    ("hand", "played", "extra", "code", "pointer"),
    [
        ("9C 9H KD KH", "", {}, "illegal_sequence", "/seat"),
        ("9C 9H", "KS QS 5D 9D", {}, "illegal_sequence", "/plays/3"),
        ("9C 4H KD", "KS QS 5D go go", {}, "illegal_sequence", "/hand/1"),
        ("9C 9H KD", "KS", {}, "wrong_card_count", "/hand"),
        ("9C 9H KD KS", "KS", {}, "duplicate_card", "/hand/3"),
        ("KC KH KD KS", "K", {}, "duplicate_card", "/hand/3"),
        ("9C 9H KD KH", "KS", {"starter": "9C"}, "duplicate_card", "/starter"),
        ("9C 9H KD KH", "KS", {"thrown": ["2C"]}, "wrong_card_count", "/thrown"),
        ("9C 9H KD KH", "KS", {"scores": [61, 0], "target": 61}, "invalid_field", "/scores/0"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(api, hand, played, extra, code, pointer):
    request = {"seat": 0, "dealer": 0, "hand": hand.split(), "plays": plays(played), **extra}
    assert api.refusal("/v1/play/recommend", **request) == (422, code, pointer)


def test_the_explanation_names_the_cards_that_could_answer(api):
    advice = recommend(api, "4C 5H 5D 5S", "", dealer=1)
    assert advice["explanation"].startswith(
        "Play 4C. They peg 0.5 from here, against 1.7 after 5D. "
        "They may hold a ten-card (82% likely), which would score after 5D."
    )
