"""The room's screen is drawn once a second at most, however many screens show it and however fast the tables bank."""

import threading
from collections.abc import Callable

from cachetools import TTLCache

from scorekeeper.web.per_app import PerApp

_NIGHTS = 64
_FRESH_FOR = 1.0


class Boards:
    """By the key of the room's link."""

    def __init__(self) -> None:
        self._fresh: TTLCache[str, str] = TTLCache(_NIGHTS, _FRESH_FOR)
        self._lock = threading.Lock()

    def drawn(self, key: str, draw: Callable[[], str]) -> str:
        with self._lock:
            if (html := self._fresh.get(key)) is None:
                html = self._fresh[key] = draw()
            return html

    def forget(self, key: str) -> None:
        with self._lock:
            self._fresh.pop(key, None)


room_boards = PerApp(Boards)
