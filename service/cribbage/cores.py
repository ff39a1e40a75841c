"""How many cores we may really use, and spreading work over them."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def usable_cores() -> int:
    """The cores that this process may run on, or a container's CPU quota if that is less."""
    import loky  # type: ignore[import-untyped]  # slow to load, and most commands never ask

    return int(loky.cpu_count())


def use_one_blas_thread() -> None:
    """Call before NumPy loads. Our arrays are small, and each process has just one core to itself."""
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")


def on_all_cores(job: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    """The results, in the order of the items. The job travels with each hundredth of a core's share."""
    use_one_blas_thread()
    cores = usable_cores()
    with ProcessPoolExecutor(cores, multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(job, items, chunksize=max(1, len(items) // (100 * cores)))
