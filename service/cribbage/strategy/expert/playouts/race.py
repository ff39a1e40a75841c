"""Who is first out, at any table.

`not_out` is a side's chance of not being out yet after each step: those of this deal, and then those of
every later one. Only one side scores at a step, so a side is first out if it goes out at a step that all the
others outlast. It skunks a rival that would have lasted even with that margin less to go.

The sides' scores are taken to be independent, and later deals to go as those of self-play did.
"""

from collections.abc import Sequence
from functools import cache, reduce

import numpy as np

from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.playouts.experience import (
    PLAY_OUT_PEGS,
    Experience,
    first_show,
    scorers,
    spreads_of,
)
from cribbage.strategy.expert.spreads import add, scoring
from cribbage.strategy.expert.worth import extra_pay, leads, margins
from cribbage.strategy.positions import out_of_the_race

_NO_CHANCE = 1e-6


class Race:
    def __init__(self, rules: Rules, experience: Experience) -> None:
        self._rules = rules
        self._side_of_each_show = scorers(rules)[first_show(rules) :]
        by_side = [experience.scored * np.equal(scorers(rules), side) for side in range(rules.sides)]
        self._from_a_deal = _not_out_from_a_deal(rules, by_side)
        self.pace = [_pace(points[:, 1 : first_show(rules)]) for points in by_side]

    def needs_by_margin(self, need: int | Array) -> Array:
        """[margin, ...]: the side loses by that margin if it has not scored this many."""
        needs: Array = np.maximum(np.add.outer(1 - margins(self._rules), need), 0)
        return needs

    def not_out(self, side: int, needs: Array, pegged: Array, shows: Sequence[Array]) -> Array:
        """[..., need, step], from the first show on, given the spreads of its pegs and of every show."""
        totals = []
        for showing_side, show in zip(self._side_of_each_show, shows, strict=True):
            pegged = add(pegged, show) if showing_side == side else pegged
            totals.append(pegged @ (np.arange(pegged.shape[-1])[:, None] < needs))
        # The deal passes, so each side moves one place up the order of counting.
        later = _after_scoring(pegged, needs, self._from_a_deal[side - 1])
        return np.concatenate([np.stack(totals, axis=-1), later], axis=-1)

    def wins(self, not_out: Sequence[Array], rows: Sequence[Array] | None = None) -> Array:
        """[side, case, margin]: its chance of winning by that or more, from its [row, margin, step].

        `rows` has each side's row in each case. Without it, the rows are the cases.
        """
        cases: Sequence[Array | slice] = rows or [slice(None)] * len(not_out)
        firsts = []
        for side, ours in enumerate(not_out):
            goes_out = -ours[:, 0]
            goes_out[:, 0] += 1
            goes_out[:, 1:] += ours[:, 0, :-1]
            # Many cases are worth the trouble of leaving out the steps at which the side cannot go out.
            steps = goes_out.max(axis=0) > _NO_CHANCE**2 if rows else slice(None)
            rivals = [
                theirs[..., steps][cases[other]] for other, theirs in enumerate(not_out) if other != side
            ]
            firsts.append((reduce(np.multiply, rivals) @ goes_out[:, steps][cases[side], :, None])[..., 0])
        return np.array(firsts[::-1] if self._rules.lowest_wins else firsts)

    def worth(self, side: int, wins: Array, stakes: Stakes) -> Array:
        """[case, measure]: its pay less its rivals' mean. In games, whatever is not won is lost."""
        paid = wins @ extra_pay(stakes)[:, : wins.shape[-1]].T
        worth: Array = leads(paid)[side]
        worth[:, 0] = 2 * paid[side, :, 0] / paid[..., 0].sum(axis=0) - 1
        return worth

    def before_a_deal(self, needs: Sequence[int]) -> Array:
        """[side, margin]: as `wins`."""
        by_side = zip(self._from_a_deal, needs, strict=True)
        return self.wins([not_out[None, self.needs_by_margin(need)] for not_out, need in by_side])[:, 0]


@cache
def race_for(rules: Rules, experience: Experience) -> Race:
    return Race(rules, experience)


def _not_out_from_a_deal(rules: Rules, by_side: list[Array]) -> Array:
    """[side, need, step], for as many deals as a game can take."""
    size = 1 + (out_of_the_race(rules) if rules.sides > 2 else rules.target)
    reached = [spreads_of(points.cumsum(axis=1)) for points in by_side]  # each is [step, points]
    one_deal = np.array([(np.arange(size)[:, None] > np.arange(each.shape[1])) @ each.T for each in reached])
    whole_deal = np.array([scoring(each[-1], size) for each in reached])
    deals = [one_deal]
    while deals[-1][:, rules.target, -1].prod() > _NO_CHANCE:
        deals.append(whole_deal @ np.roll(deals[-1], 1, axis=0))
    return np.concatenate(deals, axis=-1)


def _after_scoring(spread: Array, needs: Array, not_out: Array) -> Array:
    """[..., need, step], from `not_out[need, step]` for what is left once the spread has been scored."""
    width = spread.shape[-1]
    left = np.arange(max(needs.min() - width, 0), needs.max() + 1)
    points = needs[:, None] - left
    chances = spread.take(points, axis=-1, mode="clip") * ((points >= 0) & (points < width))
    later: Array = chances @ not_out[left[0] : left[-1] + 1]
    return later


def _pace(pegs: Array) -> Array:
    """[heels and each card, points]: the chance of that many by then, if a side has them in the end."""
    reached = (pegs.cumsum(axis=1)[..., None] >= PLAY_OUT_PEGS).sum(axis=0)
    pace = reached / np.maximum(reached[-1], 1)
    pace[-1] = 1
    return np.vstack([PLAY_OUT_PEGS == 0, pace])
