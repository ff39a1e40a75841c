"""Records as JSON, whole and partial."""

import json
import random

import pytest

import cribbage
from cribbage.rules.cards import DECK, without
from cribbage.rules.variants import rules_for
from tests.cli.test_cards import run
from tests.helpers import as_json
from tests.records.test_notes import AS_JSON, CLEAN
from tests.records.test_transcripts import some_game

PATH = "/v1/records/review"


def written(game, seat, suits=2, others=True):
    """Each deal that reached its cut, with no gos, and with suits or without."""
    for seen in game.summary(seat, "standard").deals:
        events = [event for event in game.events(seat) if event.deal == seen.deal]
        if seen.starter:
            known = [
                each == seat or (others and len(hand) == len(seen.hands[seat]))
                for each, hand in enumerate(seen.hands)
            ]
            yield {
                "dealer": seen.dealer,
                "scores": next(event.scores for event in events if event.type == "deal"),
                "hands": [hand if is_known else [] for hand, is_known in zip(seen.hands, known, strict=True)],
                "thrown": [cards if each == seat else [] for each, cards in enumerate(seen.thrown)],
                "starter": seen.starter,
                "plays": [event.cards[0][:suits] for event in events if event.type == "play"],
            }


@pytest.mark.parametrize("variant", ["six_card", "five_card", "seven_card", "lowball"])
@pytest.mark.parametrize("others", [False, True])
def test_a_record_without_gos_is_judged_as_its_game_is(variant, others):
    for seed in (0, 3, 6, 9):
        game = some_game(rules_for(variant), seed, leaving=0)
        deals = list(written(game, 0, others=others))
        found = cribbage.review_record(deals=deals, variant=variant, level="standard")
        assert found.decisions == [
            each for each in game.review(0, "standard").decisions if each.deal <= len(deals)
        ]


def test_a_seat_knew_its_own_suits_though_the_play_gives_none():
    deal = {"dealer": 1, "scores": [110, 110], "hands": ["2H 4H 8H JH", []], "starter": "KH"}
    by_rank, with_suits = (
        cribbage.review_record(deals=[deal | {"plays": line}]) for line in ("4 9 8", "4H 9 8H")
    )
    assert by_rank.decisions == with_suits.decisions


def test_the_other_hands_unseen_cards_change_no_verdict():
    rng = random.Random(0)
    ours = {"dealer": 1, "scores": [100, 105], "starter": "2C", "plays": "4D 5S 6S"}
    seen = [cribbage.Card(name) for name in "3C 4D 6S QH 9C KD 2C 5S".split()]  # noqa: SIM905

    def decisions(theirs):
        deal = ours | {"hands": [seen[:4], theirs[:4]], "thrown": [seen[4:6], theirs[4:]]}
        return cribbage.review_record(deals=[deal]).decisions

    blind = decisions([])
    assert len(blind) == 3
    assert all(decisions(["5S", *rng.sample(without(DECK, seen), 5)]) == blind for _ in range(4))


def test_without_scores_choices_are_judged_for_points(api):
    decisions = api.ok(PATH, deals=[AS_JSON | {"scores": None}])["decisions"]
    assert {(each["objective"], *each["scores"]) for each in decisions} == {("points",)}


@pytest.mark.parametrize(
    ("change", "totals", "complete", "codes"),
    [
        ({"plays": "4 J Q"}, [0, 0], False, ["play_unfinished"]),
        ({"plays": []}, [7, 12], False, []),
        ({"starter": None}, [0, 3], False, []),
        ({"scores": [21, 119]}, [0, 2], True, []),
        ({"hands": ["3 4 6 Q 9 K", "7 7 8 J"], "thrown": ["9 K", "2 3"]}, [7, 15], True, []),
        ({"hands": ["A A 6 8", []], "plays": "8 J 6 5 A A 2 K"}, [10, 7], False, []),
        (
            {"hands": ["A 2 6 8", []], "plays": "8 J 6 4 A 2"},
            [0, 2],
            False,
            ["gos_unwritten", "play_unfinished"],
        ),
    ],
)
def test_all_that_is_known_is_counted(api, change, totals, complete, codes):
    answer = api.ok(PATH, deals=[AS_JSON | change], level="standard")
    assert (answer["deals"][0]["totals"], answer["deals"][0]["complete"]) == (totals, complete)
    assert [each["code"] for each in answer["assumptions"]] == ["suits_unknown", *codes]


def test_a_card_that_is_known_to_be_elsewhere_is_a_violation(api):
    deal = {"dealer": 1, "hands": ["3C 3D 6S QH", []], "thrown": ["3H 3S", []]}
    for line in ("6S QH", "6S 3"):
        assert api.ok(PATH, deals=[deal | {"plays": line}])["deals"][0]["violation"]["index"] == 1


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({}, (422, "invalid_field", "/text")),
        ({"text": CLEAN, "deals": [AS_JSON]}, (422, "invalid_field", "/text")),
        ({"text": "é" * 16_385}, (413, "too_large", "/text")),
        ({"text": f"{CLEAN}\n" * 65}, (413, "too_large", "/text")),
        ({"deals": [7] * 65}, (413, "too_large", "/deals")),
        ({"text": CLEAN, "seat": 2}, (422, "invalid_field", "/seat")),
        ({"text": CLEAN, "players": 3}, (422, "invalid_field", "/players")),
        ({"deals": [AS_JSON, AS_JSON | {"dealer": None}]}, (422, "invalid_field", "/deals/1/dealer")),
        (
            {"deals": [AS_JSON | {"hands": [[], "7 7 8 J"]}], "seat": 0},
            (422, "invalid_field", "/deals/0/hands/0"),
        ),
        ({"deals": [AS_JSON | {"hands": ["3 4 6", []]}]}, (422, "wrong_card_count", "/deals/0/hands/0")),
        ({"deals": [AS_JSON | {"thrown": ["9 9", []]}]}, (422, "invalid_field", "/deals/0/thrown/0")),
        ({"deals": [AS_JSON | {"cut": "2"}]}, (422, "unknown_field", "/deals/0/cut")),
        ({"deals": [AS_JSON | {"scores": [121, 0]}]}, (422, "invalid_field", "/deals/0/scores/0")),
    ],
)
def test_a_record_that_cannot_be_read(api, body, refusal):
    assert api.refusal(PATH, **body) == refusal


def test_the_service_the_function_and_the_command_agree(api):
    answer = api.ok(PATH, text=CLEAN, seat=1)
    assert as_json(cribbage.review_record(CLEAN, seat=1)) == answer
    for file in (CLEAN.encode("utf-16"), json.dumps({"deals": [AS_JSON]})):
        assert json.loads(run("review - --seat 1 --json", file).stdout) == answer


def test_the_command_prints_the_costliest_choices_and_the_miscounts():
    printed = run("review -", "pone: 2-3-J-K (5-5)\nK 5 (15-1)\nor lead the 3").stdout
    assert "Deal 1, holding 2 3 5 5 J K to throw: blunder." in printed
    assert "Deal 1. Miscounted: (15-1) should be (15-2)." in printed
    assert printed.startswith('Line 3, "or lead the 3", was not read. To give the play')


def test_a_deal_gives_its_play_and_each_choice_the_chance_that_it_left(api):
    deal = {"dealer": 1, "scores": [100, 105], "hands": ["5 9 K Q", []], "thrown": ["2 3", []]}
    answer = api.ok(PATH, deals=[deal | {"starter": "7", "plays": "K Q 9 8"}])
    laid = [(entry["seat"], entry["card"]) for entry in answer["deals"][0]["plays"]]
    assert laid == [(0, "K"), (1, "Q"), (0, "9"), (1, None), (0, None), (1, "8")]
    advice = cribbage.recommend_throw("2 3 5 9 Q K", own_crib=False, own_score=100, opponent_score=105)
    (thrown,) = (option for option in advice.options if option.throw == ("2", "3"))
    assert answer["decisions"][0]["win_probability"] == thrown.win_probability
