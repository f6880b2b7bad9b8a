"""Limit how fast one client can do something costly."""

import threading
import time
from collections.abc import Callable
from math import ceil

from werkzeug.exceptions import TooManyRequests

from scorekeeper.words.formats import tr


class Throttle:
    """Each client may do `burst` at once, and earns one more every `every` seconds."""

    def __init__(self, burst: int, every: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._every, self._clock = burst, every, clock
        self._rested_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def spend(self, client: str) -> None:
        with self._lock:
            now = self._clock()
            self._rested_at = {each: at for each, at in self._rested_at.items() if at > now}
            rested_at = self._rested_at.get(client, now) + self._every
            if (wait := ceil(rested_at - now - self._burst * self._every - 1e-6)) > 0:
                message = tr("That is too many in a short time. Wait {seconds} s and try again.", seconds=wait)
                raise TooManyRequests(message, retry_after=wait)
            self._rested_at[client] = rested_at
