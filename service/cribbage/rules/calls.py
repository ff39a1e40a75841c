"""What a player says aloud."""

from collections import Counter
from collections.abc import Sequence

from cribbage.rules.combinations import Combination

_SMALL = (
    "nothing one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = ("twenty", "thirty", "forty")
_WORDS = (
    *_SMALL.split(),
    *(word for tens in _TENS for word in (tens, *(f"{tens}-{unit}" for unit in _SMALL.split()[1:10]))),
)

_CARDS_MAKING = {1: 2, 3: 3, 6: 4}  # so many pairs

# By how many cards there are of each rank that pairs, the most first.
_PAIRS = {
    (2,): "a pair",
    (2, 2): "two pairs",
    (2, 2, 2): "three pairs",
    (3,): "three of a kind",
    (3, 2): "three of a kind with a pair",
    (3, 3): "two threes of a kind",
    (4,): "four of a kind",
    (4, 2): "four of a kind with a pair",
}


def in_words(points: int) -> str:
    return _WORDS[points]


def name_of(combination: Combination) -> str:
    """A pegging combination in words, such as `a run of three`."""
    match combination.kind:
        case "pair":
            return _PAIRS[len(combination.cards),]
        case "run":
            return f"a run of {_WORDS[combination.points]}"
        case kind:
            return kind.replace("_", "-")


def show_call(combinations: Sequence[Combination]) -> str:
    """Count a hand as at the table, with a running total. By custom, nineteen means none."""
    if not combinations:
        return "Nineteen."
    scored: dict[str, list[Combination]] = {}
    for combination in combinations:
        scored.setdefault(combination.kind, []).append(combination)
    total = 2 * len(scored.pop("fifteen", []))
    phrases = [f"fifteen {_WORDS[so_far]}" for so_far in range(2, total + 1, 2)]
    for kind, each in scored.items():
        total += sum([combination.points for combination in each])
        phrases.append(f"{_subject(kind, each)} is {_WORDS[total]}")
    if scored and len(phrases) > 1:
        phrases[-1] = "and " + phrases[-1]
    return ", ".join(phrases).capitalize() + "."


def _subject(kind: str, each: list[Combination]) -> str:
    if kind == "pair":
        pairs_by_rank = Counter(pair.cards[0].rank for pair in each)
        return _PAIRS[tuple(_CARDS_MAKING[pairs] for _, pairs in pairs_by_rank.most_common())]
    if kind == "run":
        runs = "a run" if len(each) == 1 else f"{_WORDS[len(each)]} runs"
        return f"{runs} of {_WORDS[each[0].points]}"
    return "a flush" if kind == "flush" else "his nobs"


def play_call(count: int, combinations: Sequence[Combination]) -> str:
    said = _WORDS[count].capitalize()
    if not combinations:
        return f"{said}."
    points = _WORDS[sum(combination.points for combination in combinations)]
    extras = [name_of(each) for each in combinations if each.kind in ("pair", "run")]
    return f"{said} and {extras[0]} for {points}." if extras else f"{said} for {points}."
