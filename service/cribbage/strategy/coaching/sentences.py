"""Filling the templates of `sentences.toml`. A reason's text follows from its code, cards and figures."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from string import Formatter
from typing import Any

from cribbage.rules.cards import SUITLESS, SUITS, Card, Cards
from cribbage.rules.wording import listed
from cribbage.strategy.advice import Figure, Reason, ReasonCode

TEMPLATES = tomllib.loads((files(__package__) / "sentences.toml").read_text(encoding="utf-8"))

_WORDS = TEMPLATES["words"]
_TEN_CARDS = {rank for rank in SUITLESS if rank.value == 10}


def reason(code: ReasonCode, cards: Cards = (), value: float | None = None, /, **figures: float) -> Reason:
    listing = tuple(Figure(name, float(figure)) for name, figure in figures.items())
    return Reason(code, sentence(code, cards, **figures), cards, value, listing)


def sentence(name: str, cards: Cards = (), /, **figures: float) -> str:
    return _Filler(cards, figures).entry(name)


def by_rank(name: str, values: Mapping[Card, float]) -> dict[str, float]:
    """Figures such as `reply_5`, for `:scorers` and `:ranks`."""
    return {f"{name}_{rank}": value for rank, value in values.items()}


class _Filler(Formatter):
    def __init__(self, cards: Cards, figures: Mapping[str, float]) -> None:
        self._cards, self._figures = cards, figures

    def entry(self, name: str) -> str:
        return self.format(next(self._holding(name)))

    def _holding(self, name: str) -> Iterator[str]:
        templates = TEMPLATES[name]
        for key, template in ({"otherwise": templates} if isinstance(templates, str) else templates).items():
            if key == "otherwise" or all(map(self._figures.get, key.split())):
                yield template

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        """Any other name is an entry's, or begins the names of several figures."""
        return self._cards if key == "cards" else self._figures.get(str(key), key)

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec, value:
            case "and" | "or", _:
                return listed(value, _WORDS[format_spec])
            case "rank", _:
                return self._named([value if isinstance(value, Card) else SUITLESS[int(value) - 1]])
            case "card", _:
                return SUITLESS[int(value) - 1] + ["", *SUITS][int(self._figures["rival_suit"])]
            case "words", _:
                return str(_WORDS["numbers"][int(value)])
            case "chance", _:
                return f"{value:.{int(self._figures['places'])}%}" if value else _WORDS["no_chance"]
            case "ranks", _:
                return self._named(list(self._by_rank(value)))
            case "scorers", _:
                return self._scorers(self._by_rank(value))
            case "all", _:
                return listed(map(self.format, self._holding(value)), _WORDS["and"])
            case _, tuple():
                return " ".join(value)
            case _, Card():
                return str(value)
            case _, str():
                return self.entry(value)
        return format(value, format_spec or "g")

    def _by_rank(self, name: str) -> dict[Card, float]:
        return {rank: value for rank in SUITLESS if (value := self._figures.get(f"{name}_{rank}"))}

    def _scorers(self, points: dict[Card, float]) -> str:
        """Such as `a 4 scores 6 and a 7 scores 2`."""
        clauses = []
        for each in sorted(set(points.values()), reverse=True):
            ranks = self._named([rank for rank in points if points[rank] == each])
            clauses.append(_WORDS["scores"].format(ranks=ranks, points=int(each)))
        return listed(clauses, _WORDS["and"])

    @staticmethod
    def _named(ranks: list[Card]) -> str:
        every_ten = _TEN_CARDS.issubset(ranks)
        names = [_WORDS["ranks"][rank.rank] for rank in ranks if not (every_ten and rank in _TEN_CARDS)]
        return listed([*names, _WORDS["any_ten_card"]] if every_ten else names, _WORDS["or"])
