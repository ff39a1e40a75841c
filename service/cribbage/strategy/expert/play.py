"""The expert's card: read the opponent, search, and value each ending in points or in games won."""

import numpy as np

from cribbage.rules.cards import Card
from cribbage.rules.show import show_points
from cribbage.rules.suits import chance_of_nobs
from cribbage.strategy.advice import PlayOption, rounded
from cribbage.strategy.counting.rank_sets import Array, crib_table, rank_sets, show_table, unseen_ranks
from cribbage.strategy.expert.beliefs import read_opponent
from cribbage.strategy.expert.hands import hand_number
from cribbage.strategy.expert.odds import after_the_show, scoring
from cribbage.strategy.expert.search import Leaves, Search, Valuer, net_points
from cribbage.strategy.expert.tables import KEPT, RULES, Tables
from cribbage.strategy.positions import PlayPosition

# Far too little to outweigh a real chance: it makes the search peg well in a game that is as good as decided.
_POINT = 1e-12

# The search skips unlikely replies, so only a card that goes out at once may be called certain.
_ALMOST_CERTAIN = 1 - 1e-9


def play_options(tables: Tables, position: PlayPosition) -> list[PlayOption]:
    if not position.legal_cards:
        return []
    beliefs, state = read_opponent(tables.machine, tables.habits, position)
    board, starter = position.board, position.starter
    if board and starter:
        needs = board.needs(position.seat), board.needs(1 - position.seat)
        search = Search(tables.machine, beliefs, _for_the_win(tables, position, starter, needs), needs)
    else:
        search = Search(tables.machine, beliefs)
    ranks = {card.rank for card in position.legal_cards}
    endings = {rank: search.after_laying(rank, state, hand_number(position.hand)) for rank in ranks}
    return [_option(position, card, endings[card.rank]) for card in position.legal_cards]


def _option(position: PlayPosition, card: Card, leaves: Leaves) -> PlayOption:
    points = position.play.lay(card).points
    net = float(leaves.chance @ net_points(leaves.ours, leaves.theirs, leaves.keep))
    if not (position.board and position.starter):
        return PlayOption(card, points, rounded(net), None)
    if position.goes_out_with(card):
        return PlayOption(card, points, float(position.sure_points(card)), 1.0)
    wins = float(leaves.chance @ leaves.value) - _POINT * net
    return PlayOption(card, points, rounded(net), rounded(min(max(wins, 0), _ALMOST_CERTAIN)))


def _for_the_win(tables: Tables, position: PlayPosition, starter: Card, needs: tuple[int, int]) -> Valuer:
    our_need, their_need = needs
    *points, nobs = show_points(position.kept, starter)
    our_hand = sum(points) + nobs
    their_hands = show_table(KEPT)[:, starter.rank]  # [kept ranks]
    unwritten_nobs = chance_of_nobs(position.kept, starter, position.seen) - nobs
    after_the_hands = _chances_after_the_hands(tables, position, starter, unwritten_nobs)

    def value(ours: Array, theirs: Array, keep: Array) -> Array:
        us, them = our_need - ours.astype(np.intp), their_need - theirs.astype(np.intp)
        shown = after_the_hands[np.maximum(us - our_hand, 0), np.maximum(them - their_hands.take(keep), 0)]
        wins: Array = np.where(us <= 0, 1, shown * (them > 0)) + _POINT * (ours - theirs)
        return wins

    return value


def _chances_after_the_hands(tables: Tables, position: PlayPosition, starter: Card, our_nobs: float) -> Array:
    """[our need, their need]: our chance of winning, when all that is sure in both hands has been counted."""
    after_the_crib = after_the_show(tables.odds)  # [dealer's need, pone's need]: the dealer's chance
    size = len(after_the_crib)
    before_the_crib = scoring(_crib_spread(tables, position, starter), size) @ after_the_crib  # the same
    ours = before_the_crib if position.seat == position.dealer else 1 - before_the_crib.T

    overrating = tables.odds.overrating[position.play.left[1 - position.seat]]
    their_extras = np.convolve(tables.odds.suit_points, [1 - overrating, overrating])  # [points]
    chances: Array = ours @ scoring(their_extras, size).T
    return scoring(np.array([1 - our_nobs, our_nobs]), size) @ chances if our_nobs else chances


def _crib_spread(tables: Tables, position: PlayPosition, starter: Card) -> Array:
    """[score]: the crib's chances, if both throws are as likely as good players make them."""
    pairs = rank_sets(RULES.thrown)
    role = int(position.seat == position.dealer)
    likely = tables.habits.thrown[:, starter.rank] * pairs.ways(np.array(unseen_ranks(position.seen)))
    ours = np.eye(len(pairs))[pairs.number(position.thrown)] if position.thrown else likely[role]
    scores = crib_table(RULES.thrown, RULES.crib_size)[:, starter.rank]
    weights = np.bincount(scores.ravel(), np.outer(ours, likely[1 - role]).ravel())
    nobs = chance_of_nobs(position.thrown, starter, position.seen)
    return np.convolve(weights / weights.sum(), [1 - nobs, nobs])
