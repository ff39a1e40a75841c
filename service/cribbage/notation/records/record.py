"""A written game, once it has been read."""

import re
from collections.abc import Sequence, Sized
from typing import NamedTuple

from cribbage.notation.records.lines import Line, SkippedLine
from cribbage.rules.assumptions import Assumption
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.deals import WrittenDeal
from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import Rules

MOST_RECORDED_DEALS = 64
LONGEST_TEXT = 32 * 1024  # bytes


class WrittenRecord(NamedTuple):
    """`handed_over` is the deal and turn from which a computer chose for `seat`.

    The throw is turn 0, and the first card that anyone lays is turn 1.
    """

    rules: Rules
    stakes: Stakes
    seat: int
    deals: Sequence[WrittenDeal]
    skipped: Sequence[SkippedLine] = ()
    handed_over: tuple[int, int] | None = None
    assumptions: Sequence[Assumption] = ()

    def is_own(self, deal: int, turn: int) -> bool:
        return self.handed_over is None or (deal, turn) < self.handed_over


def check_length(deals: Sized, pointer: str) -> None:
    if len(deals) > MOST_RECORDED_DEALS:
        detail = f"A record may have at most {MOST_RECORDED_DEALS} deals, not {len(deals):,}."
        raise InvalidInput("too_large", detail, pointer)


def check_deal(rules: Rules, deal: WrittenDeal, names: Sequence[str], line: Line) -> None:
    """Raises InvalidInput in the words of a text, which has `names` and no seats."""

    def whose(found: re.Match[str]) -> str:
        name = names[int(found["seat"] or found["side"])]
        return ("your" if name in ("you", "me") else f"{name}'s") + (" score" if found["side"] else "")

    try:
        deal.check(rules)
    except InvalidInput as fault:
        detail = re.sub(r"\bT(?=[CDHS]?\b)", "10", fault.detail)
        detail = re.sub(r"[Ss]eat (?P<seat>[0-3])'s|scores\[(?P<side>[0-2])]", whose, detail)
        raise line.fault(f"The deal that begins here is not possible: {detail}", fault.code) from None
