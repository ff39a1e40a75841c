"""By how much the best option beats a rival, in the measure that decides between them."""

from collections.abc import Sequence

from cribbage.rules.variants import Rules
from cribbage.rules.wording import counted, listed
from cribbage.strategy.advice import Option, Reason, ThrowOption, is_decided, measures, rounded

_GAME_POINTS, _WINS, _SKUNKS, _POINTS = range(4)  # the places in `measures`

# The least difference in each that is worth telling.
_TELLING = (0.01, 0.001, 0.02, 0.01)


def doing(option: Option) -> str:
    return f"{'throwing' if isinstance(option, ThrowOption) else 'playing'} {listed(option.cards)}"


def compare(best: Option, rivals: Sequence[Option], rules: Rules) -> tuple[Option | None, Reason]:
    """The rival that is most worth holding the best against, and how they differ."""
    ours = measures(best)
    different = [(rival, _gap(ours, theirs)) for rival in rivals if (theirs := measures(rival)) != ours]
    if not different:
        return None, Reason("all_equal", "The other choices are just as good.")
    _, (measure, gap) = different[0]
    # Skunks that decide between the first two are the story. Otherwise, the foremost measure that varies.
    if measure != _SKUNKS or rounded(gap) < _TELLING[_SKUNKS]:
        measure = min(deciding for _, (deciding, _) in different)
    decided = [(rival, gap) for rival, (deciding, gap) in different if deciding == measure]
    for rival, gap in decided:
        if rounded(gap) >= _TELLING[measure]:
            return rival, _difference(best, rival, measure, rules.lowest_wins)
    return _hardly_better(best, rivals, [rival for rival, _ in decided], measure, rules)


def lesser_cost(best: Option, rival: Option, in_skunks: bool) -> Reason:
    """What the rival costs when the chance of winning is all but the same."""
    return _difference(best, rival, _SKUNKS if in_skunks else _POINTS, lowest_wins=False)


def _hardly_better(
    best: Option, rivals: Sequence[Option], close: list[Option], measure: int, rules: Rules
) -> tuple[Option, Reason]:
    """`close` are behind in the `measure` by too little to tell, so a lesser measure may have more to say."""

    def behind_in(lesser: int) -> Option | None:
        ours = measures(best)[lesser]
        return next((each for each in close if ours - measures(each)[lesser] >= _TELLING[lesser]), None)

    if measure == _WINS and (rival := behind_in(_SKUNKS)):
        return rival, _difference(best, rival, _SKUNKS, rules.lowest_wins)
    has_most_points = all(best.expected_points >= each.expected_points for each in rivals)
    if measure != _POINTS and has_most_points and is_decided(best) and (rival := behind_in(_POINTS)):
        return rival, _difference(best, rival, _POINTS, rules.lowest_wins)
    if measure == _WINS:
        return close[-1], _difference(best, close[-1], _WINS, rules.lowest_wins)
    return close[0], Reason("too_close", f"It is only a shade better than {doing(close[0])}.", close[0].cards)


def _gap(ours: tuple[float, ...], theirs: tuple[float, ...]) -> tuple[int, float]:
    """The first measure in which they differ, and by how much."""
    measure = 0
    while ours[measure] == theirs[measure]:
        measure += 1
    return measure, abs(ours[measure] - theirs[measure])


def _difference(best: Option, rival: Option, measure: int, lowest_wins: bool) -> Reason:
    ours, theirs = measures(best)[measure], measures(rival)[measure]
    cards, gap, instead = rival.cards, rounded(abs(ours - theirs)), doing(rival)
    if measure == _GAME_POINTS:
        text = f"With an equal opponent it nets {ours:z.2f} game points, against {theirs:z.2f} for {instead}."
        return Reason("game_points", text, cards, gap)
    if measure == _WINS:
        high, low = _percentages(ours, theirs)
        text = f"With an equal opponent it wins {high} of games, against {low} for {instead}."
        return Reason("win_chance", text, cards, gap)
    same = "the same" if best.win_probability == rival.win_probability else "all but the same"
    same_chance = "" if best.win_probability is None else f"The chance of winning is {same}, but "
    if measure == _SKUNKS:
        verb, sign = ("suffer", -1) if ours <= 0 and (best.win_probability or 0) < 0.5 else ("net", 1)
        these, those = round(100 * sign * ours), round(100 * sign * theirs)
        text = f"in 100 games you would {verb} {counted(these, 'skunk')}, against {those} for {instead}"
        text += ", counting a double as two." if max(abs(ours), abs(theirs)) > 1 else "."
        return Reason("skunks", same_chance + text, cards, gap)
    lowest = ", and here the lowest is best" if lowest_wins else ""
    text = f"nets {ours:z.2f} points on average, against {theirs:z.2f} for {instead}{lowest}."
    return Reason("points", f"{same_chance}it {text}" if same_chance else f"It {text}", cards, gap)


def _percentages(*chances: float) -> list[str]:
    """To one place, unless that would hide their difference, or pass for nothing or a certainty."""
    rough = [f"{chance:.1%}" for chance in chances]
    if len(set(rough)) == len(rough) and not {"0.0%", "100.0%"} & set(rough):
        return rough
    return [f"{chance:.2%}" if chance else "next to none" for chance in chances]
