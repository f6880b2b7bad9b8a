"""The room's screen is drawn once a second at most, however many screens show it and however fast the tables bank."""

import gzip
import threading
from typing import NamedTuple
from zlib import crc32

from cachetools import TTLCache

from scorekeeper.web.per_app import PerApp

_NIGHTS = 64
_FRESH_FOR = 1.0


class Board(NamedTuple):
    etag: str
    gzipped: bytes


class Boards:
    """By the key of the room's link."""

    def __init__(self) -> None:
        self._fresh: TTLCache[str, Board] = TTLCache(_NIGHTS, _FRESH_FOR)
        self._lock = threading.Lock()

    def get(self, key: str) -> Board | None:
        with self._lock:
            return self._fresh.get(key)

    def put(self, key: str, html: str) -> Board:
        data = html.encode()
        board = Board(f'W/"{crc32(data):x}"', gzip.compress(data, 3))
        with self._lock:
            self._fresh[key] = board
        return board

    def forget(self, key: str) -> None:
        with self._lock:
            self._fresh.pop(key, None)


room_boards = PerApp(Boards)
