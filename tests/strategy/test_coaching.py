"""What the coach says."""

import random
from collections import Counter
from itertools import combinations
from typing import get_args

import pytest

import cribbage
from cribbage.games.computers import position_of
from cribbage.rules.cards import DECK, SUITLESS, without
from cribbage.rules.outcome import Stakes
from cribbage.strategy.advice import ReasonCode
from cribbage.strategy.coaching.sentences import TEMPLATES
from cribbage.strategy.grading import judge_throw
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
        ("standard", 8, {}, "safer trap answer_ready saves_for_go no_fifteen ends_count wins_game"),
        ("standard", 4, {"variant": "lowball"}, "declines loses_game"),
        ("standard", 2, {"variant": "seven_card"}, "trap"),
        ("standard", 4, {"players": 4}, "no_reply"),
        ("expert", 1, {"players": 3}, "safer win_chance board"),
        ("expert", 1, {"variant": "five_card"}, "pegging"),
        ("expert", 1, {"variant": "lowball", "target": 61}, "pegging declines board"),
        ("expert", 4, {"players": 4, "stakes": Stakes(2, 3, 3)}, "game_points board"),
        ("expert", 2, {}, "pegging win_chance declines mixed"),
        ("expert", 30, {"stakes": Stakes()}, "board skunk_line skunks pegging_decides too_close"),
        ("expert", 10, {"stakes": Stakes(2, 3, 3)}, "game_points"),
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


def test_a_reply_has_the_chance_that_the_next_seat_holds_its_rank():
    """They passed at 27, so they hold nothing below a five."""
    (option,) = cribbage.recommend_play("6C", seat=0, dealer=1, plays="KS QH 7D go 4C 9S").options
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
        ("AC 4D TH KS", "", "No card makes fifteen from 1."),
        ("AC 4D TH KS", "", "Any ten-card in reply lets you peg 2 with 4D."),
        ("5D JH QC KS", "", "If they answer with a 5, you peg 2 with 5D."),
        ("4H 9C TD KS", "4D", "a 4 scores 6 and a 7 scores 2"),
        ("2C 4D 7H TS", "8D", "7H would peg 2 for fifteen, but then a 6 or a 9 scores 3."),
    ],
)
def test_what_a_coach_would_say(hand, plays, said):
    assert said in cribbage.recommend_play(hand, seat=0, dealer=int(not plays), plays=plays).explanation


@pytest.mark.parametrize("own_crib", [True, False])
def test_at_120_each_neither_hand_nor_crib_is_a_reason(own_crib):
    advice = cribbage.recommend_throw(
        "2C 3D 5H 5S JD KC", own_crib=own_crib, own_score=120, opponent_score=120
    )
    assert [reason.code for reason in advice.reasons] == ["board", "win_chance", "pegging_decides"]


def test_in_lowball_every_card_that_loses_is_named():
    asked = {"seat": 1, "dealer": 1, "plays": "5", "variant": "lowball", "scores": [100, 119]}
    assert (
        cribbage.recommend_play("5 T 4 9", **asked).reasons[0].text
        == "Playing 5 or T loses the game at once."
    )


def test_nothing_is_promised_after_a_reply_that_wins():
    advice = cribbage.recommend_play(
        "4C 4D 4H 4S", seat=0, dealer=0, plays="AD", scores=[110, 119], starter="2C"
    )
    assert "they need only 2 to win" in advice.explanation
    assert "you peg" not in advice.explanation


def test_points_are_no_reason_for_a_hand_that_will_not_be_counted():
    advice = cribbage.recommend_throw("5C 5D 7H 8S JH QC", own_crib=True, own_score=120, opponent_score=100)
    assert [reason.code for reason in advice.reasons] == ["board", "all_equal", "pegging_decides"]


@pytest.mark.parametrize(("own_crib", "scores"), [(True, (119, 100)), (False, (120, 60))])
def test_nothing_beyond_a_hand_that_is_enough_is_a_reason(own_crib, scores):
    advice = cribbage.recommend_throw(
        "5C 5D 5H JS 2D 9C", own_crib=own_crib, own_score=scores[0], opponent_score=scores[1]
    )
    assert not {"crib", "points"} & {reason.code for reason in advice.reasons}


def test_a_point_is_more_than_a_shade():
    asked = {"seat": 0, "dealer": 0, "plays": "QS 2C 7H 3S 4C", "scores": [112, 80], "starter": "KH"}
    assert "points on average" in cribbage.recommend_play("2D 5D", **asked).explanation


def test_advice_begins_with_the_card_that_the_expert_lays_and_says_why():
    asked = {"seat": 0, "dealer": 0, "plays": "JC", "scores": [22, 25], "starter": "2D", "thrown": "AS 8D"}
    explanation = cribbage.recommend_play("2S 7S JH KH", **asked).explanation
    assert explanation.startswith(
        "Play 7S. The expert always lays a 7 here. Laying a jack does a little better only until"
    )


@pytest.mark.parametrize(("stakes", "verdict"), [(Stakes(), "mistake"), (Stakes(2, 3, 3), "blunder")])
def test_inviting_a_skunk_in_a_lost_game_is_a_blunder_only_if_it_costs_game_points(stakes, verdict):
    game = scripted(["AS 3S 4D 9H KD JH", "2C 5C 6H 7C 7D QS"], "9D", scores=(112, 80), stakes=stakes).game
    judged = judge_throw(position_of(game, 1), cards("2C 6H"), "expert")
    assert (judged.lost.win_probability < 0.001, judged.verdict) == (True, verdict)
    assert judged.lost.skunks > 0.4
    assert {"skunks", "game_points"} & {reason.code for reason in judged.reasons}


@pytest.mark.parametrize("scores", [(74, 120), (118, 112), (60, 115)])
def test_a_fault_in_a_decided_game_is_no_blunder_and_says_what_it_cost(scores):
    for seed in "abcd":
        position = position_of(new_history(seed=seed, scores=scores).game, 0)
        for thrown in combinations(position.hand, 2):
            judged = judge_throw(position, thrown, "expert")
            if judged.lost.win_probability == 0 and judged.verdict not in ("best", "good"):
                assert judged.verdict != "blunder"
                assert {"skunks", "points"} & {reason.code for reason in judged.reasons}


def test_a_card_that_lets_more_replies_win_is_not_called_safer():
    asked = {"seat": 1, "dealer": 0, "thrown": "8S KS", "starter": "8H", "scores": [118, 117]}
    advice = cribbage.recommend_play("AS 2D", plays="QS 6D AH 3H", **asked)
    assert [reason.code for reason in advice.reasons if reason.code in ("replies", "safer")] == ["replies"]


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
    assert laid.explanation.count("The chance of winning is") == 1
