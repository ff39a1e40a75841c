"""The folder through which workers share their metrics. Nothing that befalls it may stop the serving."""

import atexit
import contextlib
import os
import shutil
import tempfile
from pathlib import Path

SETTING = "PROMETHEUS_MULTIPROC_DIR"

_ROOM = 256 * 1024  # bytes, well over what a worker writes


class MetricsFolder:
    """Make it before prometheus_client loads, which reads the setting only then."""

    def __init__(self, within: str | None) -> None:
        self._is_ours = not os.environ.get(SETTING, "").strip()
        self._maker = os.getpid()
        if self._is_ours:
            os.environ.pop(SETTING, None)
            with contextlib.suppress(OSError):  # with nowhere to write, each worker counts for itself
                os.environ[SETTING] = tempfile.mkdtemp(prefix="cribbage-metrics-", dir=within)
                atexit.register(self._remove)
        self._path = Path(os.environ[SETTING]) if SETTING in os.environ else None

    def provide(self, user: int, group: int) -> None:
        """Before each worker starts, as the folder may have been deleted, and the worker be another user."""
        if self._path is None:
            return
        with contextlib.suppress(OSError):  # the worker finds out for itself
            is_new = not self._path.exists()
            self._path.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._is_ours or is_new:
                os.chown(self._path, user, group, follow_symlinks=False)

    def check(self) -> None:
        """Raises OSError. Metrics are mapped into memory, where a full disk would kill the worker."""
        if self._path is not None:
            with tempfile.TemporaryFile(dir=self._path) as trial:
                trial.write(bytes(_ROOM))
                trial.flush()

    def _remove(self) -> None:
        if self._path and os.getpid() == self._maker:  # workers inherit this hook
            shutil.rmtree(self._path, ignore_errors=True)
