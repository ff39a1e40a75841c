"""What the coach says."""

import random
from collections import Counter
from itertools import combinations
from statistics import fmean
from typing import get_args

import pytest

import cribbage
from cribbage.games.computers import position_of
from cribbage.rules.cards import DECK, SUITLESS, without
from cribbage.rules.outcome import Stakes
from cribbage.strategy.coaching.sentences import TEMPLATES
from cribbage.strategy.grading import judge_throw
from cribbage.strategy.reasons import ReasonCode
from tests.helpers import ROOT, cards, new_history, random_game, scripted
from tests.rules import plain_rules
from tests.strategy.reason_checks import check_reasons, listed_replies


def positions(games, **table):
    rng = random.Random(str(table))
    for seed in range(games):
        start = {"scores": (rng.randrange(50, 121), rng.randrange(100, 121))} if table.get("stakes") else {}
        for history in random_game(**{"players": 2} | table | start, seed=seed):
            for seat in history.game.to_act[:1]:
                yield position_of(history.game, seat)


@pytest.mark.parametrize(
    ("level", "games", "table", "rarer_codes"),
    [
        ("standard", 6, {}, "their_pegs our_pegs holding replies wins_game too_close all_equal"),
        ("standard", 4, {"variant": "lowball"}, "our_pegs loses_game"),
        ("standard", 1, {"variant": "seven_card"}, "holding"),
        ("standard", 2, {"players": 4}, "their_pegs"),
        ("expert", 1, {"players": 3}, "holding win_chance board"),
        ("expert", 1, {"variant": "five_card"}, "pegging their_pegs"),
        ("expert", 1, {"variant": "seven_card", "target": 121}, "our_pegs"),
        ("expert", 1, {"variant": "lowball", "target": 61}, "pegging our_pegs board"),
        ("expert", 4, {"players": 4, "stakes": Stakes(2, 3, 3)}, "board they_peg_out"),
        ("expert", 2, {}, "pegging win_chance holding mixed"),
        ("expert", 30, {"stakes": Stakes()}, "skunk_line skunks pegging_decides we_peg_out they_peg_out"),
        ("expert", 10, {"stakes": Stakes(2, 3, 3)}, "skunks"),
    ],
    ids=str,
)
def test_every_sentence_is_true(level, games, table, rarer_codes):
    met = Counter(code for position in positions(games, **table) for code in check_reasons(position, level))
    assert set(rarer_codes.split()) <= set(met)


def test_the_manual_and_the_table_have_every_code():
    assert set(get_args(ReasonCode)) <= TEMPLATES.keys()
    page = (ROOT / "docs/advice.md").read_text()
    assert [code for code in get_args(ReasonCode) if f"`{code}`" not in page] == []


def test_standard_counts_cards_for_the_chance_that_the_next_seat_holds_its_rank():
    """They passed at 27, so they hold nothing below a five."""
    (option,) = cribbage.recommend_play(
        "6C", seat=0, dealer=1, plays="KS QH 7D go 4C 9S", level="standard"
    ).options
    hands = list(combinations([card for card in without(DECK, cards("6C KS QH 7D 9S")) if card.value > 4], 2))
    pegs = {rank: plain_rules.pegs(["9S", "6C", rank]) for rank in SUITLESS[4:]}
    assert listed_replies(option) == {rank: points for rank, points in pegs.items() if points} != {}
    for reply in option.replies:
        assert reply.chance == pytest.approx(
            sum(any(card[0] == reply.rank for card in hand) for hand in hands) / len(hands)
        )
    assert option.share == 1


@pytest.mark.parametrize(
    ("hand", "plays", "said"),
    [
        ("2C 2D 5S 7C", "", "If they lay it on 2C, you peg 2 with 7C."),
        ("4H 9C TD KS", "4D", "It pegs 2 for a pair."),
        ("2C 4D 7H TS", "8D", "after 7H"),
    ],
)
def test_what_a_coach_would_say(hand, plays, said):
    assert said in cribbage.recommend_play(hand, seat=0, dealer=int(not plays), plays=plays).explanation


@pytest.mark.parametrize("own_crib", [True, False])
def test_at_120_each_neither_hand_nor_crib_is_a_reason(own_crib):
    advice = cribbage.recommend_throw(
        "2C 3D 5H 5S JD KC", own_crib=own_crib, own_score=120, opponent_score=120
    )
    assert [reason.code for reason in advice.reasons[:-1]] == ["board", "pegging_decides"]


def test_in_lowball_each_card_that_loses_says_so():
    asked = {"seat": 1, "dealer": 1, "plays": "5", "variant": "lowball", "scores": [100, 119]}
    *_, five, ten = cribbage.recommend_play("5 T 4 9", **asked).options
    assert {five.why_not[0].text, ten.why_not[0].text} == {
        f"Playing {rank} loses the game at once." for rank in (5, 10)
    }


def test_nothing_is_promised_after_a_reply_that_wins():
    advice = cribbage.recommend_play(
        "4C 4D 4H 4S", seat=0, dealer=0, plays="AD", scores=[110, 119], starter="2C"
    )
    assert advice.explanation == "Play 4C. The other choices are just as good."
    advice = cribbage.recommend_play(
        "4C 4D 4H 9S", seat=0, dealer=0, plays="AD", scores=[110, 119], starter="2C"
    )
    assert "in reply would win them the game" in advice.explanation
    assert "If they lay it" not in advice.explanation


def test_points_are_no_reason_for_a_hand_that_will_not_be_counted():
    advice = cribbage.recommend_throw("5C 5D 7H 8S JH QC", own_crib=True, own_score=120, opponent_score=100)
    assert [reason.code for reason in advice.reasons] == ["board", "pegging_decides", "too_close"]


@pytest.mark.parametrize(("own_crib", "scores"), [(True, (119, 100)), (False, (120, 60))])
def test_nothing_beyond_a_hand_that_is_enough_is_a_reason(own_crib, scores):
    advice = cribbage.recommend_throw(
        "5C 5D 5H JS 2D 9C", own_crib=own_crib, own_score=scores[0], opponent_score=scores[1]
    )
    assert not {"crib", "points"} & {reason.code for reason in advice.reasons}


def test_a_point_is_more_than_a_shade():
    asked = {"seat": 0, "dealer": 0, "plays": "QS 2C 7H 3S 4C", "scores": [112, 80], "starter": "KH"}
    assert "points better" in cribbage.recommend_play("2D 5D", **asked).explanation


def test_advice_begins_with_the_card_that_the_expert_lays_and_says_why():
    asked = {"seat": 0, "dealer": 0, "plays": "JC", "scores": [22, 25], "starter": "2D", "thrown": "AS 8D"}
    explanation = cribbage.recommend_play("2S 7S JH KH", **asked).explanation
    assert explanation.startswith(
        "Play 7S. The expert always lays a 7 here. Laying a jack does better only if"
    )


@pytest.mark.parametrize(("stakes", "verdict"), [(Stakes(), "mistake"), (Stakes(2, 3, 3), "blunder")])
def test_inviting_a_skunk_in_a_lost_game_is_a_blunder_only_if_it_costs_game_points(stakes, verdict):
    game = scripted(["AS 3S 4D 9H KD JH", "2C 5C 6H 7C 7D QS"], "9D", scores=(112, 80), stakes=stakes).game
    judged = judge_throw(position_of(game, 1), cards("2C 6H"), "expert")
    assert (judged.lost.win_probability < 0.001, judged.verdict) == (True, verdict)
    assert judged.lost.skunks > 0.4
    assert "skunks" in {reason.code for reason in judged.reasons}


@pytest.mark.parametrize("scores", [(74, 120), (118, 112), (60, 115)])
def test_a_fault_in_a_decided_game_is_no_blunder_and_says_what_it_cost(scores):
    for seed in "abcd":
        position = position_of(new_history(seed=seed, scores=scores).game, 0)
        for thrown in combinations(position.hand, 2):
            judged = judge_throw(position, thrown, "expert")
            if judged.lost.win_probability == 0 and judged.verdict not in ("best", "good"):
                assert judged.verdict != "blunder"
                assert {"skunks", "points"} & {reason.code for reason in judged.reasons}


def test_the_case_names_the_ranks_that_the_expert_has_read():
    advice = cribbage.recommend_play("7C JC", seat=0, dealer=1, plays="8D KD 8S 5H")
    case, holding, *_ = advice.reasons
    assert (advice.options[0].card, case.code, case.cards) == ("7C", "their_pegs", ("JC",))
    assert "5" in holding.cards
    assert (
        advice.options[1]
        .why_not[0]
        .text.startswith(f"They peg {advice.options[0].their_pegs:.1f} after 7C, ")
    )


def test_a_card_that_pegs_at_once_owes_its_gain_to_none_of_their_ranks():
    reasons = cribbage.recommend_play("2C 4D 7H TS", seat=0, dealer=0, plays="8D", level="standard").reasons
    assert [reason.code for reason in reasons] == ["pegs", "our_pegs", "replies", "points"]


def test_a_verdict_compares_the_best_with_the_card_that_was_chosen():
    asked = {"seat": 0, "dealer": 1, "thrown": "2 3", "starter": "9", "scores": [40, 40]}
    advice = cribbage.recommend_play("4 5 J K", **asked)
    deal = {"dealer": 1, "hands": ["4 5 J K (2 3)", []], "starter": "9", "scores": [40, 40], "plays": "5"}
    led = cribbage.review_record(deals=[deal]).decisions[-1]
    (five,) = [option for option in advice.options if option.card == "5"]
    assert [(each.code, each.cards, each.value) for each in led.reasons] == [
        (each.code, each.cards, each.value) for each in five.why_not
    ]
    assert (led.reasons[-1].cards, led.holdings) == (("5",), advice.holdings)


def test_a_throw_that_gives_up_a_sure_hand_says_why():
    advice = cribbage.recommend_throw("8S TD 6H 9C 5C", players=4, seat=0, dealer=3, scores=[116, 108])
    assert "Throwing 5C keeps a sure 5, but they could go out before you count it" in advice.explanation


@pytest.mark.parametrize("scores", [[112, 100], [100, 118], [60, 70]])
def test_with_no_starter_the_expert_plays_for_the_mean_chance_of_winning(scores):
    asked = {"hand": "4 5 6 K", "seat": 0, "dealer": 0, "plays": "4", "scores": scores}
    advice = cribbage.recommend_play(**asked)
    starters = [rank for rank in SUITLESS for _ in range(4 - "456K4".count(rank))]
    with_each = {rank: cribbage.recommend_play(**asked, starter=rank).options for rank in SUITLESS}
    assert advice.objective == "win"
    for option in advice.options:
        chances = [
            each.win_probability for rank in starters for each in with_each[rank] if each.card == option.card
        ]
        assert option.win_probability == pytest.approx(fmean(chances), abs=0.01)
    assert scores != [112, 100] or advice.options[0].card == "K"


@pytest.mark.parametrize(
    ("table", "place"), [({"players": 4, "dealer": 2}, 0), ({"variant": "lowball", "dealer": 0}, -1)]
)
def test_a_card_that_ends_the_game_has_figures_that_fit_its_place(table, place):
    options = cribbage.recommend_play("2D 7C QC KD", seat=0, plays="7D", scores=[120, 114], **table).options
    assert options[place].card == "7C"
    assert (options[place].expected_points, options[place].win_probability) == (2, 1 + place)


def test_a_card_that_is_sure_to_win_a_moment_later_is_no_blunder():
    """Everyone else has said go at 27, so the seven takes the last card."""
    plays = "AD KH 5S 8S 4H go go go go QH 8D 9H go go go go QS JD"
    deal = {"dealer": 2, "scores": [119, 119], "hands": [[], "5S 8D 7S JS", [], []], "plays": f"{plays} 7S"}
    last = cribbage.review_record(deals=[deal], seat=1, players=4).decisions[-1]
    assert (last.chosen, last.best, last.verdict) == (("7S",), ("JS",), "good")


def test_a_fault_in_a_decided_game_has_one_sentence_for_its_cost():
    deal = {"dealer": 0, "scores": [48, 4], "hands": ["9S TH KH KS (2C 3D)", []], "starter": "4H"}
    laid = cribbage.review_record(deals=[deal | {"plays": "8C TH"}]).decisions[-1]
    assert sum(reason.code in ("skunks", "points", "too_close") for reason in laid.reasons) == 1
