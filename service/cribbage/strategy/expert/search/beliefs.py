"""What the opponent may hold, given what good players keep at this score and what this one has done.

Each hand starts with its weight at this score, times the ways to draw it from the unseen cards. Every card
that they lay multiplies that by the card's chance under `opponent`. A go removes the hands that could have
played. Outside a race (`tables.Races`), what they keep is taken not to depend on the score.
"""

from typing import NamedTuple

import numpy as np

from cribbage.rules.cards import JACK
from cribbage.rules.combinations import HEELS
from cribbage.rules.play import LIMIT
from cribbage.strategy.counting.rank_sets import Array, rank_sets, unseen_ranks
from cribbage.strategy.expert.hands import AFTER, CHOICES, COPIES, FIRST_OF_SIZE, NOT_HELD, PASS, VALUE
from cribbage.strategy.expert.opponent import appeal
from cribbage.strategy.expert.search.book import FIRST_LINE, OFF_BOOK, cell, line_after
from cribbage.strategy.expert.tables import DEALER, KEPT, NO_END, PONE, BookSide, CountMachine, Needs, Tables
from cribbage.strategy.positions import PlayPosition

# Added to the chance of every card laid, so that a surprise never rules out the true hand.
SURPRISE = 0.1

# What is left of a hand's chance when it could have won the game, and did not.
OVERLOOKED = 0.05

# Before they have laid a card, the least likely third of hands add up to about this, and are left out.
NEGLECTED = 0.02

# The search hedges against a weaker opponent, so an equal holds the likely hands more often than it allows.
# This power undoes that for the chances that are shown. benchmarks/reading.py checks it, on other games.
# Near the end, or with one card left to read, the search is already as sure as it should be.
SHARPENING = 1.2

# The book is for points. Once a side needs no more than this, a good player is thinking of pegging out.
PEGGING_OUT = 8


class Opponent(NamedTuple):
    machine: CountMachine
    book: BookSide | None = None  # their shares, if they can be expected to follow it

    def by_the_book(self, lines: Array, hands: Array) -> Array | None:
        """[slot, hand]: weights for their ranks, or None if these lines, all of one turn, are not in it."""
        if self.book is None or lines.flat[0] == OFF_BOOK:
            return None
        return self.book(cell(lines, hands)).astype(float)


class Beliefs(NamedTuple):
    """A row for each hand that they may have kept: its ranks, what is left of it, and its chance."""

    keep: Array
    hand: Array
    chance: Array


class Outlook(NamedTuple):
    """All that a search starts from, but for our own hand."""

    opponent: Opponent
    beliefs: Beliefs
    state: int = 0
    line: int = FIRST_LINE


def before_the_play(kept: Array, unseen: list[int]) -> Beliefs:
    return _among_unseen(_every_keep(kept), KEPT, unseen)


def read_opponent(tables: Tables, position: PlayPosition) -> Outlook:
    us, them = position.seat, 1 - position.seat
    needs = _needs_at_each_step(position)
    opponent = Opponent(tables.machine, tables.book.theirs if min(needs[0]) > PEGGING_OUT else None)
    kept = tables.kept(DEALER if them == position.dealer else PONE, _when_dealt(position, needs[0]))
    so_far = Outlook(opponent, _every_keep(kept))
    for (before, (seat, card), after), then in zip(position.play.steps(position.dealer), needs, strict=False):
        beliefs = so_far.beliefs
        if seat == them and card:
            beliefs = _after_card(so_far, card.rank, before.left[us], (then[them], then[us]))
        elif seat == them:
            beliefs = _only(beliefs, VALUE[CHOICES[0, beliefs.hand]] > LIMIT - before.total)
        state = tables.machine.state_after(so_far.state, card, after)
        so_far = Outlook(opponent, beliefs, state, int(line_after(so_far.line, card.rank if card else PASS)))
    held, unseen = position.play.left[them], unseen_ranks(position.seen)
    return so_far._replace(beliefs=_among_unseen(so_far.beliefs, held, unseen))


def against_an_equal(position: PlayPosition, beliefs: Beliefs) -> Array:
    """[row]: the chances to show, which assume an opponent as strong as we are, as our forecasts do."""
    held = position.play.left[1 - position.seat]
    if held <= 1 or min(position.needs or [NO_END]) <= PEGGING_OUT:
        return beliefs.chance
    ways = _ways_to_draw(beliefs, held, unseen_ranks(position.seen))
    weights: Array = ways * (beliefs.chance / ways) ** SHARPENING
    return weights / float(weights.sum())


def _needs_at_each_step(position: PlayPosition) -> list[list[int]]:
    """[step, seat]: before each card or go, and last of all now."""
    board = position.board
    needs = [[board.needs(seat) if board else NO_END for seat in range(2)]]
    for before, (_, card), after in reversed(list(position.play.steps(position.dealer))):
        took_the_go = not after.series and before.total + (card.value if card else 0) < LIMIT
        earlier = needs[-1].copy()
        earlier[after.last] += (before.would_peg(card) if card else 0) + took_the_go
        needs.append(earlier)
    return needs[::-1]


def _when_dealt(position: PlayPosition, first_needs: list[int]) -> Needs:
    heels = HEELS if position.starter and position.starter.rank == JACK else 0
    return Needs(pone=first_needs[1 - position.dealer], dealer=first_needs[position.dealer] + heels)


def _every_keep(kept: Array) -> Beliefs:
    keeps = np.arange(len(rank_sets(KEPT)))
    return Beliefs(keeps, FIRST_OF_SIZE[KEPT] + keeps, kept)


def _after_card(before: Outlook, rank: int, we_hold: int, needs: tuple[int, int]) -> Beliefs:
    """Their need is first."""
    keep, hand, chance = _only(before.beliefs, AFTER[before.beliefs.hand, rank] != NOT_HELD)
    machine, ranks = before.opponent.machine, CHOICES[:, hand]
    weights = before.opponent.by_the_book(np.array(before.line), hand)
    if weights is None:
        state, every_rank = np.array(before.state), np.arange(len(VALUE))
        weights = appeal(machine, state, every_rank, np.array(we_hold), *map(np.array, needs))[ranks]
    likelihood = (weights * (ranks == rank)).sum(axis=0) / weights.sum(axis=0)
    could_have_won = (machine.points[before.state] >= needs[0])[ranks].any(axis=0)
    chance = chance * (likelihood + SURPRISE) * np.where(could_have_won, OVERLOOKED, 1)
    # Of two equal ranks, each card is laid half as often as the rank is.
    return Beliefs(keep, AFTER[hand, rank], chance / COPIES[hand, rank])


def _among_unseen(beliefs: Beliefs, held: int, unseen: list[int]) -> Beliefs:
    weights = beliefs.chance * _ways_to_draw(beliefs, held, unseen)
    if held == KEPT:
        ascending = np.sort(weights)
        weights *= weights >= ascending[np.searchsorted(ascending.cumsum(), NEGLECTED * weights.sum())]
    return _only(beliefs._replace(chance=weights / weights.sum()), weights > 0)


def _ways_to_draw(beliefs: Beliefs, held: int, unseen: list[int]) -> Array:
    ways: Array = rank_sets(held).ways(np.array(unseen))[beliefs.hand - FIRST_OF_SIZE[held]]
    return ways


def _only(beliefs: Beliefs, possible: Array) -> Beliefs:
    return Beliefs(*(column[possible] for column in beliefs))
