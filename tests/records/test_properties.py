"""What holds of any notes, tried on real deals in every mix of the forms."""

import random
import re
from textwrap import wrap

import pytest

import cribbage
from cribbage.rules.variants import EVERY_PRESET
from tests.records.test_transcripts import NAMES, some_game
from tests.records.untidy import PROSE, WITH_CARDS
from tests.records.writer import Notes


@pytest.fixture
def some_notes():
    return [Notes(random.Random(seed)) for seed in range(200)]


@pytest.fixture(autouse=True)
def _read_without_judging(monkeypatch):
    monkeypatch.setattr("cribbage.games.records._choices", lambda *_: ())


def review(lines):
    return cribbage.review_record("\n".join(lines), level="standard")


def facts(deal):
    laid = [(entry.seat, entry.card) for entry in deal.plays if entry.card]
    return deal.dealer, deal.scores, deal.hands, deal.thrown, deal.starter, laid


def test_every_form_is_read_as_the_deal_that_was_written(some_notes):
    for notes in some_notes:
        found = review(lines := notes.lines())
        (deal,) = found.deals
        assert (facts(deal), deal.miscounts, found.skipped) == (notes.deal, (), []), lines


def test_nothing_is_dropped_unseen(some_notes):
    """A line that is spoilt is listed or refused. One that is neither could not be left out unnoticed."""
    listed = 0
    for notes in some_notes:
        lines = notes.lines()
        place = notes.rng.choice(
            [place for place, line in enumerate(lines) if re.search(r"\d|\b[JQK]", line)]
        )
        spoilt = notes.rng.choice(["{} or so", "I think that it went {}", "{} → 7", "{}, sadly"]).format(
            lines[place]
        )
        try:
            skipped = review([*lines[:place], spoilt, *lines[place + 1 :]]).skipped
        except cribbage.InvalidInput as refusal:
            assert refusal.detail.startswith("Line "), lines  # noqa: PT017
            continue
        assert [each.text for each in skipped if each.line == place + 1 and each.reason] == [spoilt], lines
        listed += 1
    assert listed > 100


def test_nothing_is_invented(some_notes):
    unfit = 0
    for notes in some_notes:
        lines = notes.lines(without=["play"])
        assert facts(review(lines).deals[0]) == notes.deal._replace(laid=[]), lines
        cards = " ".join(notes.rng.sample([card for _, card in notes.deal.laid], 8))
        could_be = cribbage.score_play(cards, dealer=notes.deal.dealer, hands=notes.deal.hands).valid
        unlabelled, declared = review([*lines, cards]), review([*lines, f"Play: {cards}"])
        assert (bool(unlabelled.deals[0].plays), not unlabelled.skipped) == (could_be, could_be), lines
        assert (declared.deals[0].violation is None, declared.skipped) == (could_be, []), lines
        unfit += not could_be
    assert unfit > 150


def test_prose_changes_nothing(some_notes):
    for notes in some_notes:
        lines = notes.lines()
        wordy = [each for line in lines for each in (notes.rng.choice(PROSE + WITH_CARDS), line)]
        found = review([*wordy, notes.rng.choice(PROSE)])
        assert found.deals == review(lines).deals, wordy
        assert [each.text for each in found.skipped] == [line for line in wordy if line in WITH_CARDS]


def test_doubt_is_refused_and_following_the_message_settles_it(some_notes):
    settled = []
    for notes in some_notes:
        deal, names = notes.deal, notes.names
        hands = [notes.facts["hand"], notes.facts["other hand"]][:: -1 if deal.dealer else 1]
        lines = [line for hand in hands for line in hand]
        if notes.facts["dealer"]:
            with pytest.raises(
                cribbage.InvalidInput, match=r"Line \d: .*who dealt.*: (.* crib|.* deals)"
            ) as refusal:
                review(lines)
            said = refusal.value.detail.rpartition(": ")[2].removesuffix(".").split(", or ")[0]
            assert review([said, *lines]).deals, lines
            settled.append("dealer")
        if notes.facts["scores"] and names[0] not in ("Me", "You"):
            lines += notes.facts["dealer"]
            with pytest.raises(cribbage.InvalidInput, match=r"Line 1: .*whose score") as refusal:
                review([f"Score: {deal.scores[1]}-{deal.scores[0]}", *lines])
            said = refusal.value.detail.rpartition(": ")[2]
            assert review([said, *lines]).deals[0].scores == deal.scores, lines
            settled.append("scores")
    assert min(map(settled.count, ("dealer", "scores"))) > 30


@pytest.mark.parametrize("margin", ["", "> "])
def test_a_transcript_that_an_email_has_wrapped_reads_as_the_original(margin):
    for seed, rules in enumerate(EVERY_PRESET):
        names = NAMES[: rules.players] if seed % 2 else None
        lines = some_game(rules, seed).transcript(0, names=names).splitlines()
        wrapped = [margin + part for line in lines for part in wrap(line, 72 - len(margin)) or [""]]
        assert len(wrapped) > len(lines)
        assert review(wrapped) == review(lines), wrapped
