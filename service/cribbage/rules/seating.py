"""Going round the table."""

from functools import cache
from typing import TypeVar

T = TypeVar("T")


@cache
def seats_after(seat: int, players: int) -> tuple[int, ...]:
    """Once round the table, ending with `seat` itself."""
    return *range(seat + 1, players), *range(seat + 1)


def at_seat(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """The same, with one seat's value changed."""
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)
