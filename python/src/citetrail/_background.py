"""The one thread on which watched calls are checked."""

import atexit
import logging
import os
import threading
from collections.abc import Callable
from queue import SimpleQueue

logger = logging.getLogger("citetrail")

MOST_BYTES = 256 * 2**20
"""Of calls that wait. Past it a call goes unchecked, since the other choices are to block or to swell."""
_WAIT_AT_EXIT = 60


class _Worker:
    def __init__(self) -> None:
        # Both can be entered twice by one thread, as when the garbage collector ends an abandoned stream.
        self.jobs: SimpleQueue[tuple[Callable[[], None], int]] = SimpleQueue()
        self.changed = threading.Condition(threading.RLock())
        self.held = 0
        self.started = False

    def run(self) -> None:
        while True:
            job, size = self.jobs.get()
            job()
            del job
            with self.changed:
                self.held -= size
                self.changed.notify_all()


_worker = _Worker()


def submit(job: Callable[[], None], size: int) -> bool:
    """False when there is no room. `job` must not raise, and holds `size` bytes."""
    with _worker.changed:
        if _worker.held and _worker.held + size > MOST_BYTES:
            return False
        if not _worker.started:
            _worker.started = True
            threading.Thread(target=_worker.run, name="citetrail-watch", daemon=True).start()
        _worker.held += size
    _worker.jobs.put((job, size))
    return True


def flush(timeout: float | None = None) -> bool:
    """Waits until every finished call of a watched client is checked. False if the time ran out."""
    with _worker.changed:
        return _worker.changed.wait_for(lambda: not _worker.held, timeout)


@atexit.register
def _flush_at_exit() -> None:
    if not flush(_WAIT_AT_EXIT):
        logger.warning("citetrail: the program ended before all of its calls were checked.")


def _forget_parent() -> None:
    global _worker
    _worker = _Worker()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_parent)
