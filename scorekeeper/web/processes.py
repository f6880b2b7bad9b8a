"""The child processes that do slow jobs: usually one, and more while a long job would hold up other tables."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from pebble import ProcessPool

T = TypeVar("T")

_MOST_PROCESSES = 4
# A usual job is over sooner than a new process could start, so one is added only when the others seem stuck.
_PATIENCE = 0.5


class Processes:
    """One process for each table at most. Each is a pool of its own: a larger pool would start them all at once."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._idle: list[ProcessPool] = []
        self._busy_since: dict[str, float] = {}
        self._closed: Future[Any] = Future()

    def run(self, table: str, call: Callable[[], T], time_limit: float) -> T:
        with self._borrowed(table) as pool:
            answer = pool.schedule(call, timeout=time_limit)
            wait([answer, self._closed], return_when=FIRST_COMPLETED)
            if not answer.done():
                raise BrokenExecutor
            return answer.result()

    def close(self) -> None:
        with self._changed:
            if not self._closed.done():
                self._closed.set_result(None)
            self._changed.wait_for(lambda: not self._busy_since)
            while self._idle:
                _end(self._idle.pop())

    @contextmanager
    def _borrowed(self, table: str) -> Iterator[ProcessPool]:
        with self._changed:
            while not self._is_free_for(table):
                self._changed.wait(_PATIENCE / 4)
            if self._closed.done():
                raise BrokenExecutor
            pool = self._idle.pop() if self._idle else _new_pool()
            self._busy_since[table] = time.monotonic()
        try:
            yield pool
        finally:
            with self._changed:
                spare = bool(self._idle)  # One warm process is enough, and a long job leaves a large one.
                if not spare:
                    self._idle.append(pool)
                del self._busy_since[table]
                self._changed.notify_all()
            if spare:
                threading.Thread(target=_end, args=(pool,), daemon=True).start()

    def _is_free_for(self, table: str) -> bool:
        self._idle = [pool for pool in self._idle if pool.active]  # A pool breaks if its idle process is killed.
        if table in self._busy_since:
            return False
        stuck = all(time.monotonic() - since > _PATIENCE for since in self._busy_since.values())
        return bool(self._idle) or (stuck and len(self._busy_since) < _MOST_PROCESSES)


def _new_pool() -> ProcessPool:
    if sys.platform != "win32":
        # Children inherit this from the job's thread. A closed terminal then leaves the server to end them in order.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
    # A fork would copy the server's locks and open database in whatever state its threads had them.
    return ProcessPool(1, initializer=_prepare_child, context=multiprocessing.get_context("spawn"))


def _end(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def _prepare_child() -> None:
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed cannot stop its children."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
