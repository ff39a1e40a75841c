"""Long work is a generator of steps, so that a server can attend to others between them."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]


def finish(work: Steps[T], between_steps: Callable[[], object] = lambda: None) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        between_steps()
