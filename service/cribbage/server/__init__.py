"""The gunicorn configuration: `gunicorn -c python:cribbage.server`.

Importing this prepares the process, in an order that matters: one BLAS thread before NumPy loads, the
metrics folder before prometheus_client does, and gevent's patch before the app.
"""

import gc
import os
import sys
from typing import Any

from gevent import monkey

from cribbage.cores import usable_cores, use_one_blas_thread
from cribbage.hosting import logs, memory
from cribbage.hosting.limits import usable_connections
from cribbage.hosting.metrics_folder import MetricsFolder
from cribbage.hosting.settings import BadSetting, Settings, unknown_settings

try:
    _settings = Settings.read(os.environ)
except BadSetting as fault:
    sys.exit(f"Error: {fault}")

# In a container with a read-only root, /dev/shm is the one place that can be written to.
_scratch = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None

use_one_blas_thread()
logs.skip_unused_details()
_metrics_folder = MetricsFolder(_scratch)
monkey.patch_all()

wsgi_app = "cribbage.api.app:create_app()"
preload_app = True
bind = f"127.0.0.1:{_settings.port}"
workers = _settings.workers or usable_cores()
worker_class = "cribbage.server.worker.Worker"
worker_connections = usable_connections()
worker_tmp_dir = _scratch
sendfile = False  # it would overtake the head, which our worker holds back
control_socket_disable = True
keepalive = 5  # also how long a client may take over its headers
graceful_timeout = 20
logger_class = "cribbage.server.worker.Logger"
logconfig_dict = logs.CONFIG


def when_ready(arbiter: Any) -> None:
    """Load the tables once, before the workers fork and share them."""
    from cribbage.strategy.advisor import warm_up

    for warning in unknown_settings(os.environ):
        arbiter.log.warning(warning)
    arbiter.log.info(_settings.summary())
    memory.map_large_blocks()
    warm_up()
    memory.give_back()
    gc.freeze()
    gc.set_threshold(50_000)  # or a batch's rows, which hold no cycles, would be searched again and again


def pre_fork(arbiter: Any, _worker: Any) -> None:
    _metrics_folder.provide(arbiter.cfg.uid, arbiter.cfg.gid)


def post_worker_init(_worker: Any) -> None:
    from cribbage.hosting import metrics

    try:
        _metrics_folder.check()
    except OSError as fault:
        metrics.give_up(fault)
