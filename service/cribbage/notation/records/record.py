"""A written game, once it has been read."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from cribbage.rules.assumptions import Assumption
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.deals import WrittenDeal
from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import Rules

MOST_DEALS = 64
LONGEST_TEXT = 32 * 1024  # bytes


@dataclass(frozen=True)
class SkippedLine:
    """A line that held cards, and was not used."""

    line: Annotated[int, "From 1."]
    text: Annotated[str, "The line, as it was written."]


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
    if len(deals) > MOST_DEALS:
        detail = f"A record may have at most {MOST_DEALS} deals, not {len(deals):,}."
        raise InvalidInput("too_large", detail, pointer)
