"""What the board has to do with a choice."""

from collections.abc import Iterator, Sequence

from cribbage.rules.variants import Rules
from cribbage.strategy.advice import Option, Reason
from cribbage.strategy.coaching.sentences import reason
from cribbage.strategy.positions import PlayPosition, ThrowPosition

_IN_REACH = 20  # a good deal's worth of points
_LOST = 0.05


def dealer_always_pegs(rules: Rules) -> bool:
    return rules.players == 2 and not rules.single_count


def board_reasons(
    position: ThrowPosition | PlayPosition, best: Option, rivals: Sequence[Option]
) -> Iterator[Reason]:
    """Only where the level played to the board, and its end is near. "They" are the nearest rival."""
    rules, needs, role = position.rules, position.needs, position.role
    if needs is None or role is None or best.win_probability is None or min(needs) > _IN_REACH:
        return
    ours, theirs = needs[0], min(needs[1:])
    if rules.lowest_wins:
        yield reason("board", (), ours, our_need=ours, their_need=theirs, lowest_wins=True)
        return
    two_rivals = {"two_rivals": True} if rules.sides > 2 else {}
    to_lines = [line + 1 - (rules.target - ours) for line in rules.skunk_lines]
    to_pass = min((points for points in to_lines if 0 < points <= _IN_REACH), default=None)
    does_most = all((rival.expected_skunks or 0) <= (best.expected_skunks or 0) for rival in rivals)
    if to_pass and best.win_probability < _LOST and does_most:
        yield reason("skunk_line", (), to_pass, their_need=theirs, to_line=to_pass, **two_rivals)
        return
    nearest = needs.index(theirs, 1)
    we_are_first = rules.side_of(role) < rules.side_of(role + nearest)
    has_show = not (dealer_always_pegs(rules) and needs[we_are_first] == 1)
    order = {"you_count_first": has_show and we_are_first, "they_count_first": has_show and not we_are_first}
    other = _other_rival(rules, needs, role, nearest)
    yield reason("board", (), ours, our_need=ours, their_need=theirs, **order, **two_rivals, **other)


def _other_rival(rules: Rules, needs: Sequence[int], role: int, nearest: int) -> dict[str, int]:
    """With three players, if it is near the end too."""
    for place, need in enumerate(needs):
        if place not in (0, nearest) and need <= _IN_REACH:
            return {"other_need": need, "other_counts_first": rules.side_of(role + place) < role}
    return {}
