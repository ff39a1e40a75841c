"""What a player says aloud."""

from collections.abc import Sequence

from cribbage.rules.combinations import Combination

_SMALL = (
    "nothing one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_WORDS = (*_SMALL.split(), *(f"twenty-{unit}" for unit in _SMALL.split()[1:10]), "thirty", "thirty-one")

_PAIRS = {
    2: "a pair",
    4: "two pairs",
    6: "three of a kind",
    8: "three of a kind with a pair",
    12: "four of a kind",
}


def name_of(combination: Combination) -> str:
    """A pegging combination in words, such as `a run of three`."""
    match combination.kind:
        case "pair":
            return _PAIRS[combination.points]
        case "run":
            return f"a run of {_WORDS[combination.points]}"
        case kind:
            return kind.replace("_", "-")


def show_call(combinations: Sequence[Combination]) -> str:
    """Count a hand as at the table, with a running total. Nineteen, which no hand can score, means none."""
    if not combinations:
        return "Nineteen."
    scored: dict[str, list[int]] = {}
    for kind, _, points in combinations:
        scored.setdefault(kind, []).append(points)
    fifteens = scored.pop("fifteen", [])
    total = sum(fifteens)
    phrases = [f"fifteen {_WORDS[so_far]}" for so_far in range(2, total + 1, 2)]
    for name, each in scored.items():
        total += sum(each)
        phrases.append(f"{_subject(name, each)} is {_WORDS[total]}")
    if scored and len(phrases) > 1:
        phrases[-1] = "and " + phrases[-1]
    return ", ".join(phrases).capitalize() + "."


def _subject(kind: str, each: list[int]) -> str:
    if kind == "pair":
        return _PAIRS[sum(each)]
    if kind == "run":
        runs = "a run" if len(each) == 1 else f"{_WORDS[len(each)]} runs"
        return f"{runs} of {_WORDS[each[0]]}"
    return "a flush" if kind == "flush" else "his nobs"


def play_call(count: int, combinations: Sequence[Combination]) -> str:
    said = _WORDS[count].capitalize()
    if not combinations:
        return f"{said}."
    points = _WORDS[sum(combination.points for combination in combinations)]
    extras = [name_of(each) for each in combinations if each.kind in ("pair", "run")]
    return f"{said} and {extras[0]} for {points}." if extras else f"{said} for {points}."
