"""What a screen is told each second: the entries that it lacks and, for a watcher, the scorekeeper's latest taps."""

import threading
import time
from typing import NamedTuple

from cachetools import LRUCache

from scorekeeper.games.series import Series, series_store
from scorekeeper.games.store import GameRow, Games, LinkKind, game_store
from scorekeeper.games.wire import Json
from scorekeeper.web.per_app import PerApp
from scorekeeper.words.formats import fill
from scorekeeper.words.night import TABLE_NOTICES, TABLE_TITLES, UNTITLED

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
    def __init__(self, games: Games, series: Series) -> None:
        self._games, self._series = games, series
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

    def news(self, row: GameRow, known: int, head: str, *, has_setup: bool = False) -> Json:
        """For a screen that has `known` entries, the last of them `head`. One that has none may need the set-up too."""
        since, entries = self._games.entries_after(row.id, known, head)
        news: Json = {"since": since, "entries": entries, "coach": bool(row.coach)}
        if not since and not has_setup:
            news["setup"] = self._games.stored_setup(row.id)
        return news

    def night(self, row: GameRow, link_kind: LinkKind) -> Json | None:
        """The link that it gives is of the same kind, so a watcher is never handed a way to score."""
        if (tonight := self._series.tonight(row, link_kind)) is None:
            return None
        night: Json = {"wins": tonight.wins, "next": tonight.next and f"{link_kind}/{tonight.next}"}
        if hosted := tonight.hosted:
            left = hosted.bell_at - time.time()
            table = fill(TABLE_TITLES[hosted.state], place=row.place, number=hosted.number)
            night |= {
                "hosted": True,
                "title": table if hosted.title == UNTITLED.english else f"{table} · {hosted.title}",
                "notice": fill(TABLE_NOTICES[hosted.state], number=hosted.number, newest=hosted.newest),
                "shut": hosted.shut,
                "bell": bool(hosted.bell_at) and left <= 0,
            }
            if left > 0 and link_kind != "watch":  # It changes with every poll, which a watcher's ETag must not.
                night["bell_in"] = round(left, 1)
        return night


def _still_showing(taps: Taps, revision: int) -> bool:
    return bool(taps.taps) and taps.revision == revision and time.monotonic() - taps.heard_at <= _QUIET_AFTER


live_feed = PerApp(lambda: Feed(game_store(), series_store()))
