"""Each side's chance from a place on the board, before a deal."""

from collections.abc import Sequence
from dataclasses import astuple

import numpy as np

from cribbage.rules.board import Board
from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import Rules
from cribbage.strategy.advice import BoardOdds
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.playouts.experience import experience_of
from cribbage.strategy.expert.playouts.race import race_for
from cribbage.strategy.expert.tables import DEALER, PONE, has_tables, load
from cribbage.strategy.expert.worth import leads, margins
from cribbage.strategy.rounding import rounded


def board_odds(rules: Rules, scores: Sequence[int], dealer: int, stakes: Stakes) -> BoardOdds:
    """Raises InvalidInput for a position that cannot arise."""
    board = Board.at(rules, scores)
    rules.check_seat(dealer, "dealer")
    first = rules.side_of(rules.next_seat(dealer))
    if not any(board.scores):
        board = board.peg(first, rules.head_start)
    wins = np.roll(_wins(rules, board.needs_from(first)), first, axis=0)  # [side, margin]
    paid = wins @ np.diff(astuple(stakes), prepend=0)[: wins.shape[1]]
    *chances, _ = map(rounded, wins[:, 0].tolist())
    return BoardOdds(
        win_probability=(*chances, max(rounded(1 - sum(chances)), 0.0)),
        skunk_probability=tuple(map(rounded, wins[:, 1:2].sum(axis=1).tolist())),
        expected_game_points=tuple(map(rounded, leads(paid).tolist())),
    )


def _wins(rules: Rules, needs: Sequence[int]) -> Array:
    """[side, margin], where the sides are in the order of counting."""
    if has_tables(rules):
        return load().odds.wins[:, : len(margins(rules)), needs[DEALER], needs[PONE]].astype(float)
    return race_for(rules, experience_of(rules)).before_a_deal(needs)
