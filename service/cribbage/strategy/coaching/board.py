"""What the board has to do with a choice."""

from collections.abc import Iterator, Sequence

from cribbage.rules.variants import Rules
from cribbage.strategy.advice import Option
from cribbage.strategy.coaching.sentences import reason
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.reasons import Reason

_IN_REACH = 20  # a good deal's worth of points
_LOST = 0.05


def dealer_always_pegs(rules: Rules) -> bool:
    return rules.players == 2 and not rules.single_count


def near_the_end(position: ThrowPosition, best: Option, rival: Option) -> Iterator[Reason]:
    """Only where the level played to the board."""
    rules, needs = position.rules, position.needs
    if needs is None or best.win_probability is None or min(needs) > _IN_REACH:
        return
    to_lines = [line + 1 - (rules.target - needs[0]) for line in rules.skunk_lines]
    to_pass = min((points for points in to_lines if 0 < points <= _IN_REACH), default=None)
    if (
        to_pass
        and best.win_probability < _LOST
        and (rival.expected_skunks or 0) <= (best.expected_skunks or 0)
    ):
        figures = {"their_need": min(needs[1:]), "to_line": to_pass, "two_rivals": rules.sides > 2}
        yield reason("skunk_line", (), to_pass, **figures)
    else:
        yield board_reason(position)


def board_reason(position: ThrowPosition | PlayPosition, decides: bool = False, named: int = 0) -> Reason:
    """The position must have scores. "They" are the nearest rival."""
    rules, needs, role = position.rules, position.needs, position.role
    assert needs is not None
    assert role is not None
    ours, theirs = needs[0], min(needs[1:])
    figures = {"our_need": ours, "their_need": theirs, "decides": decides, "lowest_wins": rules.lowest_wins}
    if min(needs) <= _IN_REACH and not rules.lowest_wins:
        nearest = needs.index(theirs, 1)
        we_are_first = rules.side_of(role) < rules.side_of(role + nearest)
        if not (dealer_always_pegs(rules) and needs[we_are_first] == 1):  # or nobody will count
            figures["you_count_first" if we_are_first else "they_count_first"] = True
        figures |= _other_rival(rules, needs, role, nearest)
    return reason(
        "board",
        (),
        ours,
        two_rivals=rules.sides > 2,
        is_throw=isinstance(position, ThrowPosition),
        named=named,
        **figures,
    )


def _other_rival(rules: Rules, needs: Sequence[int], role: int, nearest: int) -> dict[str, int]:
    """With three players, if it is near the end too."""
    for place, need in enumerate(needs):
        if place not in (0, nearest) and need <= _IN_REACH:
            return {"other_need": need, "other_counts_first": rules.side_of(role + place) < role}
    return {}
