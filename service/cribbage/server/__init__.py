"""The gunicorn configuration: `gunicorn -c python:cribbage.server`. Importing it changes nothing."""

import gc
import logging
import os
import sys
from typing import Any

from cribbage.cores import usable_cores, use_one_blas_thread
from cribbage.server import logs, metrics, metrics_folder
from cribbage.server.settings import BadSetting, Settings, unknown_settings

wsgi_app = "cribbage:create_app()"
bind = f"127.0.0.1:{os.environ.get('PORT', '').strip() or Settings.port}"
workers = os.environ.get("WEB_CONCURRENCY") or usable_cores()
worker_class = "gevent"  # a few slow callers would stall `sync` or `gthread`
# In a container with a read-only root, /dev/shm is the one place that can be written to.
worker_tmp_dir = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
control_socket_disable = True
keepalive = 5  # also how long a client may take over its headers
graceful_timeout = 20

_OTHER_FILES = 48  # logs, metrics, the ledger, the event loop, and a page being read


def nworkers_changed(arbiter: Any, _new: int, _old: int | None) -> None:
    """The first hook after gunicorn makes its handlers. `logconfig_dict` would overrule its logging flags."""
    if not (arbiter.cfg.logconfig or arbiter.cfg.logconfig_dict or arbiter.cfg.logconfig_json):
        for handler in logging.getLogger("gunicorn.error").handlers:
            if isinstance(handler, logging.StreamHandler):
                handler.setFormatter(logs.JsonLines())


def on_starting(arbiter: Any) -> None:
    logs.log_as_json()  # the check of the ledger may have something to say
    try:
        settings = Settings.read(os.environ)
        if arbiter.cfg.uid == os.geteuid():  # or the file would be made for the wrong user
            settings.check_ledger_file()
        arbiter.log.info(settings.summary())
    except BadSetting as fault:
        sys.exit(f"Error: {fault}")
    for warning in unknown_settings(os.environ):
        arbiter.log.warning(warning)


def when_ready(arbiter: Any) -> None:
    """Load the tables once, before the workers fork and share them."""
    use_one_blas_thread()
    from cribbage.strategy.advisor import warm_up

    warm_up()
    try:
        metrics_folder.begin(arbiter.cfg.worker_tmp_dir, is_upgrade=bool(arbiter.master_pid))
        metrics_folder.provide(arbiter.cfg.uid, arbiter.cfg.gid)
    except BadSetting as fault:
        sys.exit(f"Error: {fault}")


def pre_fork(arbiter: Any, _worker: Any) -> None:
    metrics_folder.provide(arbiter.cfg.uid, arbiter.cfg.gid)


def on_exit(_arbiter: Any) -> None:
    metrics_folder.end()


def post_worker_init(worker: Any) -> None:
    import resource

    from gunicorn.workers.ggevent import GeventWorker

    from cribbage.server.overload import Overload

    logging.getLogger("gunicorn.error").addFilter(logs.shorten_lost_caller)
    metrics.open_files()  # with --preload, the app was made in the master
    # Not in the master, since redis-py must be imported after gevent has patched ssl.
    if warning := Settings.read(os.environ).redis_warning():
        worker.log.warning(warning)
    gc.freeze()  # what is loaded stays, so a batch's collections need not search it, or copy shared pages
    # An operator's own hook may call this one again.
    if isinstance(worker, GeventWorker) and not isinstance(worker.wsgi, Overload):
        sys.setswitchinterval(0.0005)  # beside a costly call, a small one waits this long at each system call
        files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        if files != resource.RLIM_INFINITY:  # callers beyond this wait to be accepted
            worker.worker_connections = min(worker.worker_connections, max(files - _OTHER_FILES, 1))
        worker.wsgi = Overload(worker.wsgi, worker.worker_connections, lambda: not worker.alive)


def pre_request(_worker: Any, request: Any) -> None:
    """A probe need not know the prefix, without which gunicorn refuses a path."""
    if request.path in ("/health", "/healthz"):
        request.path = os.environ.get("SCRIPT_NAME", "") + request.path


def post_request(_worker: Any, request: Any, environ: dict[str, Any], _response: Any) -> None:
    if (call := environ.pop("cribbage.call", None)) and not call.finish():
        request.force_close()
