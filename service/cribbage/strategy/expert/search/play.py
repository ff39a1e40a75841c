"""The expert's two-handed card: read the opponent, search, and value each ending in points or in games."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from cribbage.rules.cards import Card
from cribbage.strategy.advice import PlayOption
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.hands import COPIES, hand_number
from cribbage.strategy.expert.search.beliefs import Beliefs, against_an_equal, read_opponent
from cribbage.strategy.expert.search.endings import AnyStarter, Endings, endings_of
from cribbage.strategy.expert.search.expectimax import Leaves, Search, Valuer, net_points
from cribbage.strategy.expert.search.shares import card_shares
from cribbage.strategy.expert.tables import NO_END, Tables
from cribbage.strategy.expert.worth import forecast
from cribbage.strategy.foresight import FIGURES, Foresight, PossibleHands, Reading
from cribbage.strategy.positions import PlayPosition
from cribbage.strategy.rounding import rounded

# The search needs one number. The small weights cannot outweigh a chance that would show in the advice, but
# they make it play for skunks, and then for points, in a game that is as good as decided.
_FOR_THE_WIN = np.array([1, 2e-4])  # games, skunks
_FOR_GAME_POINTS = np.array([0, 0, 1.0])  # games, skunks, game points
_POINT = 1e-7


def foresee(tables: Tables, position: PlayPosition) -> Foresight:
    """Where the book has no say, every share is left at zero."""
    outlook = read_opponent(tables, position)
    if not position.legal_cards:
        return Foresight([], partial(_read, position, outlook.beliefs))
    if position.board:
        needs = position.board.needs(position.seat), position.board.needs(1 - position.seat)
        endings = endings_of(tables, position, needs)
        valuer = _valuer(endings, position)
        search = Search(outlook, valuer, needs)
    else:
        endings, valuer, search = None, net_points, Search(outlook)
    ranks = sorted({card.rank for card in position.legal_cards})
    leaves = search.after_laying(ranks, hand_number(position.hand))

    def means(values: Array) -> dict[int, float]:
        return dict(zip(ranks, np.bincount(leaves.node, leaves.chance * values).tolist(), strict=True))

    nets = means(leaves.ours - leaves.theirs)
    worth = list(map(means, endings.worth(leaves.ours, leaves.theirs, leaves.keep))) if endings else []
    shares = card_shares(tables.book, position, lambda: _losses(means(leaves.value), leaves, valuer))
    options = [
        _option(
            position, card, nets[card.rank], [measure[card.rank] for measure in worth], shares.get(card, 0.0)
        )
        for card in position.legal_cards
    ]
    return Foresight(options, partial(_read, position, outlook.beliefs, ranks, leaves))


def _read(
    position: PlayPosition, beliefs: Beliefs, ranks: Sequence[int] = (), leaves: Leaves | None = None
) -> Reading:
    theirs = PossibleHands(against_an_equal(position, beliefs), COPIES[beliefs.hand].T > 0)
    hands = dict.fromkeys(position.others_with_cards, theirs)
    seat = next(iter(hands), None)
    if leaves is None:
        return Reading(hands, seat, beliefs.chance, {})
    cases = len(beliefs.keep)
    case_of_keep = np.zeros(beliefs.keep.max() + 1, dtype=np.intp)
    case_of_keep[beliefs.keep] = np.arange(cases)
    cells = leaves.node * cases + case_of_keep.take(leaves.keep)
    our_need, their_need = position.needs or (NO_END, NO_END)
    by_leaf = leaves.ours, leaves.theirs, leaves.ours >= our_need, leaves.theirs >= their_need
    sums = np.zeros((len(FIGURES), len(ranks) * cases))
    for figure, values in zip(sums, by_leaf, strict=True):
        if values.any():
            figure[:] = np.bincount(cells, leaves.chance * values, len(figure))
    by_rank = sums.reshape(len(FIGURES), len(ranks), cases).swapaxes(0, 1) / beliefs.chance
    return Reading(hands, seat, beliefs.chance, dict(zip(ranks, by_rank, strict=True)))


def _losses(values: dict[int, float], leaves: Leaves, valuer: Valuer) -> dict[int, float]:
    """By rank: how far each falls short of the best, in what a point is worth from here."""
    ours, theirs, keep = leaves.ours, leaves.theirs, leaves.keep
    swing = valuer(ours + 1, theirs, keep) - valuer(ours, theirs + 1, keep)
    a_point = max(float(np.average(swing, weights=leaves.chance)) / 2, _POINT)
    return {rank: (max(values.values()) - value) / a_point for rank, value in values.items()}


def _valuer(endings: Endings | AnyStarter, position: PlayPosition) -> Valuer:
    blend = endings.blended(_FOR_GAME_POINTS if position.stakes.reward_skunks else _FOR_THE_WIN)
    return lambda ours, theirs, keep: blend.worth(ours, theirs, keep) + _POINT * (ours - theirs)


def _option(position: PlayPosition, card: Card, net: float, worth: list[float], share: float) -> PlayOption:
    """`worth` is by measure, and empty when the board is not known."""
    points = position.play.would_peg(card)
    if not worth:
        return PlayOption(card, points, rounded(net), share=share)
    wins = position.goes_out_with(card)
    expected_points = float(position.sure_points(card)) if wins else rounded(net)
    return PlayOption(card, points, expected_points, **forecast(worth, wins)._asdict(), share=share)
