"""The builder of the book, on a deck of ten cards."""

from itertools import combinations

import pytest

from cribbage.rules.cards import SUITLESS
from cribbage.rules.play import Play
from cribbage.rules.variants import SIX_CARD
from cribbage.strategy.expert.hands import hand_number
from cribbage.strategy.expert.search.book import FIRST_LINE, cell
from cribbage.strategy.expert.search.shares import by_the_book_alone
from cribbage.strategy.expert.tables import DEALER, FULL_SHARE, PONE, ROLES, load
from cribbage.strategy.positions import PlayPosition
from tests.training.test_solver import RANKS, by_rank, in_the_tree, small_tree
from training.solver.learning import Training
from training.solver.strategies import in_proportion, in_the_book
from training.tables.book import TRUST, BookTraining

ROUNDS = 4
HANDS = sorted(set(combinations(RANKS, 4)))


@pytest.fixture(scope="module")
def first():
    return small_tree(load())


@pytest.fixture(scope="module")
def book(first):
    training = BookTraining(first, load().habits.kept)
    list(training.rounds(ROUNDS))
    return training.book()


def served(book, role, hand, led=None):
    """By rank, as the expert reads them."""
    play = Play.begin(SIX_CARD, DEALER)
    play = play if led is None else play.lay(SUITLESS[led])
    position = PlayPosition(role, DEALER, tuple(SUITLESS[rank] for rank in hand), play, (), None, None)
    return {
        card.rank: share * hand.count(card.rank) for card, share in by_the_book_alone(book, position).items()
    }


@pytest.mark.parametrize("role", ROLES)
def test_the_expert_reads_from_the_book_what_was_learnt(first, book, role):
    training, compared = Training(first, load().habits.kept, role, TRUST, in_the_book), 0
    for _ in range(ROUNDS):
        training.round()
    for led in [None] if role == PONE else sorted(set(RANKS)):
        turn, node = (first, 0) if led is None else in_the_tree(first, 0, led)
        for hand in HANDS:
            learnt, shares = (
                by_rank(turn, in_proportion(training.ours.flows[turn])[node], hand),
                served(book, role, hand, led),
            )
            for rank in hand:
                assert shares.get(rank, 0) == pytest.approx(learnt.get(rank, 0), abs=1.5 / FULL_SHARE)
            compared += len(shares) > 1
    assert compared > 3


def test_it_says_what_the_opponent_leads_from_every_hand(book):
    for hand in HANDS:
        shares = book.theirs(cell(FIRST_LINE, hand_number(SUITLESS[rank] for rank in hand)))
        assert abs(int(shares.sum()) - FULL_SHARE) <= 2
        assert not shares[len(set(hand)) :].any()
