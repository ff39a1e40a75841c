"""What a place on the board is worth. Everything here is in needs: points still to go.

Worth comes in several *measures* at once, each what we gain less what they do: games, skunks, and where the
stakes make them matter, game points.
"""

from collections.abc import Sequence
from dataclasses import astuple
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cribbage.rules.board import Board
from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import Rules
from cribbage.strategy.advice import FORECAST_PLACES, BoardOdds, Forecast, rounded
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.tables import DEALER, MARGINS, PONE, Odds

# What a win, a skunk and a double skunk each pay.
_GAMES, _SKUNKS = (1, 1, 1), (0, 1, 2)

# The search skips unlikely replies, so only a card that goes out at once may be called certain.
_ALMOST_CERTAIN = 1 - 10**-FORECAST_PLACES


class Prospects(NamedTuple):
    """For this deal's dealer. A pone who goes out in the show does so first, and is left to `prize`."""

    prize: Array  # [measure, loser's need]: what a win pays
    after_show: Array  # [measure, dealer's need, pone's need]: zero where the pone is out


def prospects(odds: Odds, rules: Rules, stakes: Stakes, needs: tuple[int, int]) -> Prospects:
    size = max(needs) + 1
    prize, after_show = _over_the_whole_board(odds, _margins(rules), stakes)
    return Prospects(prize[:, :size], after_show[:, :size, :size])


@lru_cache(maxsize=4)
def _over_the_whole_board(odds: Odds, margins: int, stakes: Stakes) -> Prospects:
    pays = [_GAMES, _SKUNKS, astuple(stakes)] if stakes.reward_skunks else [_GAMES, _SKUNKS]
    extra = np.diff(pays, prepend=0)[:, :margins].astype(float)  # [measure, margin]
    wins = odds.wins[:, :margins]
    prize = extra @ (np.arange(wins.shape[-1]) >= MARGINS[:margins, None])
    # The deal passes, so this deal's dealer is the next one's pone.
    after_show = np.tensordot(extra, wins[PONE] - wins[DEALER], 1).swapaxes(1, 2).copy()
    after_show[:, 0, :] = prize
    after_show[:, :, 0] = 0
    return Prospects(prize, after_show)


def forecast(worth: Sequence[float], sure_win: bool = False) -> Forecast:
    """From an option's worth to us in each measure."""
    games, *others = worth
    wins = 1.0 if sure_win else min(max((games + 1) / 2, 0), _ALMOST_CERTAIN)
    return Forecast(*(rounded(value, FORECAST_PLACES) for value in (wins, *others)))


def board_odds(odds: Odds, rules: Rules, scores: Sequence[int], dealer: int, stakes: Stakes) -> BoardOdds:
    """Before a deal. Raises InvalidInput for a position that cannot arise."""
    board = Board.at(rules, scores)
    rules.check_seat(dealer, "dealer")
    by_role = odds.wins[:, : _margins(rules), board.needs(dealer), board.needs(1 - dealer)]
    first, second = by_role[[DEALER, PONE] if dealer == 0 else [PONE, DEALER]]  # each is [margin]
    wins = rounded(float(first[0]))
    lead = float((first - second) @ np.diff(astuple(stakes), prepend=0)[: len(first)])
    return BoardOdds(
        win_probability=(wins, rounded(1 - wins)),
        skunk_probability=(rounded(float(first[1])), rounded(float(second[1]))),
        expected_game_points=(rounded(lead), rounded(-lead)),
    )


def scoring(spread: Array, size: int) -> Array:
    """[need before, need after]: the chance of each step when a score is drawn from the spread."""
    before = np.arange(size)[:, None]
    cells = before * size + np.maximum(before - np.arange(len(spread)), 0)
    return np.bincount(cells.ravel(), np.tile(spread, size), size * size).reshape(size, size)


def _margins(rules: Rules) -> int:
    """How many of `MARGINS` this game has: the short one has no double skunk."""
    return 1 + len(rules.skunk_lines)
