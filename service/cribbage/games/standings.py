"""A match's figures, each with its 95% interval."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from math import sqrt
from statistics import fmean, stdev

from cribbage.rules.variants import rules_for
from cribbage.strategy.estimates import Z95, Estimate

# What each figure means. All but the last two are about the first side named.
FIGURES = {
    "win_rate": "Games won",
    "margin": "Final margin, in points",
    "skunk_rate": "Wins that were skunks",
    "hand": "Kept hand",
    "crib": "Own crib",
    "pegging_as_dealer": "Pegging as dealer",
    "pegging_as_pone": "Pegging as non-dealer",
    "first_dealer_win_rate": "Games won by the first dealer",
    "deals_per_game": "Deals a game",
}

Observations = dict[str, list[float]]


@dataclass(frozen=True)
class Standings:
    """How `a` did against `b`. A figure is None if there was nothing to measure, such as a win."""

    a: str
    b: str
    players: int
    variant: str
    pairs: int
    seed: str
    win_rate: Estimate | None
    margin: Estimate | None
    skunk_rate: Estimate | None
    hand: Estimate | None
    crib: Estimate | None
    pegging_as_dealer: Estimate | None
    pegging_as_pone: Estimate | None
    first_dealer_win_rate: Estimate | None
    deals_per_game: Estimate | None

    def __repr__(self) -> str:
        games = rules_for(self.variant, self.players).sides * self.pairs
        lines = [f"{self.a} against {self.b}, {games:,} games, with 95% intervals"]
        for name, meaning in FIGURES.items():
            if found := getattr(self, name):
                style = ".1%" if "rate" in name else "z.2f"
                mean, low, high = (format(value, style) for value in astuple(found))
                lines.append(f"  {meaning:<30}{mean:>7}  ({low} to {high})")
        return "\n".join(lines)


def summarise(pairs: Iterable[Observations]) -> dict[str, Estimate | None]:
    played = list(pairs)
    figures = {figure: estimate([pair.get(figure, []) for pair in played]) for figure in FIGURES}
    for figure, found in figures.items():
        if found and "rate" in figure:
            figures[figure] = Estimate(found.mean, max(found.low, 0.0), min(found.high, 1.0))
    return figures


def estimate(groups: Sequence[Sequence[float]]) -> Estimate | None:
    """Values in a group share their cards, so the error is reckoned between groups (two or more)."""
    if not any(groups):
        return None
    mean = fmean(value for group in groups for value in group)
    residuals = [sum(group) - mean * len(group) for group in groups]
    error = Z95 * stdev(residuals) / sqrt(len(groups)) / fmean(map(len, groups))
    return Estimate(mean, mean - error, mean + error)
