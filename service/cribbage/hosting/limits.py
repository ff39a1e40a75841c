"""How many connections a worker can hold, given its limit on open files."""

import contextlib
import resource

MOST_CONNECTIONS = 1000
_OTHER_FILES = 48  # logs, metrics, the event loop, and a page being read


def usable_connections() -> int:
    """Raises the limit first, if the system allows. Callers beyond this number wait to be accepted."""
    wanted = MOST_CONNECTIONS + _OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return MOST_CONNECTIONS
    with contextlib.suppress(OSError, ValueError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return max(soft - _OTHER_FILES, 1)
