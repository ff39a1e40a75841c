"""The folder through which workers share their metrics. Nothing that befalls it may stop the serving."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

SETTING = "PROMETHEUS_MULTIPROC_DIR"

_OURS = "TEMPORARY_METRICS_DIR"  # in the environment, so that the master after an upgrade knows it too


def begin(within: str | None) -> None:
    """Empty the operator's folder of the last run's counts, or else make a temporary one."""
    with suppress(OSError):  # with nowhere to write, each worker counts for itself
        if os.environ.get(SETTING, "").strip():
            for kind in ("counter", "gauge", "histogram", "summary"):
                for counts in Path(os.environ[SETTING]).glob(f"{kind}_*.db"):
                    counts.unlink()
        else:
            os.environ.pop(SETTING, None)
            os.environ[SETTING] = os.environ[_OURS] = tempfile.mkdtemp(prefix="cribbage-metrics-", dir=within)


def provide(user: int, group: int) -> None:
    """Before each worker starts, as the folder may have been deleted, and the worker be another user."""
    if SETTING in os.environ:
        folder = Path(os.environ[SETTING])
        with suppress(OSError):  # the worker finds out for itself
            if _OURS in os.environ or not folder.exists():
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                os.chown(folder, user, group, follow_symlinks=False)


def handed_on() -> dict[str, str]:
    return {name: os.environ[name] for name in (SETTING, _OURS) if name in os.environ}


def end() -> None:
    if _OURS in os.environ:
        shutil.rmtree(os.environ[_OURS], ignore_errors=True)
