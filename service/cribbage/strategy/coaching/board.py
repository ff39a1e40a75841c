"""What the board has to do with a choice."""

from collections.abc import Iterator

from cribbage.rules.variants import Rules
from cribbage.strategy.advice import Option, Reason

_IN_REACH = 20  # a good deal's worth of points
_LOST = 0.05


def board_reasons(rules: Rules, needs: tuple[int, int], we_deal: bool, best: Option) -> Iterator[Reason]:
    """Only where the level played to the board, and its end is near."""
    ours, theirs = needs
    if best.win_probability is None or min(needs) > _IN_REACH:
        return
    to_lines = [line + 1 - (rules.target - ours) for line in rules.skunk_lines]
    to_pass = min((points for points in to_lines if 0 < points <= _IN_REACH), default=None)
    if to_pass and best.win_probability < _LOST:
        text = f"They need only {theirs}, and you need {to_pass} to pass the next skunk line."
        yield Reason("skunk_line", text, value=to_pass)
    else:
        first = "they" if we_deal else "you"
        yield Reason("board", f"You need {ours} and they need {theirs}, and {first} count first.", value=ours)
