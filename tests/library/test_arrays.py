import tracemalloc
from itertools import chain, combinations

import numpy as np
import pytest

import cribbage
from cribbage.rules.variants import VARIANTS, rules_for
from tests.helpers import cases

BEST = [cribbage.DECK.index(card) for card in ("5H", "5C", "5S", "JD", "5D")]


def drawn(rows, size, deck):
    return np.random.default_rng(size).permuted(np.tile(np.array(deck), (rows, 1)), axis=1)[:, :size]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("crib", [False, True])
def test_each_row_scores_as_one_show_does(variant, crib):
    size = rules_for(variant).show_size(crib) + 1
    rows = np.vstack([drawn(300, size, deck) for deck in (range(52), range(0, 52, 4), range(32, 52))])
    shows = [
        cribbage.score_show([cribbage.DECK[at] for at in row], crib=crib, variant=variant) for row in rows
    ]
    totals = cribbage.score_shows(rows[:, :-1], rows[:, -1], crib=crib, variant=variant)
    assert totals.tolist() == [show.total for show in shows]


@pytest.mark.parametrize(("crib", "name"), [(False, "hand"), (True, "crib")])
def test_all_hands_give_the_known_distribution(crib, name):
    hands = np.fromiter(chain.from_iterable(combinations(range(52), 4)), np.uint8).reshape(-1, 4)
    counts = np.zeros(30, int)
    for starter in range(52):
        others = hands[(hands != starter).all(axis=1)]
        counts += np.bincount(cribbage.score_shows(others, np.full(len(others), starter), crib), minlength=30)
    assert counts.sum() == 12_994_800
    assert counts.tolist() == cases("distribution")[name]


def test_memory_stays_near_the_size_of_the_result():
    rows = np.tile(np.array(BEST, np.uint8), (1_000_000, 1))
    cribbage.score_shows(rows[:1, :4], rows[:1, 4])
    tracemalloc.start()
    cribbage.score_shows(rows[:, :4], rows[:, 4])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2 * rows.nbytes


def test_lists_and_no_rows_at_all_will_do():
    assert cribbage.score_shows([BEST[:4]], BEST[4:]).tolist() == [29]
    assert cribbage.score_shows([], []).shape == (0,)


@pytest.mark.parametrize(
    ("place", "card", "code", "pointer"),
    [
        (0, 52, "invalid_card", "/hands/20000"),
        (1, 256 + 7, "invalid_card", "/hands/20000"),
        (4, -1, "invalid_card", "/starters/20000"),
        (4, BEST[0], "duplicate_card", "/hands/20000"),
        (2, BEST[0], "duplicate_card", "/hands/20000"),
    ],
)
def test_a_bad_row_is_named(place, card, code, pointer):
    rows = np.tile(BEST, (20_002, 1))
    rows[20_000:, place] = card
    with pytest.raises(cribbage.InvalidInput, match="Row 20000") as refusal:
        cribbage.score_shows(rows[:, :4], rows[:, 4])
    assert (refusal.value.code, refusal.value.pointer) == (code, pointer)


@pytest.mark.parametrize(
    ("hands", "starters", "cause"),
    [
        ([BEST], [0], r"shape \(n, 4\)"),
        (BEST[:4], [0], r"shape \(n, 4\)"),
        ([BEST[:4]], [0, 1], "one for each hand"),
        ([BEST[:4], BEST[:3]], [0, 1], "differ in length"),
        ([["5H", "5C", "5S", "JD"]], [0], "whole numbers"),
        ([BEST[:4]], [0.5], "whole numbers"),
    ],
)
def test_an_array_of_the_wrong_kind(hands, starters, cause):
    with pytest.raises(cribbage.InvalidInput, match=cause):
        cribbage.score_shows(hands, starters)
