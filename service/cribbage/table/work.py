"""Long work is a generator, so that a server can attend to others between its steps."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]


def finish(work: Work[T], between_steps: Callable[[], object] = lambda: None) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        between_steps()
