"""Slow jobs run in child processes, so that no tap waits for a PDF or the solver, and no table waits for another."""

import threading
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Future
from functools import partial
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from cachetools import LRUCache
from flask import Flask
from pebble import ProcessExpired

from scorekeeper.errors import Unavailable
from scorekeeper.language import Message
from scorekeeper.web.per_app import owned_by
from scorekeeper.web.processes import Processes

P = ParamSpec("P")
T = TypeVar("T")

_REMEMBERED = 48


class Busy(Unavailable):
    """The answer is not ready. Asking again soon will do."""


class Job(NamedTuple, Generic[T]):
    workers: "Workers"
    key: Hashable
    table: str
    future: Future[T]

    def answer(self, *, wait: float) -> T:
        """Raises `Busy` after `wait` seconds, and the job goes on unwatched."""
        return self.workers.wait_for(self, wait)


class Workers:
    """Jobs of one kind, each done once. A `table` is whoever a job is for: a game, or else a client's address.

    No table may take more than half of the queue, or of the `most_waiting` requests that wait for an answer.
    """

    def __init__(self, busy: Message, time_limit: float, most_waiting: int) -> None:
        self.time_limit = time_limit
        self._busy, self._most_waiting = busy, most_waiting
        self._processes = Processes()
        self._lock = threading.Lock()
        self._unfinished: dict[Hashable, Job[Any]] = {}
        self._finished: LRUCache[Hashable, Job[Any]] = LRUCache(_REMEMBERED)
        self._waiting: Counter[str] = Counter()

    def knows(self, key: Hashable) -> bool:
        with self._lock:
            return key in self._unfinished or key in self._finished

    def start(
        self, key: Hashable, table: str, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Job[T]:
        """The job that `key` names, begun now if it is new. The function, arguments and result must all pickle."""
        with self._lock:
            if known := self._unfinished.get(key) or self._finished.get(key):
                return known
            if not _has_room(Counter(job.table for job in self._unfinished.values()), table, 4 * self._most_waiting):
                raise Busy(self._busy)
            job: Job[T] = Job(self, key, table, Future())
            threading.Thread(target=self._run, args=(job, partial(function, *args, **kwargs)), daemon=True).start()
            self._unfinished[key] = job
        return job

    def wait_for(self, job: Job[T], seconds: float) -> T:
        with self._lock:  # Each request that waits holds one of the server's threads.
            seat = Counter([job.table] if _has_room(self._waiting, job.table, self._most_waiting) else [])
            self._waiting += seat
        try:
            failure = job.future.exception(seconds if seat else 0)
        except TimeoutError:
            raise Busy(self._busy) from None
        finally:
            with self._lock:
                self._waiting -= seat
        if failure:
            with self._lock:  # It has been reported, so the next request may try again.
                self._finished.pop(job.key, None)
        return job.future.result()

    def close(self) -> None:
        """End every process, busy or not, and so release the requests that wait for them."""
        self._processes.close()

    def _run(self, job: Job[T], call: Callable[[], T]) -> None:
        try:
            settle = partial(job.future.set_result, self._call(job.table, call))
        except Exception as error:
            settle = partial(job.future.set_exception, error)
        with self._lock:
            self._finished[job.key] = self._unfinished.pop(job.key)
            settle()

    def _call(self, table: str, call: Callable[[], T]) -> T:
        try:
            return self._processes.run(table, call, self.time_limit)
        except TimeoutError:
            raise Unavailable(Message("Scorekeeper had to stop: that took too long.")) from None
        except (ProcessExpired, BrokenExecutor):
            raise Unavailable(Message("Scorekeeper had to stop working on that. Try again.")) from None


def _has_room(taken: Counter[str], table: str, most: int) -> bool:
    return taken.total() < most and taken[table] < most / 2


def stop_jobs(app: Flask) -> None:
    for owned in owned_by(app).values():
        if isinstance(owned, Workers):
            owned.close()
