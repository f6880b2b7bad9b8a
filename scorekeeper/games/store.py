"""Games and their logs."""

import json
import secrets
import threading
import time
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from cachetools import LRUCache

from scorekeeper.db import codec
from scorekeeper.db.database import Database, new_key
from scorekeeper.db.faults import LOST_ENTRIES
from scorekeeper.errors import Erased, ScorekeeperError, Stale, Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.limits import MAX_ENTRIES
from scorekeeper.game.log import Entry, Undo, winds_up
from scorekeeper.web.per_app import PerApp, app_database
from scorekeeper.words.formats import tr
from scorekeeper.words.night import NIGHT_IS_OVER

LinkKind = Literal["game", "score", "watch"]
START = "start"
COLUMNS = {"game": "id", "score": "score_key", "watch": "watch_key"}
# About 60 MB of replayed games, which is some 200 of the usual length.
_CACHED_STEPS = 120_000
# A game at its limit can still be ended, or undone to its start.
_MOST_STORED = 2 * MAX_ENTRIES
_INSERT_ENTRY = "INSERT INTO entries (game, revision, id, body) VALUES (?, ?, ?, ?)"

# Reading the summaries would be most of the work of each page that lists games. These take about 10 MB at most.
cached_listing = lru_cache(maxsize=4096)(codec.read_listing)


class GameRow(NamedTuple):
    id: str
    scorebook: int
    score_key: str
    watch_key: str
    revision: int
    coach: bool
    deleted: bool
    night: str | None
    place: int
    """The number of its table in a hosted night, and otherwise 0."""
    closed_at: int | None
    rowid: int

    def key(self, link_kind: LinkKind) -> str:
        return str(getattr(self, COLUMNS[link_kind]))


class Log(NamedTuple):
    revision: int
    head: str
    """The id of the latest entry."""
    game: Game
    standing: tuple[str, ...] = ()
    """The ids of the entries that have not been undone."""

    def after(self, entry_id: str, entry: Entry) -> "Log":
        standing = self.standing[:-1] if isinstance(entry, Undo) else (*self.standing, entry_id)
        return Log(self.revision + 1, entry_id, self.game.add(entry), standing)


class Sent(NamedTuple):
    """An entry on its way in. It is only made once it is known to be new, and to follow the latest."""

    id: str
    after: str
    make: Callable[[Game], Entry]
    undoes: str = ""
    """The entry that an undo means to take back, if it names one."""


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[str, Log] = LRUCache(_CACHED_STEPS, getsizeof=_weight)
        self._lock = threading.Lock()
        self.start_an_epoch()

    def start_an_epoch(self) -> None:
        """Phones then ask about every game that they hold, which may have been lost to a restore, or erased."""
        self.epoch = str(time.time())

    def create(self, scorebook: int, game: Game, game_id: str = "", *, coach: bool = False) -> str:
        with self._database.writing() as connection:
            return insert_game(connection, scorebook, game, game_id, coach=coach)

    def find(self, link_kind: LinkKind, key: str) -> GameRow | None:
        rows = self._database.read(
            f"SELECT {', '.join(GameRow._fields)} FROM games WHERE {COLUMNS[link_kind]} = ?", key
        )
        return GameRow(*rows[0]) if rows else None

    def load(self, game_id: str, revision: int) -> Log:
        """The game as of `revision` or later."""
        with self._lock:
            if (log := self._cache.get(game_id)) and log.revision >= revision:
                return log
        # In this order, so that a game which is erased meanwhile is not taken for one that has lost its entries.
        rows = self._database.read("SELECT id, body FROM entries WHERE game = ? ORDER BY revision", game_id)
        setup = self._column("setup", game_id)
        if len(rows) < revision:
            raise self._database.found_damaged(LOST_ENTRIES)
        entries = {entry_id: codec.read_entry(body) for entry_id, body in rows}
        game = Game.from_log(codec.read_setup(setup), entries.values())
        id_of = {id(entry): entry_id for entry_id, entry in entries.items()}
        standing = tuple(id_of[id(entry)] for entry in game.entries)
        return self._remember(game_id, Log(len(rows), rows[-1][0] if rows else START, game, standing))

    def entries_after(self, game_id: str, known: int, head: str) -> tuple[int, list[dict[str, Any]]]:
        """How many entries are left out, and the rest. None are, unless entry number `known` is `head`."""
        query = "SELECT id, body FROM entries WHERE game = ? AND revision >= ? ORDER BY revision"
        rows = self._database.read(query, game_id, known) if 0 < known <= _MOST_STORED else []
        since, rows = (known, rows[1:]) if rows and rows[0][0] == head else (0, self._database.read(query, game_id, 0))
        return since, [{"id": entry_id, **json.loads(body)} for entry_id, body in rows]

    def stored_setup(self, game_id: str) -> object:
        return json.loads(self._column("setup", game_id))

    def was_erased(self, game_id: str) -> bool:
        return bool(self._database.read("SELECT 1 FROM revoked_keys WHERE key = ?", game_id))

    def renames(self, game_id: str, revision: int, setup: str, names: Collection[str]) -> dict[str, str]:
        """What its first players are called now, where that differs. `names` are today's, which spare most replays."""
        if all(name in names for name in json.loads(setup)["names"]):
            return {}
        game = self.load(game_id, revision).game
        pairs = zip(game.setup.names, (player.name for player in game.start.players), strict=True)
        return {old: new for old, new in pairs if old != new}

    def append(self, game_id: str, sent: Sequence[Sent]) -> tuple[Log, ScorekeeperError | None]:
        """Store entries in order, each at most once, up to the first that is refused.

        Judging may replay a long game, so it is done outside the write lock, which all games share. If another phone
        adds to this game meanwhile, the entries are judged again.

        A night that has ended takes none. A phone keeps those that are stale, and sends them if it is reopened.
        """
        while True:
            before = self.load(game_id, self._column("revision", game_id))
            log, admitted, refusal = self._judge(game_id, before, sent)
            if admitted and self._column("(SELECT ended FROM nights WHERE nights.id = night)", game_id):
                return before, Stale(NIGHT_IS_OVER)
            if not admitted or self._store(game_id, before.revision, admitted, log.game):
                return self._remember(game_id, log), refusal

    def revoke(self, game_id: str, link_kind: LinkKind) -> None:
        """For every game of the night at that table, since a link to any of them leads on to the latest."""
        table = "(night, place) = (SELECT night, place FROM games WHERE id = :id)"
        with self._database.writing() as connection:
            games = connection.execute(f"SELECT id FROM games WHERE id = :id OR {table}", {"id": game_id}).fetchall()
            keys = [(new_key(), each) for (each,) in games]
            connection.executemany(f"UPDATE games SET {COLUMNS[link_kind]} = ? WHERE id = ?", keys)
            if link_kind == "score":
                connection.execute(
                    f"UPDATE night_tables SET key = :key WHERE {table}", {"id": game_id, "key": new_key()}
                )

    def set_coach(self, game_id: str, *, on: bool) -> None:
        self._database.write("UPDATE games SET coach = ? WHERE id = ?", on, game_id)

    def set_deleted(self, game_id: str, *, deleted: bool) -> None:
        self._database.write("UPDATE games SET deleted = ? WHERE id = ?", deleted, game_id)

    def erase(self, game_id: str) -> None:
        """For good, if it is deleted. A game of a hosted night goes only with its night."""
        with self._database.writing() as connection:
            self._erase(connection, "id = ? AND deleted AND NOT place", game_id)
        self._database.scrub()

    def erase_night(self, night_id: str) -> None:
        """A hosted night and all its games, for good, if it is deleted."""
        with self._database.writing() as connection:
            deleted = "(SELECT id FROM nights WHERE id = ? AND deleted)"
            self._erase(connection, f"night = {deleted}", night_id)
            connection.execute(f"DELETE FROM night_tables WHERE night = {deleted}", [night_id])
            connection.execute(f"DELETE FROM nights WHERE id = {deleted}", [night_id])
        self._database.scrub()

    def _erase(self, connection: Connection, condition: str, value: str) -> None:
        """Each id is kept as a revoked key, so that a phone which still holds the game cannot put it back."""
        games = connection.execute(f"SELECT id FROM games WHERE {condition}", [value]).fetchall()
        for table in ("entries", "reviews", "seatings"):
            connection.executemany(f"DELETE FROM {table} WHERE game = ?", games)
        connection.executemany("DELETE FROM games WHERE id = ?", games)
        connection.executemany("INSERT OR IGNORE INTO revoked_keys VALUES (?)", games)
        self.start_an_epoch()
        with self._lock:
            for (game_id,) in games:
                self._cache.pop(game_id, None)

    def _column(self, name: str, game_id: str) -> Any:
        if rows := self._database.read(f"SELECT {name} FROM games WHERE id = ?", game_id):
            return rows[0][0]
        raise Erased

    def _judge(
        self, game_id: str, log: Log, sent: Sequence[Sent]
    ) -> tuple[Log, dict[str, Entry], ScorekeeperError | None]:
        """The log with the new entries, those entries by id, and the refusal that stopped them, if any."""
        admitted: dict[str, Entry] = {}
        loaded = log.revision
        for each in sent:
            # A repeat is always stale too, so this comes first: its reply was lost, and it did count.
            if each.id in admitted or self._holds(game_id, each.id, loaded):
                continue
            try:
                entry = _admit(log, each)
                log = log.after(each.id, entry)
            except ScorekeeperError as error:
                return log, admitted, error
            admitted[each.id] = entry
        return log, admitted, None

    def _holds(self, game_id: str, entry_id: str, revision: int) -> bool:
        """Whether the entry was in the log by `revision`."""
        rows = self._database.read("SELECT revision FROM entries WHERE game = ? AND id = ?", game_id, entry_id)
        return any(stored <= revision for (stored,) in rows)

    def _store(self, game_id: str, after: int, entries: dict[str, Entry], game: Game) -> bool:
        """False, with nothing written, if the stored log is no longer at revision `after`."""
        rows = [
            (game_id, revision, entry_id, codec.write_entry(entry))
            for revision, (entry_id, entry) in enumerate(entries.items(), after + 1)
        ]
        values = (after + len(rows), codec.write_listing(game), _closed_at(game), game_id, after)
        with self._database.writing() as connection:
            update = """UPDATE games SET revision = ?, summary = ?, closed_at = coalesce(closed_at, ?)
                WHERE id = ? AND revision = ?"""
            if not connection.execute(update, values).rowcount:
                return False
            connection.executemany(_INSERT_ENTRY, rows)
        return True

    def _remember(self, game_id: str, log: Log) -> Log:
        with self._lock:
            if self._cache.get(game_id, log).revision <= log.revision:
                self._cache[game_id] = log
        return log


def insert_game(connection: Connection, scorebook: int, game: Game, game_id: str = "", **columns: object) -> str:
    """A game that already has this id is left as it is, and one that was deleted for good stays so."""
    if connection.execute("SELECT 1 FROM revoked_keys WHERE key = ?", [game_id]).fetchone():
        raise Erased
    game_id = game_id or secrets.token_hex(6)
    columns = {"score_key": new_key(), "watch_key": new_key()} | columns
    columns |= {
        "id": game_id,
        "scorebook": scorebook,
        "setup": codec.write_setup(game.setup),
        "revision": len(game.entries),
        "summary": codec.write_listing(game),
        "closed_at": _closed_at(game),
    }
    marks = ", ".join(f":{name}" for name in columns)
    query = f"INSERT INTO games ({', '.join(columns)}) VALUES ({marks}) ON CONFLICT (id) DO NOTHING"
    if connection.execute(query, columns).rowcount:
        bodies = enumerate(map(codec.write_entry, game.entries), 1)
        connection.executemany(_INSERT_ENTRY, ((game_id, number, f"file-{number}", body) for number, body in bodies))
    return game_id


def _closed_at(game: Game) -> int | None:
    return int(time.time()) if game.table.over else None


def _weight(log: Log) -> int:
    return log.game.steps + 20


def _admit(log: Log, sent: Sent) -> Entry:
    if sent.after != log.head or (sent.undoes and log.standing[-1:] != (sent.undoes,)):
        raise Stale(tr("The game has moved on since this page last heard from it."))
    entry = sent.make(log.game)
    if log.revision >= (_MOST_STORED if winds_up(entry) else MAX_ENTRIES):
        raise Unreadable(
            tr("A game can have {most} entries at most. Export it and import it to play on.", most=MAX_ENTRIES)
        )
    return entry


game_store = PerApp(lambda: Games(app_database()))
