import math
import random
from collections import defaultdict
from itertools import islice

import numpy as np
import pytest

from cribbage.rules.cards import DECK, SUITLESS, VALUES
from cribbage.rules.play import LIMIT, Play
from cribbage.rules.seating import KEPT
from cribbage.rules.view import see
from cribbage.strategy.expert import opponent
from cribbage.strategy.expert.beliefs import read_opponent
from cribbage.strategy.expert.hands import CLOSE, hand_number
from cribbage.strategy.expert.search import NO_END, UNLIKELY, Search
from cribbage.strategy.expert.tables import load
from cribbage.strategy.rank_sets import rank_sets
from cribbage.table.seats import position_of
from tests.helpers import random_game


@pytest.fixture(scope="module")
def tables():
    return load()


def state_of(counts, series):
    state = 0
    for card in series:
        state = counts.following[state, card.rank]
    return state


def test_the_machine_pegs_as_the_rules_do(tables):
    rng, counts = random.Random(0), tables.counts
    for _ in range(20_000):
        low = rng.choice([0, 0, 4, 8, 16])
        play = Play.begin(2, 0)
        for card in rng.sample(DECK[low : low + rng.choice([12, 28, 52])], 2 * KEPT):
            state = state_of(counts, play.series)
            assert counts.room[state] == LIMIT - play.total
            if not play.fits(card) or play.turn is None:
                break
            play = play.lay(card)
            assert counts.points[state, card.rank] == play.points
            if play.total == LIMIT:
                assert counts.following[state, card.rank] == 0
                break
    assert counts.points[0, CLOSE] == 0


def less(hand, rank):
    return hand[: hand.index(rank)] + hand[hand.index(rank) + 1 :]


class PlainSearch:
    """Expectimax by recursion, on the plain rules. `hands` gives the chance of each hand of theirs."""

    def __init__(self, counts, seat, needs, valuer, unlikely):
        self.counts, self.seat, self.needs, self.valuer, self.unlikely = counts, seat, needs, valuer, unlikely

    def after(self, play, rank, ours, hands, pegs):
        play = play.go() if rank is None else play.lay(SUITLESS[rank])
        points = 0 if rank is None else play.points
        pegs = list(pegs)
        side = play.last != self.seat
        if pegs[not side] < self.needs[not side]:
            pegs[side] += points + (play.turn is None and play.total < LIMIT)
        return self.value(play.next_count() if play.turn is None else play, ours, hands, pegs)

    def value(self, play, ours, hands, pegs):
        if play.turn is None:
            return sum(hands.values()) * self.valuer(*pegs, None)
        if play.turn == self.seat:
            options = [
                self.after(play, rank, less(ours, rank), hands, pegs) for rank in self.fitting(play, ours)
            ]
            return max(options) if options else self.after(play, None, ours, hands, pegs)
        by_reply = defaultdict(dict)
        for hand, chance in hands.items():
            for rank, share in self.replies(play, hand, len(ours), self.needs[1] - pegs[1]).items():
                by_reply[rank][hand if rank is None else less(hand, rank)] = chance * share
        return sum(self.after(play, rank, ours, rest, pegs) for rank, rest in by_reply.items())

    def fitting(self, play, hand):
        return {rank for rank in hand if play.total + VALUES[rank] <= LIMIT}

    def replies(self, play, hand, we_hold, need):
        weights = {}
        for rank in self.fitting(play, hand):
            after = play.lay(SUITLESS[rank])
            worth = (
                after.points + opponent.SHEDDING * VALUES[rank] + opponent.WINNING * (after.points >= need)
            )
            danger = float(self.counts.danger[we_hold, state_of(self.counts, after.series)])
            weights[rank] = math.exp((worth - danger) / opponent.TEMPERATURE)
        likely = {
            rank: each for rank, each in weights.items() if each > self.unlikely * max(weights.values())
        }
        return {rank: each / sum(likely.values()) for rank, each in likely.items()} or {None: 1}


def positions(seed):
    for record in islice(random_game(2, seed), 40):
        if record.game.phase == "play":
            seat = record.game.play.turn
            yield position_of(see(record, seat)[0]), record.game.hands[1 - seat]


def race(ours, theirs, _keep):
    return 10.0 * (ours >= 3) - 10.0 * (theirs >= 2) + 0.1 * ours - 0.13 * theirs


@pytest.mark.parametrize(
    ("needs", "valuer"), [((NO_END, NO_END), lambda ours, theirs, _: ours - theirs), ((3, 2), race)]
)
def test_the_search_equals_a_plain_recursion(tables, needs, valuer):
    compared = 0
    for position, their_hand in positions("plain"):
        beliefs, state = read_opponent(tables.counts, tables.habits, position)
        beliefs = type(beliefs)(*(column[:: len(column) // 60 + 1] for column in beliefs))
        hands = {}
        for keep, chance in zip(beliefs.keep, beliefs.chance, strict=True):
            hand = rank_sets(KEPT).sets[keep]
            for card in position.play.laid_by(1 - position.seat):
                hand = less(hand, card.rank)
            hands[hand] = chance
        plain = PlainSearch(tables.counts, position.seat, needs, valuer, UNLIKELY[len(their_hand)])
        ours = tuple(card.rank for card in position.hand)
        search = Search(tables.counts, beliefs, valuer, needs)
        for rank in {card.rank for card in position.legal_cards}:
            leaves = search.after_laying(rank, state, hand_number(position.hand))
            expected = plain.after(position.play, rank, less(ours, rank), hands, (0, 0))
            assert leaves.chance @ leaves.value == pytest.approx(expected, abs=1e-9)
            compared += 1
    assert compared > 50


@pytest.mark.parametrize("seed", range(5))
def test_no_play_however_unlikely_rules_out_the_true_hand(tables, seed):
    for position, their_hand in positions(seed):
        beliefs, state = read_opponent(tables.counts, tables.habits, position)
        assert state == state_of(tables.counts, position.play.series)
        assert beliefs.chance.sum() == pytest.approx(1)
        if len(their_hand) < KEPT:
            assert np.isin(hand_number(their_hand), beliefs.hand)
