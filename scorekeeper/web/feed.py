"""What watchers are sent. A game may have hundreds, each polling every second, so each change is drawn only once."""

import gzip
import json
import re
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from scorekeeper.errors import Unavailable
from scorekeeper.notation.figures import packed
from scorekeeper.rules.dice import Dice
from scorekeeper.store.games import Games, Log, Row
from scorekeeper.web.facts import watcher_facts

_POLL = re.compile(r"/watch/([\w-]+)/state", re.ASCII)
_GAMES = 256


class Loose(NamedTuple):
    """Dice in the slots, and their keep. They are not part of the game yet, so they are not stored."""

    revision: int
    slots: Dice = ()
    keep: Dice = ()


class Frame(NamedTuple):
    loose: Loose
    etag: str
    view: dict[str, Any]
    gzipped: bytes


class Feed:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._loose: dict[str, Loose] = {}
        self._frames: dict[str, Frame] = {}
        self._showing, self._drawing = threading.Lock(), threading.Lock()

    def show(self, row: Row, loose: Loose) -> None:
        with self._showing:
            _keep(self._loose, row.watch_key, loose)

    def frame(self, row: Row, log: Log, draw_sheet: Callable[[], str]) -> Frame:
        row = row._replace(revision=log.revision)  # The log may be newer than the row that it was loaded for.
        with self._drawing:
            if frame := self._current(row):
                return frame
            loose, old = self._loose_now(row), self._frames.get(row.watch_key)
            sheet = old.view["sheet"] if old and old.loose.revision == log.revision else draw_sheet()
            view = {**watcher_facts(log, loose.slots, loose.keep), "sheet": sheet}
            etag = f'W/"{log.head}.{packed(loose.slots)}.{packed(loose.keep)}"'
            frame = Frame(loose, etag, view, gzip.compress(json.dumps(view).encode(), compresslevel=3))
            _keep(self._frames, row.watch_key, frame)
        return frame

    def _loose_now(self, row: Row) -> Loose:
        loose = self._loose.get(row.watch_key)
        return loose if loose and loose.revision == row.revision else Loose(row.revision)

    def _current(self, row: Row) -> Frame | None:
        frame = self._frames.get(row.watch_key)
        return frame if frame and frame.loose == self._loose_now(row) else None

    def ahead_of(self, app: WSGIApplication) -> WSGIApplication:
        """Answer a poll whose frame is already drawn, at a tenth of Flask's cost. All else goes on to `app`."""

        def shortcut(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            frame = None
            poll = environ["REQUEST_METHOD"] == "GET" and _POLL.fullmatch(environ["PATH_INFO"])
            if poll and "gzip" in environ.get("HTTP_ACCEPT_ENCODING", ""):
                with suppress(Unavailable):
                    row = self._games.find("watch", poll[1])
                    frame = self._current(row) if row and not row.deleted else None
            if frame is None:
                return app(environ, start_response)
            headers = [("ETag", frame.etag), ("Cache-Control", "no-store")]
            if environ.get("HTTP_IF_NONE_MATCH") == frame.etag:
                start_response("304 Not Modified", headers)
                return []
            start_response("200 OK", [*headers, ("Content-Type", "application/json"), ("Content-Encoding", "gzip")])
            # Given no length, waitress hangs up, as it does after a 304. Each open connection slows its every loop.
            return iter([frame.gzipped])

        return shortcut


def _keep(latest: dict[str, Any], key: str, value: object) -> None:
    latest.pop(key, None)
    latest[key] = value
    if len(latest) > _GAMES:
        del latest[next(iter(latest))]
