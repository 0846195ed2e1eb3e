"""How many connections this system lets the server hold."""

import contextlib
import sys

CONNECTIONS = 900
_SELECT_LIMIT = 512  # Windows has no poll(), and its select() fails past this many sockets
_SPARE_FILES = 64  # for the listener, the data and the caches
_FILES_A_CONNECTION = 3  # its socket, and the database and its log while it is answered


def connection_limit() -> int:
    """First raises the limit on open files as far as is needed and allowed; macOS starts at 256."""
    if sys.platform == "win32":
        return _SELECT_LIMIT - _SPARE_FILES
    import resource

    wanted = _SPARE_FILES + _FILES_A_CONNECTION * CONNECTIONS
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return CONNECTIONS
    with contextlib.suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
        soft = most
    return (soft - _SPARE_FILES) // _FILES_A_CONNECTION
