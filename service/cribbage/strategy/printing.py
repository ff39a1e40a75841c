"""Advice as a table and a paragraph, for a terminal."""

from textwrap import wrap
from typing import TYPE_CHECKING

from cribbage.rules.wording import columns

if TYPE_CHECKING:
    from cribbage.strategy.advice import PlayAdvice, ThrowAdvice

_WIDTH = 79


def throws_in_words(advice: "ThrowAdvice") -> str:
    rows = [
        (" ".join(each.throw), " ".join(each.keep), f"{each.hand.mean:.2f}", f"{each.crib.mean:.2f}")
        for each in advice.options
    ]
    return _in_words(advice, [("Throw", "Keep", "Hand", "Crib"), *rows], "<<>>")


def cards_in_words(advice: "PlayAdvice") -> str:
    rows = [(str(each.card), str(each.points), f"{each.share:.0%}") for each in advice.options]
    return _in_words(advice, [("Card", "Pegs", "Share"), *rows], "<>>")


def _in_words(advice: "ThrowAdvice | PlayAdvice", rows: list[tuple[str, ...]], sides: str) -> str:
    figures = [("Net", "" if advice.objective == "points" else "Wins")]
    for option in advice.options:
        wins = "" if option.win_probability is None else f"{option.win_probability:.1%}"
        figures.append((f"{option.expected_points:z.2f}", wins))
    table = columns([row + more for row, more in zip(rows, figures, strict=True)], sides + ">>")
    lines = table if advice.options else []
    return "\n".join([*lines, *wrap(advice.explanation, _WIDTH), *map(str, advice.assumptions)])
