import random
from dataclasses import astuple
from itertools import product

import pytest

import cribbage
from cribbage.rules.cards import DECK
from cribbage.rules.errors import InvalidInput
from cribbage.rules.play import pegged
from tests.helpers import plays


def play_out(hands, choose):
    """The rules once more, plainly: who lays which card, and the totals. None if `choose` gives up."""
    hands, players = [list(hand) for hand in hands], len(hands)
    totals, laid, series, last, seat = [0] * (3 if players == 3 else 2), [], [], None, 0
    while any(hands):
        count = sum(card.value for card in series)
        able = [
            (seat + step) % players
            for step in range(players)
            if any(count + card.value <= 31 for card in hands[(seat + step) % players])
        ]
        if not able:
            totals[last % len(totals)] += count < 31
            series = []
            continue
        last = able[0]
        card = choose([card for card in hands[last] if count + card.value <= 31], len(laid))
        if card is None:
            return None
        hands[last].remove(card)
        series.append(card)
        laid.append((last, card))
        totals[last % len(totals)] += pegged([each.rank for each in series], count + card.value)
        seat = (last + 1) % players
    totals[last % len(totals)] += sum(card.value for card in series) < 31
    return laid, tuple(totals)


def brute_force(order, players):
    """Try each card in each hand, and keep the hands from which the cards could come in that order."""

    def replay(hands):
        return play_out(hands, lambda fitting, place: order[place] if order[place] in fitting else None)

    shares = [((),) * players]
    for card in order:
        given = [
            (*hands[:seat], (*hands[seat], card), *hands[seat + 1 :])
            for hands in shares
            for seat in range(players)
            if len(hands[seat]) < 4
        ]
        shares = [hands for hands in given if replay(hands)]
    return {tuple(seat for seat, _ in laid): totals for laid, totals in map(replay, shares)}


def check_readings(players, rng):
    deck = rng.sample(rng.choice([DECK, DECK[:12] + DECK[32:]]), 4 * players)
    laid, truth = play_out([deck[seat::players] for seat in range(players)], lambda fit, _: rng.choice(fit))
    order = [card for _, card in laid]
    possible = brute_force(order, players)
    scored = cribbage.score_play(" ".join(card[0] for card in order), players=players)
    totals = [reading.totals for reading in scored.readings] or [scored.totals]
    assert (scored.valid, scored.complete, totals[0]) == (True, True, scored.totals)
    assert sorted(totals) == sorted(set(possible.values()))
    assert truth in totals
    assert all(possible[reading.seats] == reading.totals for reading in scored.readings)
    assert bool(scored.assumptions) == (len(totals) > 1)
    as_a_list = cribbage.score_play(order, players=players)
    if as_a_list.valid:
        assert (as_a_list.totals, as_a_list.readings) == (scored.totals, scored.readings)
    return len(totals) > 1


@pytest.mark.parametrize(
    ("players", "deals"), [(2, 400), (3, 60), pytest.param(4, 15, marks=pytest.mark.slow)]
)
def test_the_readings_equal_a_brute_force_over_who_held_which_card(players, deals):
    rng = random.Random(players)
    assert sum(check_readings(players, rng) for _ in range(deals)) > 5


@pytest.mark.parametrize(
    ("line", "entries"),
    [
        ("K Q 5 go 3 9", "K Q 5 go 3 9"),
        ("KQ5go39", "K Q 5 go 3 9"),
        ("[K, Q, 5, Go!, 3]", "K Q 5 go 3"),
        ("KingOfHearts queen of spades (20) 5 (go) 3", "KH QS 5 go 3"),
        ("K-Q-5 (25\u20131) go | 9", "K Q 5 go 9"),
        ("K Q 5 Pass 3 9", "K Q 5 go 3 9"),
        ("K Q 5 [25] [go] 3 [28-1] 9", "K Q 5 go 3 9"),
        ("K Q 5 (25-go) 9", "K Q 5 go 9"),
        ("7, 8 and a 9 of hearts", "7H 8H 9H"),
        ("", ""),
    ],
)
def test_a_line_scores_as_its_list_does(line, entries):
    assert cribbage.score_play(line) == cribbage.score_play(plays(entries))


@pytest.mark.parametrize(
    ("line", "miscounts"),
    [
        ("7 8 (15-2) 9 (24-2)", [(2, "(24-2)", 24, 3)]),
        ("7 8 (14) 9 (24)", [(1, "(14)", 15, 2)]),
        ("K Q 5 (25-1) 9 (9)", []),
        ("K Q 5 (25-0) 9", []),
        ("K Q 5 (25-1) 3", [(2, "(25-1)", 25, 0)]),
        ("K Q 9 2 (31-3)", [(3, "(31-3)", 31, 2)]),
        ("7 8 (15-2) 9 (24-3) go K Q", []),
        ("7 8 (15-2) 9 (24-4) go K Q", []),
        ("7 8 (15-2) 9 (24-3) go (24-1) K Q", []),
        ("7 8 (15-2) 9 (24-3) (24-1) K Q", []),
        ("7 8 9 go (24-1)", []),
        ("7 8 9 (24-3) go (1) K", []),
        ("7 8 9 (24-1) go K Q", [(2, "(24-1)", 24, 4)]),
        ("7 8 9 (24-3) go (24-2) K Q", [(2, "(24-2)", 24, 4)]),
        ("7 8 9 (24-3) go (24-1) A", [(2, "(24-1)", 24, 3)]),
        ("K Q 5 go 3 (28-2) 9", [(4, "(28-2)", 28, 1)]),
        ("K Q 5 (25-1)", []),
        ("K Q 5 go 3 go (28-1)", []),
        ("7 8 (15 for 2)", []),
    ],
)
def test_a_wrong_mark_is_listed_and_the_play_stays_valid(line, miscounts):
    scored = cribbage.score_play(line)
    assert (scored.valid, list(map(astuple, scored.miscounts))) == (True, miscounts)


@pytest.mark.parametrize(
    ("line", "totals", "violation"),
    [
        ("K Q 5 |", (1, 0), None),
        ("K Q 9 2 | 5", (0, 2), None),
        ("K Q 5 | 3", (1, 0), (3, "must_play")),
        ("K Q | 5", (0, 0), (2, "must_play")),
    ],
)
def test_a_bar_ends_the_count(line, totals, violation):
    scored = cribbage.score_play(line)
    assert (scored.totals, scored.violation and astuple(scored.violation)[:2]) == (totals, violation)


def test_the_reading_with_the_fewest_miscounts_is_answered():
    """If the seats alternate, the last king wins the game before it can take the point for last."""
    for mark, totals in [("(20-2)", (0, 6)), ("(20-3)", (4, 3))]:
        scored = cribbage.score_play(f"8 J 6 5 A A K K {mark}", starting_scores=[0, 115])
        assert (scored.totals, scored.miscounts) == (totals, ())


@pytest.mark.parametrize("mark", ["(24-3)", "(24-4)"])
def test_a_card_that_wins_before_its_go_is_right_with_that_point_or_without(mark):
    scored = cribbage.score_play(f"7 8 9 {mark}", starting_scores=[118, 0])
    assert (scored.winner, scored.miscounts) == (0, ())


@pytest.mark.parametrize("plays", ["8 J 6 5 A A 2 K", "8 J 6 5 A A go 2 K K", list("8J65AA2K")], ids=str)
def test_a_guess_at_who_won_is_told_though_cards_follow_the_win(plays):
    scored = cribbage.score_play(plays, starting_scores=[118, 118], infer_gos="go" in plays or None)
    assert (scored.winner, [each.code for each in scored.assumptions]) == (1, ["gos_unwritten"])
    assert [reading.totals for reading in scored.readings] == [(0, 4), (4, 0)]


@pytest.mark.parametrize(("players", "deals"), [(2, 400), (3, 60)])
def test_near_the_end_the_readings_are_those_of_every_way_to_hold_the_cards(players, deals):
    rng, in_doubt = random.Random(players), 0
    for _ in range(deals):
        deck = rng.sample(DECK[:12] + DECK[32:], 4 * players)
        laid, _ = play_out([deck[seat::players] for seat in range(players)], lambda fit, _: rng.choice(fit))
        order = [card for _, card in laid]
        table = {"players": players, "starting_scores": [rng.randrange(116, 121) for _ in range(players)]}
        truths = [
            cribbage.score_play(
                [{"seat": seat, "card": card} for seat, card in zip(seats, order, strict=True)],
                infer_gos=True,
                **table,
            )
            for seats in brute_force(order, players)
        ]
        scored = cribbage.score_play(" ".join(order), **table)
        totals = {reading.totals for reading in scored.readings} or {scored.totals}
        assert totals == {truth.totals for truth in truths}
        assert bool(scored.assumptions) == (len(totals) > 1)
        in_doubt += len({truth.winner for truth in truths}) > 1
    assert in_doubt > 5


@pytest.mark.parametrize("line", ["K Q 5 go 9", "K Q 5 9", "K Q 5 go 8"])
def test_a_card_that_had_to_be_played_is_named(line):
    violation = cribbage.score_play(line, hands=["K 5 3 8", "Q 9 9 8"]).violation
    assert violation.detail.endswith("Seat 0 holds 3, which fits at 25, so it must play.")


def test_with_no_legal_reading_the_one_that_got_furthest_is_answered():
    scored = cribbage.score_play("K Q 5 9 8 4")
    assert (astuple(scored.violation)[:2], scored.readings, scored.assumptions) == ((5, "must_play"), (), ())


def test_a_list_with_no_gos_is_read_as_written_but_says_what_else_it_could_be():
    assert "infer_gos" in cribbage.score_play(list("KQJ9")).violation.detail
    assert "infer_gos" in cribbage.score_play(list("8J65AA2"), hands=["AA68", "25JK"]).violation.detail
    assert cribbage.score_play(list("KQJ9"), infer_gos=True).valid
    scored = cribbage.score_play(list("8J65AA2K"))
    assert list(map(astuple, scored.readings)) == [
        ((0, 1, 0, 1, 0, 1, 0, 1), (0, 5)),
        ((0, 1, 0, 1, 0, 0, 1, 1), (4, 1)),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("K Q 5 25", "in brackets"),
        ("K10 Q20", "in brackets"),
        ("7 8 [15-2", "not a mark"),
        ("K Q 5 / 9", "end a count"),
        ("7 8 15-2", "in brackets"),
        ("(15-2) 7", "follow a card"),
        ("7 8 (pair)", "not a mark"),
        ("7 8 (15-2", "not a mark"),
        ("A" * 65, "at most 64"),
        (" " * 2049, "at most 2,048"),
    ],
)
def test_a_line_that_cannot_be_read(line, cause):
    with pytest.raises(InvalidInput, match=cause) as refusal:
        cribbage.score_play(line)
    assert refusal.value.pointer == "/plays"


@pytest.mark.parametrize(("suited_hands", "suited_plays"), list(product([1, 2], repeat=2)))
@pytest.mark.parametrize("players", [2, 3, 4])
def test_hands_settle_the_gos_with_suits_or_without(players, suited_hands, suited_plays):
    rng = random.Random(players)
    for _ in range(60):
        deck = rng.sample(DECK[:8] + DECK[32:], 4 * players)
        hands = [deck[seat::players] for seat in range(players)]
        laid, totals = play_out(hands, lambda fit, _: rng.choice(fit))
        scored = cribbage.score_play(
            " ".join(card[:suited_plays] for _, card in laid),
            players=players,
            hands=[[card[:suited_hands] for card in hand] for hand in hands],
        )
        assert (scored.complete, scored.totals, scored.readings) == (True, totals, ())


def test_a_rank_is_not_taken_for_a_card_that_is_named_later_or_held_elsewhere():
    assert cribbage.score_play("K 2 KS", hands=["KS KH 3 4", "2 5 6 7"]).valid
    assert cribbage.score_play("KH", hands=["K 2 3 4", "KH 5 6 7"], infer_gos=False).violation.code == (
        "card_not_in_hand"
    )


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("with_hands", [False, True])
def test_a_line_that_drops_some_gos_and_repeats_others_is_legal(players, with_hands):
    rng, mended = random.Random(players), 0
    for _ in range(60):
        deck = rng.sample(DECK[:12] + DECK[32:], 4 * players)
        hands = [deck[seat::players] for seat in range(players)]
        laid, totals = play_out(hands, lambda fit, _: rng.choice(fit))
        truth, words = (
            cribbage.score_play(" ".join(card for _, card in laid), players=players, hands=hands),
            [],
        )
        has_passed = False
        for event in truth.events:
            if event.type == "go" and rng.random() < 0.5:
                words.append("go")
            elif event.type == "play":
                words += ["go"] * (has_passed and rng.random() < 0.3) + [event.cards[0]]
            has_passed = (has_passed or event.type == "go") and not event.ends_count
        asked = {"players": players, "hands": hands if with_hands else None}
        scored = cribbage.score_play(" ".join(words), **asked)
        assert scored.valid, words
        if "go" in words and not cribbage.score_play(" ".join(words), **asked, infer_gos=False).valid:
            mended += 1
            assert not cribbage.score_play(words, **asked).valid
            assert [each.code for each in scored.assumptions] == ["gos_unwritten"]
            assert totals in [scored.totals, *(reading.totals for reading in scored.readings)]
    assert mended > 2


@pytest.mark.parametrize("line", ["K Q go 5", "K Q 5 go 9 8 4", "K Q 5 " + "go " * 50 + "K K K K"])
def test_a_line_that_no_gos_can_mend_keeps_its_violation(line):
    assert cribbage.score_play(line) == cribbage.score_play(line, infer_gos=False)


def test_a_play_that_is_illegal_however_it_is_read_names_no_winner():
    scored = cribbage.score_play("Q K 8 A A 9 8 A", starting_scores=[116, 119])
    assert (scored.violation.code, scored.violation.index, scored.winner) == ("must_play", 7, None)
