"""Notes of deals, form by form."""

import random
import re
from dataclasses import astuple, replace
from itertools import permutations

import pytest

import cribbage
from tests.helpers import cases
from tests.records.untidy import untidied

PONE, DEALER, PLAY = "3-4-6-Q (9-K)", "7-7-8-J (2-3)", "4 J Q 7 (31-2)  6 8 3 7 (24-1)"
CLEAN = f"Deal 1\nPONE (21):\n{PONE}\n{PLAY}\ncut: 2\n{DEALER}\nDEALER (17*):"
AS_JSON = {"dealer": 1, "scores": [21, 17], "hands": [PONE, DEALER], "starter": "2", "plays": PLAY}
OTHER = "A-5-5-K (8-9)"


def review(text, **options):
    return cribbage.review_record(text, level="standard", **options)


@pytest.fixture(scope="module")
def clean():
    return cribbage.review_record(deals=[AS_JSON], level="standard")


def test_the_usual_layout(clean):
    assert review(CLEAN) == clean
    (deal,) = clean.deals
    assert list(map(astuple, deal.shows)) == [(0, False, 7), (1, False, 6), (1, True, 6)]
    assert (deal.totals, deal.complete, deal.thrown) == ((7, 15), True, [("9", "K"), ("2", "3")])
    assert [each.chosen for each in clean.decisions] == [("9", "K"), ("4",), ("Q",), ("6",)]


@pytest.mark.parametrize(
    "text",
    [
        f"Pone (21)\n{PONE}\nDealer (17)\n{DEALER}\nStarter 2\n{PLAY}",
        f"{PONE}\nPone\n{DEALER}\nDealer\nThe cut was a 2.\n21-17\n{PLAY}",
        f"Score: 21 - 17*\nMe: {PONE}\nOpponent: {DEALER}\ncut = 2\nPlay: {PLAY}",
        f"Opponent (17*): {DEALER}\nYou (21): {PONE} cut 2\n{PLAY}",
        f"Hand 1 (21-17\\*)\n{PONE}\nOpp: {DEALER}\ncut 2\n{PLAY}",
        f"Bob Smith (17*)\n{DEALER}\nAnn (21)\n{PONE}\ncut 2\n{PLAY}",
        f"Ann (pone, 21): {PONE}\nBob (17): {DEALER}\ncut 2\n{PLAY}",
        f"21-17\nBob deals\nAnn:\n{PONE}\nBob:\n{DEALER}\ncut 2\n{PLAY}",
        f"21-17\nTheir crib\nMy hand: {PONE}\nTheir hand: {DEALER}\ncut 2\n{PLAY}",
        f"*Pone (21)*: {PONE}\n| Dealer (17*) | {DEALER} |\ncut 2\n{PLAY}",
        f"Pone (21):\nTough one\n{PONE}\nDealer (17*):\nMy word\n{DEALER}\ncut 2\n{PLAY}",
        f"Me 21, Dad 17. Dad deals; cut 2.\nKept: 3, 4, 6, Q, threw: 9, K\nDad {DEALER}\nPlay:\n{PLAY}",
        f"Dealer: Dad\nScore: 17-21\nDad (17): {DEALER} = 6\nDealt: 3 4 6 9 Q K\nAnn: 3 4 6 Q\ncut 2\n{PLAY}",
        f"21-17*\npone: 3 4 6 Q [9 K]\ndealer: 778J (23)\ncut 2\n{PLAY.replace('  ', chr(10))}",
    ],
)
def test_other_layouts_of_the_same_deal(clean, text):
    assert review(text) == clean


def test_the_lines_may_come_in_any_order(clean):
    for order in permutations([f"PONE (21):\n{PONE}", f"{DEALER}\nDEALER (17*):", "cut: 2", PLAY]):
        assert review("\n".join(order)) == clean, order


def test_untidy_text_gives_the_clean_result_and_lists_what_it_left(clean):
    for seed in range(150):
        text, with_cards = untidied(CLEAN, random.Random(seed))
        found = review(text)
        assert replace(found, skipped=()) == replace(clean, skipped=()), text
        assert [each.line for each in found.skipped] == with_cards, text


@pytest.mark.parametrize(
    "remark",
    [
        "5 5 K Q 9 9 A A",
        "4 J 6",
        "6 7 Q 8 4 K",
        "Better: 3-4-6-9 (Q-K)",
        "3-4-6-9-Q-K",
        "Or: 3 7 Q J",
        "6-9",
        "Q-K",
        "3-4-6-9 (Q-K)",
        f"> Pone: {PONE}",
    ],
)
def test_another_line_of_play_or_another_throw_is_listed_and_not_used(clean, remark):
    found = review(CLEAN.replace("cut:", f"{remark}\ncut:"))
    assert [(each.line, each.text) for each in found.skipped] == [(5, remark)]
    assert replace(found, skipped=[]) == clean


def test_one_side_is_enough_and_the_play_shows_the_other(clean):
    found = review(f"21-17*\nTough one\n{PONE}\ncut 2\n{PLAY}")
    assert found.decisions == clean.decisions
    assert (found.deals[0].hands, found.deals[0].complete) == (clean.deals[0].hands, False)


def test_a_miscount_and_a_broken_rule_end_no_review():
    text = f"pone: {PONE}\nPlay: 4 J Q 7 (31-1) 5 8 5 7\nDeal 2\ndealer: {OTHER}\nK 5 (15-2)"
    first, second = review(text).deals
    assert (list(map(astuple, first.miscounts)), astuple(first.violation)[:2]) == (
        [(3, "(31-1)", 31, 2)],
        (4, "card_not_in_hand"),
    )
    assert (second.dealer, second.totals) == (0, (2, 0))


@pytest.mark.parametrize(
    ("text", "dealers", "scores"),
    [
        (f"0-0*\n{PONE}\n7-15\n{OTHER}\n20-22\n{DEALER}", [1, 0, 1], [(0, 0), (7, 15), (20, 22)]),
        (f"Deal 1\nHis crib\n{PONE}\nDeal 2\nShe was the dealer\n{OTHER}", [1, 1], [(), ()]),
        (f"{PONE}\n0-0*\n{OTHER}\n7-15*", [1, 1], [(0, 0), (7, 15)]),
        (f"Deal 1\nme*: {PONE}\nDeal 3\nme: {OTHER}\nFinal score\n121-98", [0, 0], [(), ()]),
        (
            f"Pone (0)\n{PONE}\nDealer (0)\n{DEALER}\nPone (15)\n{DEALER}\nDealer (7)\n{OTHER}",
            [1, 0],
            [(0, 0), (7, 15)],
        ),
    ],
)
def test_the_deal_alternates_unless_the_text_says_otherwise(text, dealers, scores):
    deals = review(text).deals
    assert ([deal.dealer for deal in deals], [deal.scores for deal in deals]) == (dealers, scores)
    assert deals[1].hands[0] == tuple("A55K")


@pytest.mark.parametrize(("scores", "codes"), [("28*-32", []), ("28*-30", ["scores_differ"])])
def test_scores_that_do_not_follow(scores, codes):
    found = review(f"{CLEAN}\nDeal 2\n{scores}\n{OTHER}")
    assert [each.code for each in found.assumptions] == ["suits_unknown", *codes]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no hand"),
        ("Hello\n3-4-6-X (9-K)", "Line 2: This is no hand"),
        (f"Ann*: {PONE}\nBob: {DEALER}\nCy: {OTHER}", 'Line 3: "Cy" would be a third player'),
        (f"me (dealer): {PONE}\n21-17*", r"Line 2: .*does not agree \(lines 1 and 2\)"),
        (f"pone (21*): {PONE}", "Line 1: .*both the dealer's and the pone's"),
        (f"pone: {PONE}\ncut 2\ncut 3", "Line 3: Line 2 gives another starter"),
        (f"pone: {PONE}\n4 J Q 7 (31-2)\n3 7 4 7 6 J Q 8", "Line 2: .*line 3 both fit"),
        ("pone: 3-3-3-3 (3-K)", "Line 1: .*3 in the pone's throw is a fifth card"),
        ("Me: 10H 4 6 Q\nDad*: 10H 7 8 J", "Line 1: .*10H is both in your hand and Dad's hand"),
        (f"Me (130): {PONE}\nDad (17*):", "Line 1: .*your score must be from 0 to 120"),
        (f"pone: 3-4-6-9-Q-K\n{PLAY}", "Line 1: .*which were thrown"),
        (f"Bob deals\nAnn\n{PONE}\nBob\n{DEALER}", "Line 4: .*put a colon after the name"),
        (f"Me (100)\nDad (110*)\n{PONE}", "Line 3: .*whose hand this is"),
        (f"Pone (100)\nDealer (110*)\n{PONE}", "Line 3: .*whose hand this is"),
        ("Me 100, Dad 110\nDealt: 2 3 7 7 8 J\nDad (dealer)", "Line 2: .*whose hand this is"),
        ("Ann 88, Bob 95\nAnn's crib\nHand: 2 3 4 8 8 K", "Line 3: .*Begin the line with Ann: or Bob:"),
        (f"Me*: {PONE}\nCut 4\nMe 115, Sue 118\nSue's crib\nMe: {OTHER}", "Line 3: .*either deal's.*Deal 2"),
        (f"Me*: {PONE}\nMe: {DEALER}\n\nCut 9\nMe: {OTHER}", "Line 4: .*either deal's.*Deal 3"),
        ("Her crib\nI have 2 3 4 8 8 K", "Line 2: This is no hand"),
        ("My crib\nMe: 5 5 J K 2 3\nThrew: 2 9", "Line 3: These cards do not agree"),
        (f"My crib\n{PONE}\n" + "A\n2\n3\n4\n" * 200, "Too many lines could be the play"),
        (f"My crib\n{PONE}\n" + "A\n2\n3\n4\n" * 4000, "more than 2,000 lines"),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_told_is_refused_with_its_line(text, cause):
    with pytest.raises(cribbage.InvalidInput, match=cause) as refusal:
        review(text)
    assert refusal.value.pointer == "/text"
    assert not re.search(r"[Ss]eat \d|scores\[|\bT[CDHS]?\b", refusal.value.detail)


def test_a_seat_with_no_hand_is_the_fault_of_the_seat_asked_for():
    with pytest.raises(cribbage.InvalidInput, match="no hand for the pone") as refusal:
        review(f"dealer: {DEALER}", seat=0)
    assert refusal.value.pointer == "/seat"
    assert review(f"dealer: {DEALER}").seat == 1
    assert cribbage.review_record(deals=[{"dealer": 1, "hands": [[], DEALER]}]).seat == 1


@pytest.mark.parametrize("case", cases("records")["cases"], ids=lambda case: case["text"][:50])
def test_the_worked_cases(api, case):
    status, answer = api.post("/v1/records/review", {"text": case["text"]})
    found = {"refused": status == 422}
    if status == 200:
        (deal,) = answer["deals"]
        found |= deal | {
            "seat": answer["seat"],
            "hands": list(map(" ".join, deal["hands"])),
            "thrown": list(map(" ".join, deal["thrown"])),
            "plays": " ".join(entry["card"] for entry in deal["plays"] if entry["card"]),
            "judged": [each["type"] for each in answer["decisions"]],
            "skipped": [each["line"] for each in answer["skipped"]],
            "next": answer["next"] and ("throw" if answer["next"]["throw"] else "play"),
            "misclaims": [[each["claimed"], each["points"]] for each in deal["misclaims"]],
        }
    assert {name: found.get(name) for name in case["expected"]} == case["expected"], answer


def test_next_is_the_advice_that_recommend_gives():
    notes = "Me (110): 4C 5H 6D KS (2C 3C)\nDad (112*):\ncut 9S\nK Q 5 "
    position = {"thrown": "2C 3C", "starter": "9S", "scores": [110, 112], "seat": 0, "dealer": 1}
    advice = cribbage.recommend_play("4C 6D", plays="KS Q 5H go", **position)
    assert (
        cribbage.review_record(notes + "?").next.play
        == cribbage.review_record(notes + "go").next.play
        == advice
    )
    assert cribbage.review_record(notes).next is None
    throw = cribbage.recommend_throw("2 3 5 5 J K", own_crib=True, own_score=110, opponent_score=112)
    asked = cribbage.review_record("My crib. Me 110, Dad 112\n2 3 5 5 J K")
    assert asked.next.throw == throw
    assert str(asked).endswith(f"What to do now:\n{throw}")


@pytest.mark.parametrize(
    ("notes", "line", "reason"),
    [
        (f"Pone: {PONE}\n4 ?", 2, "not your turn"),
        (f"Pone: {PONE}\nPone counted 5", 2, "cannot be checked"),
        (f"Pone: {PONE}\nDealer: 7-7-?-? (?-?)", 2, "Part of a hand"),
        (f"Pone: {PONE}\n3 4 6 Q", 2, "repeats a hand"),
        (f"Pone: {PONE}\nMy crib, I think", 2, "Only part of it"),
        (f"Dealer: {DEALER}\nThanks,\nAJ", 3, "could be a name"),
        (f"Dealer: {DEALER}\n4\nJack", 3, "could be a name"),
        (f"Dealer: {DEALER}\n4\n-J", 3, "could be a name"),
        (f"Me*: {DEALER}\nDad: 4\nCount: 4", 3, "Sentences are not read"),
        (f"Pone: {PONE}\nPlay: Q 5 for 2", 2, "count in brackets"),
        (f"Pone: {PONE}\nI led the 4", 2, "Sentences are not read"),
        (f"Pone: {PONE}\n0-0*\n121-98", 3, "only the scores from before it"),
    ],
)
def test_a_line_that_is_not_used_says_why(notes, line, reason):
    (skipped,) = review(notes).skipped
    assert (skipped.line, reason in skipped.reason) == (line, True)


@pytest.mark.parametrize(
    "notes",
    [
        "Me: 5 5 J Q\nDad: 6 7 8 9\nDad's crib\nThrew: 2 3",
        "Me: 5 5 J Q\nDad*: 6 7 8 9\nKept: 5 5 J Q\nThrew: 2 3",
        "Our crib\nDealt: 2 3 5 5 J Q\nKeeping: 5 5 J Q",
    ],
)
def test_a_part_is_the_writers_unless_it_follows_another_hand_at_once(notes):
    assert review(notes).deals[0].thrown == [("2", "3"), ()]


def test_one_score_alone_is_not_dropped_unseen():
    assert "one_score" in [each.code for each in review(f"Pone (21): {PONE}").assumptions]


@pytest.mark.parametrize(
    ("hand", "right"),
    [
        ("2 4 8 Q", {0, 4, 5, 19}),
        ("2 4 8 J", {0, 1, 4, 6, 19}),
        ("2H 4S 8 J", {0, 1, 19}),
        ("2H 4H 8H QH", {4, 5}),
    ],
)
def test_a_count_is_wrong_only_if_no_suits_could_make_it_right(hand, right):
    assert right == {
        claim for claim in range(20) if not review(f"Pone: {hand} = {claim}\ncut K").deals[0].misclaims
    }


def test_any_jumble_is_answered_or_refused():
    rng = random.Random(0)
    pieces = [
        *CLEAN.split("\n"),
        OTHER,
        "me:",
        "Ann",
        "Bob*:",
        "21*-17",
        "go",
        "Crib: 9 K 2 3",
        "4 J",
        "My crib",
    ]
    answered = 0
    for _ in range(1500):
        lines = rng.sample(pieces, rng.randrange(1, 9))
        lines[0] = lines[0][: rng.randrange(30)] + rng.choice(["", "", "*", "(", " 5", ":"])
        try:
            answered += bool(review("\n".join(lines), seat=rng.choice([0, 0, 1])).deals)
        except cribbage.InvalidInput as refusal:
            assert refusal.detail.startswith(("Line ", "The text has no hand")), lines  # noqa: PT017
    assert answered > 100


def test_a_refusal_names_the_line_that_was_only_partly_a_statement():
    with pytest.raises(cribbage.InvalidInput, match=r"who dealt\..* Line 2 was not used\. Only part of it"):
        review(f"Me: {PONE}\nDad deals, as he loves to remind us\nDad: {DEALER}")
