"""The folder through which workers share their metrics. One that cannot be used raises BadSetting."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cribbage.server.settings import BadSetting

SETTING = "PROMETHEUS_MULTIPROC_DIR"

_OURS = "TEMPORARY_METRICS_DIR"  # in the environment, so that no new master takes it for the operator's
_ROOM = 256 * 1024  # bytes, well over what a worker writes


@contextmanager
def _naming_the_setting() -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise BadSetting(f"{SETTING} must be a folder that can be written to: {fault}") from None


def is_set() -> bool:
    if not os.environ.get(SETTING, "").strip():
        os.environ.pop(SETTING, None)  # prometheus_client would take a blank for the current folder
    return SETTING in os.environ


@_naming_the_setting()
def begin(within: str | None, is_upgrade: bool) -> None:
    """Make a temporary folder, or else empty the operator's of the last run's counts."""
    if not is_set() or _OURS in os.environ:
        os.environ[SETTING] = os.environ[_OURS] = tempfile.mkdtemp(prefix="cribbage-metrics-", dir=within)
    elif not is_upgrade:  # in an upgrade by USR2, the old master's workers are still counting
        for kind in ("counter", "gauge", "histogram", "summary"):
            for counts in Path(os.environ[SETTING]).glob(f"{kind}_*.db"):
                counts.unlink()


@_naming_the_setting()
def make() -> None:
    """It is written to as a trial, since metrics are mapped into memory, where a full disk kills."""
    folder = Path(os.environ[SETTING])
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=folder) as trial:
        trial.write(bytes(_ROOM))


@_naming_the_setting()
def provide(user: int, group: int) -> None:
    """Before each worker starts, as the folder may have been deleted, and the worker be another user."""
    folder = Path(os.environ[SETTING])
    is_ours = _OURS in os.environ or not folder.exists()
    make()
    if is_ours:
        os.chown(folder, user, group, follow_symlinks=False)


def end() -> None:
    if _OURS in os.environ:
        shutil.rmtree(os.environ[_OURS], ignore_errors=True)
