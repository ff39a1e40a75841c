"""The solver against a recursion on the plain rules, and its strategies against the service's own."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from cribbage.rules.cards import SUITLESS
from cribbage.rules.play import Play
from cribbage.rules.variants import SIX_CARD
from cribbage.strategy.counting.rank_sets import rank_sets
from cribbage.strategy.expert.hands import CLOSE, PASS
from cribbage.strategy.expert.tables import DEALER, NO_END, PONE, ROLES, Needs, load
from cribbage.strategy.levels import ARENA_LEVELS
from cribbage.strategy.players import choose_card
from cribbage.strategy.positions import PlayPosition
from tests.strategy.plain_search import PlainSearch, positions, state_of
from training.solver.exploit import exploit, strategy_of
from training.solver.learning import Training
from training.solver.strategies import Greedy, Soft
from training.solver.tree import Contest, Turn
from training.solver.walk import Walk

SMALL_DECK = "A 4 5 5 5 6 K K K K".split()  # noqa: SIM905
RANKS = sorted(SUITLESS.index(name) for name in SMALL_DECK)


@pytest.fixture(scope="module")
def tables():
    return load()


def small_tree(tables, needs=None):
    return Turn.first(Contest(tables.machine, tuple(RANKS.count(rank) for rank in range(13)), needs))


def follow(turn, play, dealer, step):
    """The solver's turn and node for that play. Its sides take strict turns, so it has more passes."""
    node = 0
    for before in [*(before for before, (_, card), _ in play.steps(dealer) if card), play]:
        state = state_of(turn.contest.machine, before.series)
        while (turn.role, turn.nodes.state[node]) != (before.turn == dealer, state):
            turn, node = step(turn, node, CLOSE if turn.passed else PASS)
        if before is not play:
            turn, node = step(turn, node, play.entries[len(before.entries)].card.rank)
    return turn, node


def alone(turn, node, action):
    return turn.after(np.array([node]), np.array([action])), 0


def in_the_tree(turn, node, action):
    for after in turn.after_cards + turn.after_passing:
        for found in np.flatnonzero((after.rows == node) & (after.actions == action)):
            return after, found
    raise AssertionError("the tree lacks a line that can be played")


def by_rank(turn, shares, hand):
    number = rank_sets(len(hand)).numbers[hand]
    return {
        rank: float(share)
        for rank, share in zip(turn.choices[:, number], shares[:, number], strict=True)
        if share
    }


class Odds:
    """Stands in for chance, and gives back the odds that it was to draw by."""

    def pick(self, cards):
        return dict.fromkeys(cards, 1)

    def weighted(self, weights):
        return weights


def served_shares(position, level):
    chosen = choose_card(position, level, Odds())
    weights = chosen if isinstance(chosen, dict) else {chosen: 1}
    shares = Counter()
    for card, weight in weights.items():
        shares[card.rank] += weight / sum(weights.values())
    return shares


class PlainReply(PlainSearch):
    """The best reply to `shares(play, hand)`, found for each hand that can be dealt."""

    def __init__(self, role, shares, needs=(NO_END, NO_END), valuer=lambda ours, theirs, _: ours - theirs):
        super().__init__(None, role, needs, valuer, 0)
        self.shares = shares

    def replies(self, play, hand, *_):
        fitting = self.fitting(play, hand)
        return self.shares(play, hand) if len(fitting) > 1 else {next(iter(fitting), None): 1}

    def mean(self, kept):
        deals, keeps = defaultdict(Counter), rank_sets(4).numbers
        for places in combinations(range(len(RANKS)), 4):
            ours = tuple(RANKS[place] for place in places)
            for theirs in combinations([rank for place, rank in enumerate(RANKS) if place not in places], 4):
                deals[ours][theirs] += kept[self.seat, keeps[ours]] * kept[1 - self.seat, keeps[theirs]]
        play = Play.begin(SIX_CARD, DEALER)
        total = sum(self.value(play, ours, hands, (0, 0)) for ours, hands in deals.items())
        return total / sum(hands.total() for hands in deals.values())


def looked_up(strategy, first):
    @cache
    def at(play):
        turn, node = follow(first, play, DEALER, in_the_tree)
        return turn, in_turn(turn)[node]

    in_turn = cache(strategy.shares)
    return lambda play, hand: by_rank(*at(play), hand)


@cache
def greedy(play, hand):
    cards = tuple(SUITLESS[rank] for rank in hand)
    return served_shares(PlayPosition(play.turn, DEALER, cards, play, (), None, None), "greedy")


def test_the_best_reply_equals_a_plain_recursion(tables):
    kept = tables.habits.kept
    expected = [PlainReply(role, greedy).mean(kept) for role in ROLES]
    assert list(exploit(small_tree(tables), kept, Greedy())) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("needs", [Needs(pone=1, dealer=1), Needs(pone=2, dealer=3), Needs(pone=4, dealer=2)])
def test_so_does_the_best_reply_in_a_race(tables, needs):
    kept, first = tables.habits.kept, small_tree(tables, needs)
    soft = looked_up(Soft(), first)
    as_pone = PlainReply(PONE, soft, needs, lambda _, theirs, __: -int(theirs >= needs.dealer))
    as_dealer = PlainReply(DEALER, soft, needs[::-1], lambda ours, *_: int(ours >= needs.dealer))
    expected = [as_pone.mean(kept), as_dealer.mean(kept)]
    assert list(exploit(first, kept, Soft())) == pytest.approx(expected, abs=1e-9)


def trained(first, kept, trust):
    training = Training(first, kept, PONE, trust, remembers=lambda _: True)
    for _ in range(60):
        training.round()
    return training


@pytest.mark.slow
def test_no_plain_reply_gains_against_the_equilibrium(tables):
    kept, first = tables.habits.kept, small_tree(tables)
    training = trained(first, kept, trust=0)
    at_most = PlainReply(DEALER, looked_up(training.ours, first)).mean(kept)
    at_least = -PlainReply(PONE, looked_up(training.rival, first)).mean(kept)
    assert at_most == pytest.approx(at_least, abs=0.02)


@pytest.mark.slow
def test_trust_takes_more_from_the_model_and_risks_more(tables):
    kept, first = tables.habits.kept, small_tree(tables)
    gains, risks = [], []
    for trust in (0, 0.9):
        ours = trained(first, kept, trust).ours
        gains.append(Walk(PONE, ours, [Soft()]).mean(first, kept))
        risks.append(PlainReply(DEALER, looked_up(ours, first)).mean(kept))
    assert (gains[1] > gains[0] + 0.01, risks[1] > risks[0] + 0.01) == (True, True)


@pytest.mark.parametrize("level", ARENA_LEVELS)
def test_the_strategy_measured_is_the_one_that_the_service_plays(tables, level):
    strategy, compared = strategy_of(level, tables), Counter()
    for seed in range(30):
        for position, _ in positions(seed):
            if len({card.rank for card in position.legal_cards}) < 2:
                continue
            position = position._replace(thrown=(), starter=None, board=None)
            turn, node = follow(Turn.first(Contest(tables.machine)), position.play, position.dealer, alone)
            solved = by_rank(turn, strategy.shares(turn)[node], tuple(card.rank for card in position.hand))
            if solved:  # else the book would never have come here with this hand
                assert solved == pytest.approx(served_shares(position, level))
                compared[len(position.hand), any(entry.go for entry in position.play.entries)] += 1
    assert min(compared[held, False] for held in (2, 3, 4)) > 30
    assert min(compared[held, True] for held in (2, 3)) > 2
