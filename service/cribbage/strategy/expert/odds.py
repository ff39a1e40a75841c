"""The chance of winning from a place on the board. Everything here is in needs: points still to go."""

from collections.abc import Sequence

import numpy as np

from cribbage.rules.board import Board
from cribbage.rules.variants import Rules
from cribbage.strategy.advice import rounded
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.tables import Odds


def board_odds(odds: Odds, rules: Rules, scores: Sequence[int], dealer: int) -> tuple[float, float]:
    """Each side's chance before a deal. Raises InvalidInput for a position that cannot arise."""
    board = Board.at(rules, scores)
    rules.check_seat(dealer, "dealer")
    dealer_wins = float(odds.dealer_wins[board.needs(dealer), board.needs(1 - dealer)])
    first = rounded(dealer_wins if dealer == 0 else 1 - dealer_wins)
    return first, rounded(1 - first)


def after_the_show(odds: Odds) -> Array:
    """[dealer's need, pone's need], once all is counted: the chance that this deal's dealer wins.

    The pone counts first, so it wins if both needs have come to nothing. Otherwise the deal passes.
    """
    chances: Array = 1 - odds.dealer_wins.T
    chances[0, :] = 1
    chances[:, 0] = 0
    return chances


def scoring(spread: Array, size: int) -> Array:
    """[need before, need after]: the chance of each step when a score is drawn from the spread."""
    before = np.arange(size)[:, None]
    cells = before * size + np.maximum(before - np.arange(len(spread)), 0)
    return np.bincount(cells.ravel(), np.tile(spread, size), size * size).reshape(size, size)
