"""Waking the requests that wait for a table to change."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gametable.errors import TableError
from gametable.limits import MAX_LISTENERS


class CrowdedError(TableError):
    status = 429


class Listener:
    """Signalled by every write to one table. A signal stays set until it has been waited for."""

    def __init__(self, places: threading.Semaphore) -> None:
        self.changed = threading.Event()
        self._places = places

    def wait_until(self, deadline: float, abandoned: Callable[[], bool]) -> bool:
        """Whether the table changed. Returns within a second if the client disconnects."""
        if not self._places.acquire(blocking=False):
            raise CrowdedError(
                f"{MAX_LISTENERS} devices are already waiting on this server. "
                "Ask again in a moment, or without `wait`."
            )
        try:
            while (left := deadline - time.monotonic()) > 0 and not abandoned():
                if self.changed.wait(min(left, 1)):
                    self.changed.clear()
                    return True
            return False
        finally:
            self._places.release()


class Listeners:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._places = threading.Semaphore(MAX_LISTENERS)
        self._tables: dict[Listener, str] = {}

    @contextmanager
    def listening(self, table_id: str) -> Iterator[Listener]:
        listener = Listener(self._places)
        with self._lock:
            self._tables[listener] = table_id
        try:
            yield listener
        finally:
            with self._lock:
                del self._tables[listener]

    def wake(self, table_id: str) -> None:
        with self._lock:
            for listener, listening_to in self._tables.items():
                if listening_to == table_id:
                    listener.changed.set()
