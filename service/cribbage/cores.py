"""How many cores we may really use, and spreading work over them."""

import math
import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def usable_cores(root: Path = Path("/")) -> int:
    """The cores that this process may run on, or the tightest CPU quota over it if that is less."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *(quota for folder in _cgroups(root) for quota in _quotas(folder))])


def _cgroups(root: Path) -> Iterator[Path]:
    """Ours and every one that holds it, in both versions of the hierarchy."""
    try:
        memberships = [line.split(":", 2) for line in (root / "proc/self/cgroup").read_text().splitlines()]
    except OSError:
        memberships = []
    for controller in ("", "cpu"):  # version 2 names none
        paths = [path for _, controllers, path in memberships if controller in controllers.split(",")]
        ours = Path(paths[0].lstrip("/") if paths else "")
        yield from (root / "sys/fs/cgroup" / controller / each for each in (ours, *ours.parents))


def _quotas(cgroup: Path) -> Iterator[int]:
    for files in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
        try:
            quota, period = (int(word) for name in files for word in (cgroup / name).read_text().split())
        except (OSError, ValueError):
            continue
        if quota > 0:
            yield math.ceil(quota / period)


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
