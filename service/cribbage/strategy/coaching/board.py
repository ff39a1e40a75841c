"""What the board has to do with a choice."""

from collections.abc import Iterator, Sequence

from cribbage.rules.variants import Rules
from cribbage.strategy.advice import Option, Reason
from cribbage.strategy.coaching.sentences import reason

_IN_REACH = 20  # a good deal's worth of points
_LOST = 0.05


def board_reasons(
    rules: Rules, needs: tuple[int, int], we_deal: bool, best: Option, rivals: Sequence[Option]
) -> Iterator[Reason]:
    """Only where the level played to the board, and its end is near."""
    ours, theirs = needs
    if best.win_probability is None or min(needs) > _IN_REACH:
        return
    to_lines = [line + 1 - (rules.target - ours) for line in rules.skunk_lines]
    to_pass = min((points for points in to_lines if 0 < points <= _IN_REACH), default=None)
    does_most = all((rival.expected_skunks or 0) <= (best.expected_skunks or 0) for rival in rivals)
    if to_pass and best.win_probability < _LOST and does_most:
        yield reason("skunk_line", (), to_pass, their_need=theirs, to_line=to_pass)
        return
    # A dealer always pegs a point, so if that is all it needs there will be no show.
    has_show = needs[not we_deal] > 1
    order = {"you_count_first": has_show and not we_deal, "they_count_first": has_show and we_deal}
    yield reason("board", (), ours, our_need=ours, their_need=theirs, **order)
