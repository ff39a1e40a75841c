"""Reviewing a transcript gives the decisions of reviewing its game."""

import random
from dataclasses import astuple, replace
from textwrap import wrap

import pytest

import cribbage
from cribbage.games.computers import let_computers_move
from cribbage.games.stored.state import write_state
from cribbage.rules.game.moves import HandOver, Lay, Resign
from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import EVERY_PRESET
from tests.helpers import new_history, random_move
from tests.records.untidy import untidied

NAMES = ["Zoë O'Neill", "me", "5H and KS, Deal 2", "<b>ß</b>"]


def some_game(rules, seed, leaving=0.01):
    """A few deals of random moves, with miscounts, and perhaps someone leaving."""
    rng = random.Random(f"{rules}/{seed}")
    counting = "auto" if rules.lowest_wins else ["auto", "manual", "muggins"][seed % 3]
    behind = rng.choice([0, rules.target - 30, rules.target - 30])
    choices = {
        "scores": tuple(behind and behind + rng.randrange(25) for _ in range(rules.sides)),
        "counting": counting,
        "play_forced": counting == "auto" and rng.random() < 0.5,
        "stakes": rng.choice([Stakes(), Stakes(2, 3, 4)]),
    }
    record = new_history(rules.players, str(seed), rules.variant, rules.target, **choices)
    while (game := record.game).to_act and len(record.moves) < 18 * rules.players:
        people = [seat for seat, name in enumerate(game.seats) if name == "human"]
        move = random_move(game, rng)
        if isinstance(move, Lay) and game.counts_own(move.seat):
            move = Lay(move.seat, move.card, rng.choice([game.play.would_peg(move.card)] * 3 + [0, 2]))
        if rng.random() < 2 * leaving and len(people) > 1:
            move = HandOver(rng.choice(people), "easy")
        elif rng.random() < leaving and rules.sides == 2:
            move = Resign(rng.choice(people))
        record = let_computers_move(record.after(move))
    return cribbage.open_game(write_state(record))


def check_reads_back(game, seat, text, level="standard", **options):
    again = cribbage.review_record(text, level=level, **options)
    review = game.review(seat, level)
    assert (again.decisions, again.skill) == (review.decisions, review.skill), text
    *earlier, last = again.deals
    # A game keeps back the counts that a person has yet to claim.
    assert review.deals in (again.deals, [*earlier, replace(last, shows=[])]), text
    assert again.seat == seat
    assert {each.code for each in again.assumptions} <= {"play_unfinished"}, text
    seen = game.summary(seat, "standard").deals
    for deal, truth in zip(again.deals, seen, strict=True):
        events = [event for event in game.events(seat) if event.deal == truth.deal]
        head_start = sum(event.points for event in events if event.type == "three_for_last")
        assert (deal.violation, deal.miscounts, sum(deal.totals) + head_start) == (
            None,
            (),
            sum(truth.points),
        )
        assert len(deal.misclaims) == sum(bool(event.missed) for event in events)
    return again


@pytest.mark.parametrize("rules", EVERY_PRESET, ids=lambda rules: f"{rules.title}, {rules.players}")
def test_in_every_game_and_way_of_counting(rules):
    for seed in range(9):
        game, seat = some_game(rules, seed), seed % rules.players
        names = NAMES[: rules.players] if seed % 4 == 0 else None
        assert check_reads_back(game, seat, game.transcript(seat, names=names)).skipped == []


@pytest.mark.parametrize("seed", range(6))
def test_the_expert_sees_the_same_board_and_stakes(seed):
    game = some_game(EVERY_PRESET[seed % 2], seed)
    check_reads_back(game, 1, game.transcript(1), "expert")


@pytest.mark.parametrize("seed", range(12))
def test_a_transcript_that_has_been_through_a_forum(seed):
    game = some_game(EVERY_PRESET[seed], seed)
    text, with_cards = untidied(game.transcript(0), random.Random(seed))
    assert [each.line for each in check_reads_back(game, 0, text).skipped] == with_cards


@pytest.mark.parametrize("margin", ["", "> "])
def test_a_transcript_that_an_email_has_wrapped_reads_as_the_original(margin, monkeypatch):
    monkeypatch.setattr("cribbage.games.review.choices_in", lambda *_: ())
    for seed, rules in enumerate(EVERY_PRESET):
        text = some_game(rules, seed).transcript(0, names=NAMES[: rules.players] if seed % 2 else None)
        lines = text.splitlines()
        wrapped = [margin + part for line in lines for part in wrap(line, 72 - len(margin)) or [""]]
        assert len(wrapped) > len(lines)
        assert cribbage.review_record("\n".join(wrapped), level="standard") == cribbage.review_record(
            text, level="standard"
        )


RELEASED = """\
Six-card cribbage to 121, for seat 0 (human) and seat 1 (human).
As seat 1 saw it. A star marks the dealer's score.

Deal 1: 85*-61, seat 0 deals
5D 7S QC QS (AH AS) cut JC
7S 8C (15-2) QC go 5D (30-1) go 9H QS KH (29-1) go KD (10-1)
Seat 1 has 5D 7S QC QS for 8.
Seat 0 has two for his heels; seat 0 claims 0 for 8C; seat 1 takes 2 by muggins; seat 1 resigns.

Final: 89-72. Seat 0 wins, for 1 game point.
"""


def test_a_released_transcript():
    review = cribbage.review_record(RELEASED)
    assert [decision.scores for decision in review.decisions] == [(85, 61), (87, 61), (87, 63)]
    assert (review.seat, review.deals[0].totals, review.deals[0].complete) == (1, (4, 11), False)
    assert list(map(astuple, review.deals[0].misclaims)) == [(0, "play", ("8C",), 0, 2)]


@pytest.mark.parametrize(
    ("old", "new"), [(" 9H QS", "\n\n9H QS"), ("KH", "K♥"), ("(10-1)\n", "(10-1)\n4 5\n")]
)
def test_the_play_is_our_own_line_or_else_the_cards_below_the_cut(old, new):
    altered = cribbage.review_record(RELEASED.replace(old, new).replace("Final", "7 8\nFinal"))
    assert altered.deals == cribbage.review_record(RELEASED).deals
    assert altered.skipped[-1].text == "7 8"


def test_a_released_transcript_does_not_say_when_a_seat_was_handed_over():
    review = cribbage.review_record(RELEASED.replace("seat 1 resigns", "a computer takes seat 1"))
    assert (review.decisions, [each.code for each in review.assumptions]) == ([], ["hand_over_unplaced"])


def test_another_seat_is_reviewed_on_the_cards_that_it_showed():
    review = cribbage.review_record(RELEASED, seat=0)
    assert [(each.type, each.chosen) for each in review.decisions] == [
        ("play", (card,)) for card in ("8C", "9H", "KH")
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("to 121", "to 91", "Line 1: target must be"),
        ("As seat 1 saw it.", "", "Line 1: .*saw it"),
        ("seat 0 deals", "Ann deals", "Line 4: .*not one of the players"),
        ("85*-61,", "85", "Line 4: "),
        ("85*-61", "185*-61", "Line 4: .*from 0 to 120"),
        ("(AH AS)", "(AH QS)", "Line 4: .*QS is both"),
        ("5D 7S QC QS (AH AS) cut JC", "", "Line 4: .*no line with the viewer's cards"),
        ("seat 1 resigns", "seat 1 leaves", "Line 8: .*leaves"),
        ("Final", RELEASED + "Final", "Line 10: A second game"),
    ],
)
def test_a_damaged_transcript_is_refused_with_its_line(old, new, cause):
    with pytest.raises(cribbage.InvalidInput, match=cause):
        cribbage.review_record(RELEASED.replace(old, new))


def test_a_request_may_not_contradict_the_heading(api):
    assert api.ok("/v1/records/review", text=RELEASED, variant="six_card", players=2, target=121)
    assert api.refusal("/v1/records/review", text=RELEASED, target=61) == (422, "invalid_field", "/target")


@pytest.mark.parametrize(
    "name", ["", "x" * 33, "Bo (human)", "Bo; I resign", "ann", "the crib", "> Bo", "B\x1bo"]
)
def test_a_name_that_would_not_read_back_is_refused(api, name):
    asked = {"state": api.ok("/v1/games")["state"], "names": ["Ann", name]}
    assert api.refusal("/v1/games/transcript", **asked) == (422, "invalid_field", "/names/1")
