"""The parts of a night's pages that change, which the pages ask for again and again."""

import threading
import time
from collections.abc import Callable
from hashlib import blake2s

from cachetools import TTLCache
from flask import Response, request

from scorekeeper.language import LANGUAGES, spoken
from scorekeeper.web.per_app import PerApp

_NIGHTS = 64
_FRESH_FOR = 1.0


def etag_of(html: str) -> str:
    return f'W/"{blake2s(html.encode(), digest_size=8).hexdigest()}"'


def send_board(html: str) -> Response:
    """Unless the page has it already. It counts down to the bell by this computer's clock, and not its own."""
    headers = {"ETag": etag_of(html), "Clock": f"{time.time():.2f}"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status=304, headers=headers, mimetype="text/plain")
    return Response(html, headers=headers, mimetype="text/plain")


class Boards:
    """A room's screen is drawn once a second at most in each language, however many show it and whatever is banked."""

    def __init__(self) -> None:
        self._fresh: TTLCache[tuple[str, str], str] = TTLCache(_NIGHTS * len(LANGUAGES), _FRESH_FOR)
        self._lock = threading.Lock()

    def drawn(self, key: str, draw: Callable[[], str]) -> str:
        with self._lock:
            if (html := self._fresh.get((key, spoken()))) is None:
                html = self._fresh[key, spoken()] = draw()
            return html

    def forget(self, key: str) -> None:
        with self._lock:
            for language in LANGUAGES:
                self._fresh.pop((key, language), None)


room_boards = PerApp(Boards)
