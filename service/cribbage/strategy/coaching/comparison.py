"""By how much the best option beats a rival, in the measure that decides between them."""

from collections.abc import Sequence

from cribbage.rules.variants import Rules
from cribbage.strategy.advice import (
    Option,
    Reason,
    ReasonCode,
    ThrowOption,
    is_decided,
    measures,
    merits,
    rounded,
)
from cribbage.strategy.coaching.sentences import reason, sentence

_GAME_POINTS, _WINS, _SKUNKS, _POINTS = range(4)  # the places in `measures`

# The least difference in each that is worth telling.
_TELLING = (0.01, 0.001, 0.02, 0.01)

_PLACES_WRITTEN = {"game_points": 2, "win_chance": 1, "skunks": 0, "points": 2}


def compare(best: Option, rivals: Sequence[Option], rules: Rules) -> tuple[Option | None, Reason]:
    """The rival that is most worth holding the best against, and how they differ."""
    ours = measures(best)
    different = [(rival, _gap(ours, theirs)) for rival in rivals if (theirs := measures(rival)) != ours]
    if not different:
        return None, reason("all_equal")
    _, (measure, gap) = different[0]
    # Skunks that decide between the first two are the story. Otherwise, the foremost measure that varies.
    if measure != _SKUNKS or rounded(gap) < _TELLING[_SKUNKS]:
        measure = min(deciding for _, (deciding, _) in different)
    decided = [(rival, gap) for rival, (deciding, gap) in different if deciding == measure]
    for rival, gap in decided:
        if rounded(gap) >= _TELLING[measure]:
            return rival, _difference(best, rival, measure, rules.lowest_wins)
    return _hardly_better(best, rivals, [rival for rival, _ in decided], measure, rules)


def lesser_cost(best: Option, rival: Option, in_skunks: bool, rules: Rules) -> Reason:
    """What the rival costs when the chance of winning is all but the same."""
    return _difference(best, rival, _SKUNKS if in_skunks else _POINTS, rules.lowest_wins)


def cost_in_words(reasons: Sequence[Reason]) -> str | None:
    """The gap in the last comparison, between its figures as they are written, so that the two agree."""
    for each in reversed(reasons):
        if each.code in _PLACES_WRITTEN:
            figures = {figure.name: figure.value for figure in each.figures}
            places = int(figures.get("places", _PLACES_WRITTEN[each.code]))
            scale = 100 if each.code == "win_chance" else 1
            gap = abs(round(scale * figures["ours"], places) - round(scale * figures["theirs"], places))
            return (
                sentence(f"cost_in_{each.code}", size=gap, places=places, just_one=gap == 1) if gap else None
            )
    return None


def _hardly_better(
    best: Option, rivals: Sequence[Option], close: list[Option], measure: int, rules: Rules
) -> tuple[Option, Reason]:
    """`close` are behind in the `measure` by too little to tell, so a lesser measure may have more to say."""

    def behind_in(lesser: int) -> Option | None:
        ours = merits(best, rules)[lesser]
        return next((each for each in close if ours - merits(each, rules)[lesser] >= _TELLING[lesser]), None)

    if measure == _WINS and (rival := behind_in(_SKUNKS)):
        return rival, _difference(best, rival, _SKUNKS, rules.lowest_wins)
    has_most_points = all(merits(best, rules)[_POINTS] >= merits(each, rules)[_POINTS] for each in rivals)
    if measure != _POINTS and has_most_points and is_decided(best) and (rival := behind_in(_POINTS)):
        return rival, _difference(best, rival, _POINTS, rules.lowest_wins)
    if measure == _WINS:
        return close[-1], _difference(best, close[-1], _WINS, rules.lowest_wins)
    return close[0], reason("too_close", close[0].cards, is_throw=isinstance(best, ThrowOption))


def _gap(ours: tuple[float, ...], theirs: tuple[float, ...]) -> tuple[int, float]:
    """The first measure in which they differ, and by how much."""
    measure = 0
    while ours[measure] == theirs[measure]:
        measure += 1
    return measure, abs(ours[measure] - theirs[measure])


def _difference(best: Option, rival: Option, measure: int, lowest_wins: bool) -> Reason:
    ours, theirs = measures(best)[measure], measures(rival)[measure]

    def about(code: ReasonCode, **figures: float) -> Reason:
        is_throw = isinstance(best, ThrowOption)
        return reason(code, rival.cards, rounded(abs(ours - theirs)), is_throw=is_throw, **figures)

    if measure == _GAME_POINTS:
        return about("game_points", ours=ours, theirs=theirs)
    if measure == _WINS:
        return about("win_chance", ours=ours, theirs=theirs, places=_places(ours, theirs))
    has_chance = best.win_probability is not None
    same_chance = has_chance and best.win_probability == rival.win_probability
    if measure == _POINTS:
        flags = {"has_chance": has_chance, "same_chance": same_chance, "lowest_wins": lowest_wins}
        return about("points", ours=ours, theirs=theirs, **flags)
    suffered = ours <= 0 and (best.win_probability or 0) < 0.5
    these, those = (round(100 * (-each if suffered else each)) for each in (ours, theirs))
    flags = {"suffered": suffered, "just_one": these == 1, "has_doubles": max(abs(ours), abs(theirs)) > 1}
    return about("skunks", ours=these, theirs=those, same_chance=same_chance, **flags)


def _places(*chances: float) -> int:
    """One, unless that would hide their difference, or pass for nothing or a certainty."""
    rough = {f"{chance:.1%}" for chance in chances}
    return 1 if len(rough) == len(chances) and not {"0.0%", "100.0%"} & rough else 2
