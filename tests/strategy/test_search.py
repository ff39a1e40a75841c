import random
import tracemalloc

import numpy as np
import pytest

import cribbage
from cribbage.rules.cards import DECK
from cribbage.rules.play import LIMIT, Play
from cribbage.rules.variants import SIX_CARD
from cribbage.strategy.expert.hands import CLOSE, hand_number
from cribbage.strategy.expert.search.beliefs import Beliefs, read_opponent
from cribbage.strategy.expert.search.expectimax import UNLIKELY, Search
from cribbage.strategy.expert.tables import KEPT, NO_END, load
from tests.strategy.plain_search import PlainSearch, hands_believed, less, positions, state_of


@pytest.fixture(scope="module")
def tables():
    return load()


def test_the_machine_pegs_as_the_rules_do(tables):
    rng, machine = random.Random(0), tables.machine
    for _ in range(20_000):
        low = rng.choice([0, 0, 4, 8, 16])
        play = Play.begin(SIX_CARD, 0)
        for card in rng.sample(DECK[low : low + rng.choice([12, 28, 52])], 2 * KEPT):
            state = state_of(machine, play.series)
            assert machine.room[state] == LIMIT - play.total
            if not play.fits(card) or play.turn is None:
                break
            play = play.lay(card)
            assert machine.points[state, card.rank] == play.points
            if play.total == LIMIT:
                assert machine.following[state, card.rank] == 0
                break
    assert machine.points[0, CLOSE] == 0


def race(ours, theirs, _keep):
    return 10.0 * (ours >= 3) - 10.0 * (theirs >= 2) + 0.1 * ours - 0.13 * theirs


@pytest.mark.parametrize(
    ("needs", "valuer"), [((NO_END, NO_END), lambda ours, theirs, _: ours - theirs), ((3, 2), race)]
)
def test_the_search_equals_a_plain_recursion(tables, needs, valuer):
    compared = 0
    for position, their_hand in positions("plain"):
        reading = read_opponent(tables, position)
        beliefs = Beliefs(*(column[:: len(column) // 60 + 1] for column in reading.beliefs))
        hands = hands_believed(beliefs, position)
        plain = PlainSearch(reading.opponent, position.seat, needs, valuer, UNLIKELY[len(their_hand)])
        ours = tuple(card.rank for card in position.hand)
        search = Search(reading._replace(beliefs=beliefs), valuer, needs)
        ranks = sorted({card.rank for card in position.legal_cards})
        leaves = search.after_laying(ranks, hand_number(position.hand))
        for rank, value in zip(ranks, np.bincount(leaves.node, leaves.chance * leaves.value), strict=True):
            expected = plain.after(position.play, rank, less(ours, rank), hands, (0, 0))
            assert value == pytest.approx(expected, abs=1e-9)
            compared += 1
    assert compared > 50


@pytest.mark.parametrize("seed", range(5))
def test_no_play_however_unlikely_rules_out_the_true_hand(tables, seed):
    for position, their_hand in positions(seed):
        _, beliefs, state, _ = read_opponent(tables, position)
        assert state == state_of(tables.machine, position.play.series)
        assert beliefs.chance.sum() == pytest.approx(1)
        if len(their_hand) < KEPT:
            assert np.isin(hand_number(their_hand), beliefs.hand)


def test_the_hardest_lead_takes_little_memory(tables):
    tracemalloc.start()
    try:
        cribbage.recommend_play(seat=0, dealer=1, hand="A234", starter="K", scores=[115, 115])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 1e6 < peak < 32e6
