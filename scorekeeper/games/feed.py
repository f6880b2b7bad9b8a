"""What a screen is told each second: the entries that it lacks and, for a watcher, the scorekeeper's latest taps."""

import threading
import time
from typing import NamedTuple

from cachetools import LRUCache

from scorekeeper.games.store import GameRow, game_store
from scorekeeper.games.wire import Json
from scorekeeper.web.per_app import PerApp

_GAMES = 1024
# A phone that keeps score asks every second.
_QUIET_AFTER = 5


class Taps(NamedTuple):
    """They are not part of the game yet, so they are not stored."""

    phone: str
    revision: int
    taps: tuple[str, ...]
    heard_at: float


class Feed:
    def __init__(self) -> None:
        self._taps: LRUCache[str, Taps] = LRUCache(_GAMES)
        self._lock = threading.Lock()

    def hear(self, game_id: str, phone: str, revision: int, taps: tuple[str, ...]) -> None:
        """A second phone that is only open does not wipe the taps of the one in use."""
        with self._lock:
            old = self._taps.get(game_id)
            if taps or not old or old.phone == phone or not _still_showing(old, revision):
                self._taps[game_id] = Taps(phone, revision, taps, time.monotonic())

    def live(self, row: GameRow) -> tuple[tuple[str, ...], bool]:
        """The taps on the scorekeeper's screen, and whether that phone has gone quiet."""
        with self._lock:
            taps = self._taps.get(row.id)
        quiet = not self.in_touch(row.id)
        return taps.taps if taps and _still_showing(taps, row.revision) else (), quiet

    def in_touch(self, game_id: str) -> bool | None:
        """Whether a phone that keeps score is being heard from. None if none has been since the server started."""
        with self._lock:
            taps = self._taps.get(game_id)
        return None if taps is None else time.monotonic() - taps.heard_at <= _QUIET_AFTER


def news(row: GameRow, known: int, head: str, *, has_setup: bool = False) -> Json:
    """For a screen that has `known` entries, the last of them `head`. One that has none may need the set-up too."""
    since, entries = game_store().entries_after(row.id, known, head)
    told: Json = {"since": since, "entries": entries, "coach": bool(row.coach)}
    if not since and not has_setup:
        told["setup"] = game_store().stored_setup(row.id)
    return told


def _still_showing(taps: Taps, revision: int) -> bool:
    return bool(taps.taps) and taps.revision == revision and time.monotonic() - taps.heard_at <= _QUIET_AFTER


live_feed = PerApp(Feed)
