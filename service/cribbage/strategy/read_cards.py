"""Options with the figures that come from a level's reading of the other hands."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cribbage.rules.cards import SUITLESS
from cribbage.strategy.advice import Holding, PlayOption
from cribbage.strategy.foresight import Reading
from cribbage.strategy.positions import PlayPosition
from cribbage.strategy.replies import replies_to
from cribbage.strategy.rounding import FORECAST_PLACES, rounded


class ReadCards(NamedTuple):
    options: list[PlayOption]
    holdings: tuple[Holding, ...]
    reading: Reading


def with_reading(position: PlayPosition, ranked: Sequence[PlayOption], reading: Reading) -> ReadCards:
    chances = {seat: list(map(rounded, hands.chance_of_each_rank())) for seat, hands in reading.hands.items()}
    holdings = [
        Holding(seat, rank, chances[seat][rank.rank]) for seat in sorted(chances) for rank in SUITLESS
    ]
    return ReadCards(
        [_filled(position, option, reading, chances) for option in ranked], tuple(holdings), reading
    )


def _filled(
    position: PlayPosition, option: PlayOption, reading: Reading, chances: Mapping[int, Sequence[float]]
) -> PlayOption:
    ours, _, we_peg_out, they_peg_out = reading.means(option.card.rank)
    if position.goes_out_with(option.card):
        ours, we_peg_out, they_peg_out = option.expected_points, 1, 0
    plays_for_points, replies = option.win_probability is None, replies_to(position, option.card)
    return replace(
        option,
        replies=replies.scoring(chances[replies.seat]) if replies else (),
        our_pegs=rounded(ours),
        their_pegs=max(rounded(ours - option.expected_points), 0.0),
        we_peg_out=None if plays_for_points else rounded(we_peg_out, FORECAST_PLACES),
        they_peg_out=None if plays_for_points else rounded(they_peg_out, FORECAST_PLACES),
    )
