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
        f"Pone (21):\n{PONE}\nDealer (17):\n\n{DEALER}\nStarter 2\n{PLAY}",
        f"Pone {PONE}\nDealer {DEALER}\nThe cut was a 2.\nScore 21-17\n{PLAY}",
        f"Score: 21 - 17*\nMe: {PONE}\nOpponent: {DEALER}\ncut = 2\nPlay: {PLAY}",
        f"Opponent (17*): {DEALER}\nYou (21): {PONE}, cut 2\n{PLAY}",
        f"Deal 1. 21-17\\*\nHand: {PONE}\nOpp: {DEALER}\ncut 2\n{PLAY}",
        f"Ann (pone, 21): {PONE}\nBob (17): {DEALER}\ncut 2\n{PLAY}",
        f"Score: 21-17\nBob deals\nAnn:\n{PONE}\nBob:\n{DEALER}\ncut 2\n{PLAY}",
        f"Me 21\nOpponent 17\nTheir crib\nMy hand: {PONE}\nTheir hand: {DEALER}\ncut 2\n{PLAY}",
        f"*Pone (21)*: {PONE}\n| Dealer (17*) | {DEALER} |\ncut 2\n{PLAY}",
        f"Dad 17, Me 21, his crib; cut 2.\nKept: 3, 4, 6, Q, threw: 9, K\nDad: {DEALER}\nPlay:\n{PLAY}",
        f"Dealt: 3 4 6 9 Q K\nMe (21): 3 4 6 Q\n(threw 9 K)\nDad (17*): {DEALER} = 6\ncut 2\n{PLAY}",
        f"21-17*\npone: 3 4 6 Q [9 K]\ndealer: 778J (23)\ncut 2\n{PLAY.replace('  ', chr(10))}",
        f"21-17*\npone: {PONE}\ndealer: {DEALER}\nPlay: 4 J Q 7\n(31-2)\ncut 2\nPlay: 6 8\n3\n7 (24-1)",
    ],
)
def test_other_layouts_of_the_same_deal(clean, text):
    assert review(text) == clean


def test_the_lines_may_come_in_any_order(clean):
    for order in permutations([f"PONE (21):\n{PONE}", f"DEALER (17*): {DEALER}", "cut: 2", f"Play: {PLAY}"]):
        assert review("\n".join(order)) == clean, order


def test_untidy_text_gives_the_clean_result(clean):
    for seed in range(50):
        text, _ = untidied(CLEAN, random.Random(seed), remarks=False)
        assert review(text) == clean, text


@pytest.mark.parametrize(
    "remark",
    ["4 J 6", "4 J (14)", "Better: 3-4-6-9 (Q-K)", "3-4-6-9-Q-K", "6-9", "3-4-6-9 (Q-K)", f"> Pone: {PONE}"],
)
def test_another_line_of_play_or_another_throw_is_listed_and_not_used(clean, remark):
    found = review(CLEAN.replace("cut: 2", f"cut: 2\n{remark}"))
    assert [(each.line, each.text) for each in found.skipped] == [(6, remark)]
    assert replace(found, skipped=[]) == clean


def test_one_side_is_enough_and_the_play_shows_the_other(clean):
    found = review(f"21-17*\nTough one\n{PONE}\ncut 2\n{PLAY}")
    assert found.decisions == clean.decisions
    assert (found.deals[0].hands, found.deals[0].complete) == (clean.deals[0].hands, False)


def test_the_other_player_is_reviewed_on_the_cards_that_the_play_shows():
    found = review(f"Their crib\nMe: {PONE}\nPlay: {PLAY}", seat=1)
    assert [each.chosen for each in found.decisions] == [("J",), ("7",), ("8",)]


def test_a_hand_with_no_label_is_the_reviewed_seats_unless_the_notes_speak_of_me():
    assert review(f"21-17*\n{PONE}", seat=1).deals[0].hands == [(), tuple("346Q")]
    with pytest.raises(cribbage.InvalidInput, match="no hand for your opponent"):
        review(f"My crib\n{PONE}", seat=1)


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
        (f"0-0*\n{PONE}\nDeal 2\nScore: 7-15\n{OTHER}\nDeal 3\n{DEALER}", [1, 0, 1], [(0, 0), (7, 15), ()]),
        (f"Deal 1\nHis crib\n{PONE}\nDeal 2\nShe dealt\n{OTHER}", [1, 1], [(), ()]),
        (f"Deal 1\nme*: {PONE}\nDeal 3\nme: {OTHER}\nFinal score\n121-98", [0, 0], [(), ()]),
        (
            f"Pone (0): {PONE}\nDealer (0):\nDeal 2\nPone (15):\nDealer (7): {OTHER}",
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
        ("", "have no hand"),
        ("I had a lovely hand and threw badly", "have no hand.*the form on the page"),
        ("I'm holding 2-3-5-5-9-K\nWhat would you all have done with that?", r"no hand.*Line 1, .*a colon"),
        ("Me: 4D 5C 6S (9H KD)\nTheir crib", "set variant to five_card"),
        (f"My crib\n{PONE}\n{DEALER}", "no hand.*Line 2, .*Put Me: before your hand"),
        (f"Ann*: {PONE}\nBob: {DEALER}\nCy: {OTHER}", "Line 3: This would be a third hand"),
        (f"Me*: {PONE}\nScore: Ann 3, Bob 4", 'Line 2: "Bob" would be a third player'),
        (f"Me*: {PONE}\nMe: {OTHER}", "Line 2: .*already has a hand, at line 1.*Deal 2"),
        (f"Me*: {PONE}\nRound 2\nMe: {OTHER}", 'Line 3: .*Line 2, "Round 2", was not read'),
        (f"me (dealer): {PONE}\n21-17*", r"Line 2: .*does not agree \(lines 1 and 2\)"),
        (f"Pone: {PONE}\n21*-17*", "Line 2: .*does not agree"),
        (f"pone (21*): {PONE}", "Line 1: .*both the dealer's and the pone's"),
        (f"pone: {PONE}\ncut 2\ncut 3", "Line 3: Line 2 gives another starter"),
        ("pone: 3-3-3-3 (3-K)", "Line 1: .*3 in the pone's throw is a fifth card"),
        ("Me: 10H 4 6 Q\nDad*: 10H 7 8 J", "Line 1: .*10H is both in your hand and Dad's hand"),
        (f"Me (130): {PONE}\nDad (17*):", "Line 1: .*your score must be from 0 to 120"),
        (f"pone: 3-4-6-9-Q-K\n{PLAY}", "Line 1: .*which were thrown"),
        (f"Ann: {PONE}", r"Line 1: .*who dealt.*Ann \(dealer\): or Ann \(pone\):"),
        (f"Ann: {PONE}\nHer crib", "Line 2: .*who is meant.*Ann deals"),
        (f"Ann: {PONE}\nI deal", "Line 2: .*who is meant"),
        (f"Me: {PONE}\nDad's crib", "Line 1: .*who dealt.*Line 2, .*labelled Dad. Write Their crib"),
        (f"Dealer (17*):\ncut 2\n{PONE}", "Line 3: .*who dealt"),
        (f"Dad (17*):\ncut 2\n{PONE}", "Line 3: .*whose hand this is"),
        ("Score: Ann 88, Bob 95\nAnn's crib\nHand: 2 3 4 8 8 K", "Line 3: .*whose hand this is"),
        (f"Dealer: {DEALER}\nScore: 115-100", "Line 2: .*Score: Dealer 115, Pone 100"),
        ("Hand: 5 5 J K 2 3\nPone: 5 5 J K", "Line 1: Lines 1 and 2 could be one player's hand"),
        ("My crib\nMe: 5 5 J K 2 3\nThrew: 2 9", "Line 3: These cards do not agree"),
        ("Me*: 5 5 J Q\nDad: 6 7 8 9\nThrew: 2 3", "Line 3: This could be yours, or belong with line 2"),
        (f"My crib\n{PONE}\n" + "cut 2\n" * 200, "at most 100 statements"),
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
    notes = "Me (110): 4C 5H 6D KS (2C 3C)\nDad (112*):\ncut 9S\nPlay: K Q 5 "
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
        (f"Pone: {PONE}\nPlay: 4 J\n6 8 3 7", 3, "Play: before each line"),
        (f"Pone: {PONE}\nPlay: 4 J Q 7 6 8 3\n7 5", 3, "Play: before each line"),
        (f"Pone: {PONE}\nPlay: 4 J ?\nQ", 3, "Play: before each line"),
        (f"Dealer: {DEALER}\nPlay: 4\nJack", 3, "Cards alone"),
        (f"Dealer: {DEALER}\nPlay: 4\n-J", 3, "Cards alone"),
        (f"Dealer: {DEALER}\nPlay: 4\nAJ", 3, "Cards alone"),
        (f"Dealer: {DEALER}\nPlay: 4\nDad 8", 3, "both scores on one line"),
        (f"Me*: {DEALER}\nPlay:\nDad: 4", 3, "call each player Me, Opponent"),
        (f"Pone: {PONE}\nMy crib, I think", 2, '"I think" is no statement'),
        (f"Pone: {PONE}\nCut 2. Good luck", 2, "Take that part out"),
        (f"Pone: {PONE}\nCut 2. Bob's deal", 2, "write just My crib or Their crib"),
        (f"Pone: {PONE}\nCut 2. He had 7 7 8 J", 2, "a name, a colon and just its cards"),
        (f"Pone: {PONE}\nCut 2. Deal 2", 2, "on a line of its own"),
        (f"Pone: {PONE}\nPlay: Q 5 for 2", 2, "count in brackets"),
        (f"Pone: {PONE}\nI led the 4", 2, "as in Play: 4 J Q"),
        (f"Pone: {PONE}\nmy hand 12", 2, "I counted 8"),
        (f"Pone: {PONE}\n0-0*\nScore: 21-18", 3, "only the scores from before it"),
        (f"Pone: {PONE}\nScore: 121-98", 2, "only the scores from before it"),
        (f"Pone: {PONE}\nDeal 2", 2, "Its deal has no hand"),
        (f"Pone: {PONE}\nHand 7", 2, "as in Deal 7"),
        (f"Pone: {PONE}\nTheir crib: 9 K 2 3", 2, "like Crib: 9 K 2 3"),
        (f"Pone: {PONE}\nPeg: 4 J Q 7", 2, "Write Play:"),
        (f"Pone: {PONE}\nBetter: 3 4 6 9", 2, "If this is a hand"),
        (f"Pone: {PONE}\nCut: J (2 for his heels)", 2, "as in Cut: 2"),
        (f"{PONE}\nTheir crib\nOr: 3-4-6-9 (Q-K)", 3, "the hand above again"),
        (f"Pone: {PONE}\nCheers", 2, "the form on the page"),
    ],
)
def test_a_line_that_is_not_read_says_what_to_write(notes, line, reason):
    (skipped,) = review(notes).skipped
    assert (skipped.line, reason in skipped.reason) == (line, True), skipped


def test_the_lines_that_were_not_read_are_printed_first():
    assert str(review(f"Round: 3\nPone: {PONE}")).startswith('Line 1, "Round: 3", was not read.')


@pytest.mark.parametrize(
    ("second_line", "why"),
    [
        ("Pone counted 5", "cannot be checked"),
        ("Cut 2; Pone counted 7; Pone counted 8", "another count"),
        ("Dealer: 7-7-?-? (?-?)", "wholly unknown"),
    ],
)
def test_a_statement_that_has_no_effect_is_not_dropped_unseen(second_line, why):
    found = review(f"Pone: {PONE}\n{second_line}")
    (told,) = [each.detail for each in found.assumptions if each.code == "no_effect"]
    assert (found.skipped, told.startswith("Line 2: "), why in told) == ([], True, True)


def test_a_question_out_of_turn_is_not_dropped_unseen():
    found = review(f"Pone: {PONE}\n4 ?")
    assert (found.next, "no_effect" in [each.code for each in found.assumptions]) == (None, True)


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
            assert refusal.detail.startswith(("Line ", "The notes have no hand")), lines  # noqa: PT017
    assert answered > 100
