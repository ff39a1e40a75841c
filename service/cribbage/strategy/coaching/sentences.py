"""Filling the templates of `sentences.toml`. A reason's text follows from its code, cards and figures."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from string import Formatter
from typing import Any

from cribbage.rules.cards import DECK, SUITLESS, Card, Cards
from cribbage.rules.wording import listed
from cribbage.strategy.reasons import Figure, Reason, ReasonCode

TEMPLATES = tomllib.loads((files(__package__) / "sentences.toml").read_text(encoding="utf-8"))

_WORDS = TEMPLATES["words"]
_CARDS = DECK + SUITLESS

TEN_CARDS = tuple(rank for rank in SUITLESS if rank.value == 10)


def reason(code: ReasonCode, cards: Cards = (), value: float | None = None, /, **figures: float) -> Reason:
    figures = {name: figure for name, figure in figures.items() if figure}  # one that is not given is zero
    listing = tuple(Figure(name, float(figure)) for name, figure in figures.items())
    return Reason(code, sentence(code, cards, **figures), cards, value, listing)


def sentence(name: str, cards: Cards = (), /, **figures: float) -> str:
    text = _Filler(cards, figures).entry(name)
    return text[0].upper() + text[1:]


def as_figure(card: Card) -> int:
    return _CARDS.index(card) + 1


def places_for(ours: float, theirs: float, are_chances: bool = False) -> int:
    """As few decimal places as show the difference fairly. Only a sure thing is written as 0% or 100%."""
    if not are_chances:
        return 1 if abs(ours - theirs) >= 0.1 else 2
    least = 0 if abs(ours - theirs) >= 0.02 else 1
    for places in range(least, 2):
        written = [round(100 * chance, places) for chance in (ours, theirs) if 0 < chance < 1]
        if all(0 < each < 100 for each in written) and len(set(written)) == len(written):
            return places
    return 2


class _Filler(Formatter):
    def __init__(self, cards: Cards, figures: Mapping[str, float]) -> None:
        self._cards, self._figures = cards, figures
        self._places = int(figures.get("places", 0))

    def entry(self, name: str) -> str:
        template = next(self._holding(name))
        return self.format(template) if "{" in template else template

    def _holding(self, name: str) -> Iterator[str]:
        templates = TEMPLATES[name]
        for key, template in ({"otherwise": templates} if isinstance(templates, str) else templates).items():
            if key == "otherwise" or all(map(self._figures.get, key.split())):
                yield template

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        if key == "cards":
            return self._cards
        return self._figures.get(str(key), key if key in TEMPLATES else 0)

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec, value:
            case "the" | "rank", int() | float():
                return self.format_field(_CARDS[int(value) - 1], format_spec)
            case "and" | "or", _:
                return listed(map(written, value), _WORDS[format_spec])
            case "rank", _:
                return str(_WORDS["ranks"][value.rank])
            case "ranks", _:
                return _ranks_in_words(value)
            case "the", _:
                return written(value) if value.suit else _WORDS["the"].format(written(value))
            case "words", _:
                return str(_WORDS["numbers"][int(value)])
            case "chance", _:
                return f"{value:.{self._places}%}"
            case "mean", _:
                return f"{value:z.{self._places}f}"
            case "all", _:
                return listed(map(self.format, self._holding(value)), _WORDS["and"])
            case _, tuple() | Card():
                return written(value)
            case _, str():
                return self.entry(value)
        return format(value, format_spec or "g")


def written(cards: Cards | Card) -> str:
    return (cards if isinstance(cards, Card) else " ".join(cards)).replace("T", "10")


def _ranks_in_words(ranks: Cards) -> str:
    has_every_ten = set(TEN_CARDS) <= set(ranks)
    names = [_WORDS["ranks"][rank.rank] for rank in ranks if not (has_every_ten and rank in TEN_CARDS)]
    return listed([*names, _WORDS["ten_card"]] if has_every_ten else names, _WORDS["or"])
