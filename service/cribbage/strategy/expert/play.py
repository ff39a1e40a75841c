"""The expert's two-handed card: read the opponent, search, and value each ending in points or in games."""

import numpy as np

from cribbage.rules.cards import Card
from cribbage.strategy.advice import PlayOption, rounded
from cribbage.strategy.expert.beliefs import read_opponent
from cribbage.strategy.expert.endings import Endings
from cribbage.strategy.expert.hands import hand_number
from cribbage.strategy.expert.odds import forecast
from cribbage.strategy.expert.search import Leaves, Search, Valuer
from cribbage.strategy.expert.tables import Tables
from cribbage.strategy.positions import PlayPosition

# The search needs one number. The small weights cannot outweigh a chance that would show in the advice, but
# they make it play for skunks, and then for points, in a game that is as good as decided.
_FOR_THE_WIN = np.array([1, 2e-4])  # games, skunks
_FOR_GAME_POINTS = np.array([0, 0, 1.0])  # games, skunks, game points
_POINT = 1e-7


def play_options(tables: Tables, position: PlayPosition) -> list[PlayOption]:
    if not position.legal_cards:
        return []
    beliefs, state = read_opponent(tables.machine, tables.habits, position)
    board, starter = position.board, position.starter
    if board and starter:
        needs = board.needs(position.seat), board.needs(1 - position.seat)
        endings = Endings.of(tables, position, starter, needs)
        search = Search(tables.machine, beliefs, _valuer(endings, position), needs)
    else:
        endings, search = None, Search(tables.machine, beliefs)
    ranks = {card.rank for card in position.legal_cards}
    leaves = {rank: search.after_laying(rank, state, hand_number(position.hand)) for rank in ranks}
    return [_option(position, card, leaves[card.rank], endings) for card in position.legal_cards]


def _valuer(endings: Endings, position: PlayPosition) -> Valuer:
    blend = endings.blended(_FOR_GAME_POINTS if position.stakes.reward_skunks else _FOR_THE_WIN)
    return lambda ours, theirs, keep: blend.worth(ours, theirs, keep) + _POINT * (ours - theirs)


def _option(position: PlayPosition, card: Card, leaves: Leaves, endings: Endings | None) -> PlayOption:
    points = position.play.would_peg(card)
    net = float(leaves.chance @ (leaves.ours - leaves.theirs))
    if endings is None:
        return PlayOption(card, points, rounded(net))
    worth = endings.worth(leaves.ours, leaves.theirs, leaves.keep) @ leaves.chance
    wins = position.goes_out_with(card)
    expected_points = float(position.sure_points(card)) if wins else rounded(net)
    return PlayOption(card, points, expected_points, **forecast(worth.tolist(), wins)._asdict())
