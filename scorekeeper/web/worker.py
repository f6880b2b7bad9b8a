"""Slow jobs run in a child process, one at a time, so that no tap waits for a PDF or the solver."""

import pickle
import subprocess
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from scorekeeper.errors import ScorekeeperError, Unavailable

_REMEMBERED = 48


class Busy(Unavailable):
    """The answer is not ready. Asking again soon will do."""


class Worker:
    """Functions are given by name, so that the server never imports WeasyPrint or NumPy itself."""

    def __init__(self, job: str, time_limit: float, most_waiting: int) -> None:
        self._job, self._time_limit, self._most_waiting = job, time_limit, most_waiting
        self._queue: SimpleQueue[tuple[Future[Any], str, Callable[[], tuple[Any, ...]]]] = SimpleQueue()
        self._answers: OrderedDict[Hashable, Future[Any]] = OrderedDict()
        self._lock = threading.Lock()
        self._waiting = threading.Semaphore(most_waiting)
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._child: subprocess.Popen[bytes] | None = None

    def knows(self, key: Hashable) -> bool:
        return key in self._answers

    def ask(self, key: Hashable, function: str, arguments: Callable[[], tuple[Any, ...]], wait: float) -> Any:
        """The answer to a call, which is made once for each `key`. After `wait` seconds it goes on unwatched."""
        busy = Busy(f"Scorekeeper is still {self._job}. Try again in a moment.")
        with self._lock:
            if key not in self._answers:
                if self._queue.qsize() >= 4 * self._most_waiting:
                    raise busy
                self._answers[key] = Future()
                self._queue.put((self._answers[key], function, arguments))
            self._answers.move_to_end(key)
            answer = self._answers[key]
            if len(self._answers) > _REMEMBERED:
                self._answers.popitem(last=False)
            if self._thread.ident is None:
                self._thread.start()
        # Each request that waits holds one of the server's threads.
        waits = not answer.done() and self._waiting.acquire(blocking=False)
        try:
            return answer.result(wait if waits else 0)
        except TimeoutError:
            raise busy from None
        except Exception:
            with self._lock:
                self._answers.pop(key, None)
            raise
        finally:
            if waits:
                self._waiting.release()

    def _work(self) -> None:
        while True:
            answer, function, arguments = self._queue.get()
            try:
                answer.set_result(self._call(function, arguments()))
            except Exception as error:
                answer.set_exception(error)

    def _call(self, function: str, arguments: tuple[Any, ...]) -> Any:
        if self._child is None or self._child.poll() is not None:
            command = [sys.executable, "-P", "-m", "scorekeeper.web.child"]
            self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        child = self._child
        assert child.stdin and child.stdout
        timer = threading.Timer(self._time_limit, child.kill)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump((function, arguments), child.stdin)
            child.stdin.flush()
            answer = pickle.load(child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            with suppress(OSError), child:
                child.kill()
            raise Unavailable(f"Scorekeeper had to stop {self._job}: it failed or took too long. Try again.") from None
        finally:
            timer.cancel()
        if isinstance(answer, ScorekeeperError):
            raise answer
        return answer
