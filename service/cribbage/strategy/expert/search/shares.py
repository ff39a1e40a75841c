"""How often the expert lays each card. Mixing its first two is what keeps an opponent from reading it.

Without scores, or far from the end of the board, the shares are the book's and need no search. Nearer, the
book's shares lean towards the cards that the search prefers. The first option has the whole share once a
side needs `PEGGING_OUT` or less, from the third card on, and for a hand that the book would have played
otherwise.
"""

from collections import Counter
from collections.abc import Callable
from math import exp

from cribbage.rules.cards import Card
from cribbage.strategy.expert.hands import CHOICES, hand_number
from cribbage.strategy.expert.search.beliefs import PEGGING_OUT
from cribbage.strategy.expert.search.book import FIRST_LINE, TURNS, cell, line_after
from cribbage.strategy.expert.tables import FULL_SHARE, KEPT, NO_END, Book
from cribbage.strategy.positions import PlayPosition

# By the cards held: while both sides need more than this, a search seldom improves on the book.
FAR_FROM_HOME = {KEPT: 30, KEPT - 1: 60}

TEMPERATURE = 0.05  # in points: a card that the search finds this much worse keeps 1/e of its share
FLOOR = 0.02  # added to every share, so that the search can raise a card that the book never lays
LEAST_SHARE = 0.05  # a rank that would have less has none

Shares = dict[Card, float]


def by_the_book_alone(book: Book, position: PlayPosition) -> Shares:
    """Empty unless the choice needs no search."""
    if position.board is None or _nearest_need(position) > FAR_FROM_HOME.get(len(position.hand), NO_END):
        return _by_card(position, _in_the_book(book, position))
    return {}


def card_shares(book: Book, position: PlayPosition, losses: Callable[[], dict[int, float]]) -> Shares:
    """The book decides between cards that the search finds close. `losses` gives points, by rank."""
    if shares := by_the_book_alone(book, position):
        return shares
    weights = _in_the_book(book, position)
    if not weights or _nearest_need(position) <= PEGGING_OUT:
        return {}
    leaning = {
        rank: (weights.get(rank, 0) + FLOOR) * exp(-loss / TEMPERATURE) for rank, loss in losses().items()
    }
    least = LEAST_SHARE * sum(leaning.values())
    return _by_card(position, {rank: weight for rank, weight in leaning.items() if weight >= least})


def _nearest_need(position: PlayPosition) -> int:
    return min(map(position.board.needs, range(2))) if position.board else NO_END


def _in_the_book(book: Book, position: PlayPosition) -> dict[int, float]:
    """By rank. Empty after its last turn, or for a hand that it would not have played this way."""
    if len(position.play.entries) >= TURNS or any(map(position.goes_out_with, position.legal_cards)):
        return {}
    line, hand = FIRST_LINE, hand_number(position.hand)
    for card in position.play.series:
        line = int(line_after(line, card.rank))
    slots = zip(CHOICES[:, hand].tolist(), book.ours(cell(line, hand)).tolist(), strict=True)
    return {rank: share / FULL_SHARE for rank, share in slots if share}


def _by_card(position: PlayPosition, weights: dict[int, float]) -> Shares:
    """Cards of one rank divide its share, so that a suit tells nothing."""
    copies, total = Counter(card.rank for card in position.hand), sum(weights.values())
    return {
        card: weights[card.rank] / copies[card.rank] / total for card in position.hand if card.rank in weights
    }
