from itertools import pairwise, product

import pytest

from cribbage.rules.cards import without
from tests.helpers import cases, plays, random_game

PATH = "/v1/play/score"
HANDS = [["KS", "5D", "9C", "8C"], ["QH", "4C", "9D", "8D"]]
HIGH_HANDS = [["KS", "9H", "9C", "8C"], ["QH", "7C", "9D", "8D"]]


@pytest.mark.parametrize("case", cases("play")["cases"], ids=lambda case: case["rule"])
def test_mistakes_that_scorers_make(api, case):
    answer = api.ok(PATH, **case["request"])
    answer["pegged"] = [event["points"] for event in answer["events"] if event["type"] == "play"]
    if answer["violation"]:
        del answer["violation"]["detail"]
    expected = {name: value for name, value in case.items() if name not in ("rule", "request")}
    assert {name: answer[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("log", "extra", "index", "code"),
    [
        ("K Q 9 2 K Q 8 3 A", {}, 8, "play_finished"),
        ("7 8 go", {"starting_scores": [0, 119]}, 2, "game_over"),
        ("K Q 5 go 9", {"starting_scores": [120, 0]}, 4, "game_over"),
        ("0:K 0:Q", {}, 1, "out_of_turn"),
        ("0:K", {"dealer": 0}, 0, "out_of_turn"),
        ("0:K 0:Q", {"infer_gos": True}, 1, "out_of_turn"),
        ("0:K 1:Q 0:5 0:9", {"infer_gos": True}, 3, "out_of_turn"),
        ("KS QH 5D 9C", {"infer_gos": True, "hands": HANDS}, 3, "out_of_turn"),
        ("5H 5h", {}, 1, "card_already_played"),
        ("A AH A A A", {}, 4, "card_already_played"),
        ("KS 5D", {"hands": HANDS}, 1, "card_not_in_hand"),
        ("KS QH 5D 9D", {"hands": HANDS}, 3, "count_exceeds_31"),
        ("go", {}, 0, "must_play"),
        ("K Q A go", {}, 3, "must_play"),
        ("K Q 5 go 9 4", {}, 5, "must_play"),
        ("0:K 1:Q 0:5 0:A 1:4", {"infer_gos": True}, 4, "must_play"),
    ],
)
def test_a_broken_rule_is_an_answer(api, log, extra, index, code):
    answer = api.ok(PATH, plays=plays(log), **extra)
    assert (answer["valid"], answer["violation"]["index"], answer["violation"]["code"]) == (
        False,
        index,
        code,
    )


def test_an_implied_go_stands_though_its_card_is_refused(api):
    answer = api.ok(PATH, plays=plays("KS QH 5D go KS"))
    assert (answer["violation"]["code"], answer["totals"], answer["count"]) == (
        "card_already_played",
        [1, 0],
        0,
    )
    assert [(event["type"], event["index"]) for event in answer["events"][3:]] == [
        ("go", 3),
        ("go", None),
        ("last_card", None),
    ]


def test_hands_imply_the_gos_at_the_end_of_the_log(api):
    answer = api.ok(PATH, plays=plays("KS QH 9H"), hands=HIGH_HANDS)
    assert (answer["totals"], answer["series"], answer["to_play"]) == ([1, 0], [], 1)


@pytest.mark.parametrize(
    ("with_spare", "without_spare"),
    [
        ("K Q 9 2 go go 5", "K Q 9 2 5"),
        ("K Q 5 go go go 9", "K Q 5 go go 9"),
        ("K Q 5 1:go 1:go 3", "K Q 5 go 3"),
        ("K Q 9 2 K Q 8 3 go", "K Q 9 2 K Q 8 3"),
    ],
)
def test_a_spare_go_is_harmless(api, with_spare, without_spare):
    answers = [api.ok(PATH, plays=plays(log)) for log in (with_spare, without_spare)]
    for answer in answers:
        answer["events"] = [event | {"index": None} for event in answer["events"]]
        del answer["assumptions"], answer["readings"]  # only a log with no go at all has these
    assert answers[0] == answers[1]
    assert answers[0]["valid"]


def test_totals_pass_the_target_but_scores_do_not(api):
    answer = api.ok(PATH, plays=plays("3 4 3 5"), starting_scores=[0, 60], target=61)
    assert (answer["totals"], answer["scores"], answer["to_play"]) == ([0, 5], [0, 61], None)
    assert answer["events"][3]["call"] == "Fifteen and a run of three for five."


@pytest.mark.parametrize(
    ("body", "code", "pointer"),
    [
        ({"plays": [{}]}, "invalid_field", "/plays/0"),
        ({"plays": [{"card": "5", "go": True}]}, "invalid_field", "/plays/0"),
        ({"plays": [5]}, "invalid_field", "/plays/0"),
        ({"plays": plays("2:5")}, "invalid_field", "/plays/0/seat"),
        ({"plays": plays("go " * 65)}, "invalid_field", "/plays"),
        ({"plays": ["5H 6H"]}, "invalid_card", "/plays/0"),
        ({"plays": [], "hands": HANDS[:1]}, "invalid_field", "/hands"),
        ({"plays": [], "hands": ["2 3 4 5"]}, "invalid_field", "/hands"),
        ({"plays": [], "hands": [HANDS[0], HANDS[0]]}, "duplicate_card", "/hands/1/0"),
        ({"plays": [], "dealer": 2}, "invalid_field", "/dealer"),
        ({"plays": [], "starting_scores": [0, 0, 0]}, "invalid_field", "/starting_scores"),
        ({"plays": [], "starting_scores": [0, 121]}, "invalid_field", "/starting_scores/1"),
    ],
)
def test_a_log_that_cannot_be_read_is_an_error(api, body, code, pointer):
    assert api.refusal(PATH, **body) == (422, code, pointer)


def finished_deals(players):
    for before, after in pairwise(random_game(players, "forms")):
        game = before.game
        if after.game.number > game.number:
            events = [event for event in after.events if event.deal == game.number and event.play]
            yield game.dealer, list(map(without, game.deal.hands, game.thrown)), events


def forms(events, hands):
    for gos, seats, (suits, with_hands) in product([True, False], [True, False], [(0, 0), (1, 0), (1, 1)]):
        if gos or seats or with_hands:
            log = [
                ({"card": event.cards[0][: 1 + suits]} if event.cards else {"go": True})
                | ({"seat": event.seat} if seats else {})
                for event in events
                if event.type == "play" or (gos and event.type == "go")
            ]
            yield {"plays": log, "infer_gos": not gos, "hands": hands if with_hands else None}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_prefix_of_a_legal_deal_scores_the_same_in_every_form(api, players):
    for dealer, hands, events in list(finished_deals(players))[:5]:
        truth = [(event.type, event.seat, event.play.total, event.points) for event in events]
        for length in range(len(events) + 1):
            laid = [place + 1 for place, event in enumerate(events[:length]) if event.type == "play"]
            for form in forms(events[:length], hands):
                answer = api.ok(PATH, players=players, dealer=dealer, **form)
                told = [(e["type"], e["seat"], e["count"], e["points"]) for e in answer["events"]]
                # The forms differ only in how many of the gos after the last card are certain yet.
                assert answer["valid"]
                assert told == truth[: len(told)]
                assert len(told) >= (max(laid, default=0) if form["infer_gos"] else length)
                assert len([event for event in told if event[0] == "play"]) == len(laid)
                assert answer["complete"] == (len(laid) == 4 * players) == (told == truth)


def test_a_text_with_one_go_says_if_an_unwritten_go_would_change_the_winner(api):
    asked = {"plays": "K Q 9 2 8 T 9 go 7", "starting_scores": [119, 119]}
    scored = api.ok("/v1/play/score", **asked)
    assert (scored["winner"], [each["code"] for each in scored["assumptions"]]) == (1, ["gos_unwritten"])
    assert [each["totals"] for each in scored["readings"]] == [[0, 2], [2, 0]]
    for sure in ({"infer_gos": False}, {"starting_scores": [100, 100]}):
        assert api.ok("/v1/play/score", **asked | sure)["assumptions"] == []


def test_a_play_may_end_in_a_question_mark_wherever_advice_is_asked_for(api):
    asked = {"seat": 0, "dealer": 1, "hand": "2 4", "level": "standard"}
    advice = api.ok("/v1/play/recommend", **asked, plays="K Q 5 go")
    assert api.ok("/v1/play/recommend", **asked, plays="K Q 5 ?") == advice
    deal = {"dealer": 1, "hands": ["2 4 5 K", []], "plays": "K Q 5?"}
    assert api.ok("/v1/records/review", deals=[deal], level="standard")["next"]["play"] == advice
