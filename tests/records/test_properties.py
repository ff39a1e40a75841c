"""What holds of any notes, tried on real deals of every two-player game, in every mix of the forms."""

import random
import re

import pytest

import cribbage
from tests.records.writer import Notes

NO_STATEMENTS = [
    "Tuesday at the club",
    "Lowball",
    "12-31",
    "2026-12-31",
    "Round: 3",
    "Table: 12",
    "Round 3, Table 4",
    "my hand 12",
    "My hand: 6",
    "Dad: J",
    "Dad 17",
    "Crib: 4",
    "5 6",
    "9.",
    "Jack",
    "Dealer: yes",
    "Tuesday's crib",
    "Pone (21)",
    "I held on to the 2",
    "I'm holding 2-3-5-5-9-K",
    "Play: 6 9, 15-2",
    "My crib, I think",
    "Cut: 5. Lucky me!",
    "Why not lead the 4?",
]


@pytest.fixture
def some_notes():
    return [Notes(random.Random(seed)) for seed in range(200)]


@pytest.fixture(autouse=True)
def _read_without_judging(monkeypatch):
    monkeypatch.setattr("cribbage.games.review.choices_in", lambda *_: ())
    monkeypatch.setattr("cribbage.games.records._next_choice", lambda *_: None)


def review(notes, lines):
    return cribbage.review_record("\n".join(lines), variant=notes.rules.variant)


def facts(review):
    (deal,) = review.deals
    laid = [(entry.seat, entry.card) for entry in deal.plays if entry.card]
    assert (deal.violation, deal.miscounts) == (None, ())
    return deal.dealer, deal.scores, deal.hands, deal.thrown, deal.starter, laid


def message(notes, lines):
    """The refusal, or else the reason for the first line that was not read."""
    try:
        return review(notes, lines).skipped[0].reason
    except cribbage.InvalidInput as refusal:
        return refusal.detail


def test_every_form_is_read_as_the_deal_that_was_written(some_notes):
    for notes in some_notes:
        found = review(notes, lines := notes.lines())
        assert (facts(found), found.skipped) == (notes.deal, []), lines


def test_only_statements_count(some_notes):
    for notes in some_notes:
        lines, others = [], []
        for fact in notes.in_any_order():
            lines += fact
            if fact != notes.facts["play"]:
                for other in notes.rng.sample(NO_STATEMENTS, 3):
                    lines.append(other)
                    others.append(len(lines))
        found = review(notes, lines)
        assert facts(found) == notes.deal, lines
        assert [each.line for each in found.skipped] == others, lines


def test_bare_cards_are_never_the_play_until_the_message_is_followed(some_notes):
    for notes in some_notes:
        cards = [card for _, card in notes.deal.laid]
        lines, bare = notes.lines("play"), [" ".join(cards[:2]), " ".join(cards[2:])]
        assert facts(review(notes, lines + bare)) == notes.deal._replace(laid=[]), lines
        assert "Play: before each line" in message(notes, lines + bare)
        assert facts(review(notes, lines + [f"Play: {line}" for line in bare])) == notes.deal, lines


def test_following_the_message_about_cards_laid(some_notes):
    for notes in some_notes:
        lines, laid = notes.lines("play"), [f"{notes.names[seat]}: {card}" for seat, card in notes.deal.laid]
        assert "put Play: on the line above the first card" in message(notes, lines + laid)
        assert facts(review(notes, [*lines, "Play:", *laid])) == notes.deal, lines


def test_following_the_message_about_who_dealt(some_notes):
    doubtful = [notes for notes in some_notes if notes.facts["dealer"]]
    for notes in doubtful:
        lines = notes.lines("dealer", "scores")
        offered = re.search(r"Add a line that says so: (.*), or (.*)\.", message(notes, lines)).groups()
        meant = (
            ("My crib", "Their crib")[notes.deal.dealer]
            if notes.names[0] == "Me"
            else f"{notes.names[1]} deals"
        )
        assert meant in offered
        assert facts(review(notes, [meant, *notes.facts["scores"], *lines])) == notes.deal, lines
    assert len(doubtful) > 50


def test_following_the_message_about_scores_or_counts(some_notes):
    doubtful = [notes for notes in some_notes if notes.facts["scores"]]
    for notes in doubtful:
        lines = notes.lines("scores")
        pair = ", ".join(
            f"{name} {score}" for name, score in zip(notes.names, notes.deal.scores, strict=True)
        )
        counts, scores = re.findall(r"write (.*?)\.", message(notes, [*lines, pair]))
        assert facts(review(notes, [*lines, scores])) == notes.deal, lines
        (counted,) = review(notes, [*lines, counts]).deals
        assert counted.scores == ()
        assert {(each.seat, each.claimed) for each in counted.misclaims} <= set(enumerate(notes.deal.scores))
        assert review(notes, [*lines, counts]).skipped == []
    assert len(doubtful) > 50


def test_following_the_message_about_a_second_hand(some_notes):
    for notes in some_notes:
        cards = [" ".join("A2345"[: notes.rules.kept]), " ".join("6789T"[: notes.rules.kept])]
        lines = [*notes.lines(), *(f"{name}: {hand}" for name, hand in zip(notes.names, cards, strict=True))]
        heading = re.search(r"already has a hand.* write (Deal \d) above", message(notes, lines))[1]
        first, second = review(notes, [*lines[:-2], heading, *lines[-2:]]).deals
        assert (first.hands, second.dealer) == (notes.deal.hands, 1 - notes.deal.dealer)


def test_every_example_in_a_message_is_read_in_that_game(some_notes):
    statement = (
        r"(?:Me|Pone \(21\)|Score|Play|Cut|Crib): [-\dAJQK() ]*[\dAJQK)](?: points)?|Deal 3|I counted 8"
    )
    others = [
        *NO_STATEMENTS,
        "We cut a five",
        "I threw two kings",
        "It was 50-50",
        "He led a four",
        "Me: 2 3",
    ]
    for notes in {notes.rules: notes for notes in some_notes}.values():
        reasons = " ".join(each.reason for each in review(notes, others + notes.lines()).skipped)
        examples = set(re.findall(statement, reasons))
        hand = f"Me: {' '.join('A7777'[: notes.rules.kept])}"
        for example in examples:
            lines = [example] if example.startswith(("Me", "Pone")) else [example, hand]
            assert review(notes, [*lines, "Their crib"]).skipped == [], example
        assert len(examples) >= 9
