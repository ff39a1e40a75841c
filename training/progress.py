"""Long jobs, run on every core where someone can watch them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cribbage.cores import on_all_cores

# Passes on items as they come, given how many there will be and a label.
Progress = Callable[[Iterable[Any], int, str], Iterable[Any]]


def run(progress: Progress, label: str, job: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
    return list(progress(on_all_cores(job, items), len(items), label))
