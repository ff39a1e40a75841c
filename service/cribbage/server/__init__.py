"""The gunicorn configuration: `gunicorn -c python:cribbage.server`.

Importing this prepares the process, in an order that matters: one BLAS thread before NumPy loads, the
metrics folder before prometheus_client does, and gevent's patch before the app.
"""

import atexit
import gc
import os
import shutil
import sys
import tempfile
from typing import Any

from gevent import monkey

from cribbage.hosting import logs
from cribbage.hosting.cores import usable_cores, use_one_blas_thread
from cribbage.hosting.settings import BadSetting, Settings

try:
    _settings = Settings.read(os.environ)
except BadSetting as fault:
    sys.exit(f"Error: {fault}")

# In a container with a read-only root, /dev/shm is the one place that can be written to.
_scratch = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


def _remove_metrics(folder: str, owner: int) -> None:
    if os.getpid() == owner:  # workers inherit this hook
        shutil.rmtree(folder, ignore_errors=True)


use_one_blas_thread()
if not os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="cribbage-metrics-", dir=_scratch)
    atexit.register(_remove_metrics, os.environ["PROMETHEUS_MULTIPROC_DIR"], os.getpid())
monkey.patch_all()

wsgi_app = "cribbage.api.app:create_app()"
preload_app = True
bind = f"127.0.0.1:{_settings.port}"
workers = _settings.workers or usable_cores()
worker_class = "cribbage.server.worker.Worker"
worker_tmp_dir = _scratch
sendfile = False  # it would overtake the head, which our worker holds back
control_socket_disable = True
keepalive = 5  # also how long a client may take over its headers
graceful_timeout = 20
logger_class = "cribbage.server.worker.Logger"
logconfig_dict = logs.CONFIG


def when_ready(_arbiter: Any) -> None:
    """Load the tables once, before the workers fork and share them."""
    from cribbage.strategy.advisor import warm_up

    warm_up()
    gc.freeze()
