"""Games and their logs."""

import secrets
import threading
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from cachetools import LRUCache

from scorekeeper.errors import ScorekeeperError, Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.limits import MAX_ENTRIES
from scorekeeper.game.log import Entry, Undo
from scorekeeper.store import codec
from scorekeeper.store.database import Database, new_key

Door = Literal["game", "score", "watch"]
START = "start"
_COLUMNS = {"game": "id", "score": "score_key", "watch": "watch_key"}
# About 60 MB of replayed games, which is some 200 of the usual length.
_CACHED_STEPS = 120_000
_INSERT_ENTRY = "INSERT INTO entries (game, revision, id, body) VALUES (?, ?, ?, ?)"


class Stale(ScorekeeperError):
    """The entry follows one that is no longer the latest."""


class Row(NamedTuple):
    id: str
    scorebook: int
    score_key: str
    watch_key: str
    revision: int
    coach: bool
    deleted: bool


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


class Refusal(NamedTuple):
    id: str
    error: ScorekeeperError


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[str, Log] = LRUCache(_CACHED_STEPS, getsizeof=_weight)
        self._lock = threading.Lock()

    def create(
        self, scorebook: int, game: Game, game_id: str = "", rematch_of: str = "", *, coach: bool = False
    ) -> str:
        """A game that already has this id is left as it is."""
        game_id = game_id or secrets.token_hex(6)
        values = (new_key(), new_key(), codec.write_setup(game.setup), len(game.entries), codec.write_listing(game))
        rows = [
            (game_id, revision, f"file-{revision}", codec.write_entry(entry))
            for revision, entry in enumerate(game.entries, 1)
        ]
        with self._database.writing() as connection:
            inserted = connection.execute(
                "INSERT INTO games (id, scorebook, score_key, watch_key, setup, revision, summary, rematch_of, coach) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
                (game_id, scorebook, *values, rematch_of or None, coach),
            )
            connection.executemany(_INSERT_ENTRY, rows if inserted.rowcount else ())
        return game_id

    def find(self, door: Door, key: str) -> Row | None:
        rows = self._database.read(f"SELECT {', '.join(Row._fields)} FROM games WHERE {_COLUMNS[door]} = ?", key)
        return Row(*rows[0]) if rows else None

    def load(self, game_id: str, revision: int) -> Log:
        """The game as of `revision` or later."""
        with self._lock:
            if (log := self._cache.get(game_id)) and log.revision >= revision:
                return log
        ((setup,),) = self._database.read("SELECT setup FROM games WHERE id = ?", game_id)
        rows = self._database.read("SELECT id, body FROM entries WHERE game = ? ORDER BY revision", game_id)
        if len(rows) < revision:
            raise self._database.found_damaged("a game has lost entries")
        entries = {entry_id: codec.read_entry(body) for entry_id, body in rows}
        game = Game.from_log(codec.read_setup(setup), entries.values())
        id_of = {id(entry): entry_id for entry_id, entry in entries.items()}
        standing = tuple(id_of[id(entry)] for entry in game.entries)
        return self._remember(game_id, Log(len(rows), rows[-1][0] if rows else START, game, standing))

    def entries_after(self, game_id: str, known: int, head: str) -> tuple[int, list[tuple[str, Entry]]]:
        """How many entries are left out, and the rest. None are, unless entry number `known` is `head`."""
        query = "SELECT id, body FROM entries WHERE game = ? AND revision >= ? ORDER BY revision"
        rows = self._database.read(query, game_id, known) if 0 < known <= MAX_ENTRIES * 2 else []
        since, rows = (known, rows[1:]) if rows and rows[0][0] == head else (0, self._database.read(query, game_id, 0))
        return since, [(entry_id, codec.read_entry(body)) for entry_id, body in rows]

    def unfinished_rematch(self, game_id: str, scorebook: int | None) -> str | None:
        query = "SELECT id, summary FROM games WHERE rematch_of = ? AND scorebook = ? AND NOT deleted"
        listings = (codec.read_listing(*row) for row in self._database.read(query, game_id, scorebook))
        return next((listing.id for listing in listings if listing.winners is None), None)

    def append(self, game_id: str, sent: Sequence[Sent]) -> tuple[Log, Refusal | None]:
        """Store entries in order, each at most once, up to the first that is refused.

        Judging may replay a long game, so it is done outside the write lock, which all games share. If another phone
        adds to this game meanwhile, the entries are judged again.
        """
        while True:
            ((revision,),) = self._database.read("SELECT revision FROM games WHERE id = ?", game_id)
            before = self.load(game_id, revision)
            log, admitted, refusal = self._judge(game_id, before, sent)
            if not admitted or self._store(game_id, before.revision, admitted, log.game):
                return self._remember(game_id, log), refusal

    def revoke(self, game_id: str, door: Door) -> None:
        self._database.write(f"UPDATE games SET {_COLUMNS[door]} = ? WHERE id = ?", new_key(), game_id)

    def set_coach(self, game_id: str, *, on: bool) -> None:
        self._database.write("UPDATE games SET coach = ? WHERE id = ?", on, game_id)

    def set_deleted(self, game_id: str, *, deleted: bool) -> None:
        self._database.write("UPDATE games SET deleted = ? WHERE id = ?", deleted, game_id)

    def _judge(self, game_id: str, log: Log, sent: Sequence[Sent]) -> tuple[Log, dict[str, Entry], Refusal | None]:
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
                return log, admitted, Refusal(each.id, error)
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
        values = (after + len(rows), codec.write_listing(game), game_id, after)
        with self._database.writing() as connection:
            update = "UPDATE games SET revision = ?, summary = ? WHERE id = ? AND revision = ?"
            if not connection.execute(update, values).rowcount:
                return False
            connection.executemany(_INSERT_ENTRY, rows)
        return True

    def _remember(self, game_id: str, log: Log) -> Log:
        with self._lock:
            if self._cache.get(game_id, log).revision <= log.revision:
                self._cache[game_id] = log
        return log


def _weight(log: Log) -> int:
    return log.game.steps + 20


def _admit(log: Log, sent: Sent) -> Entry:
    if sent.after != log.head or (sent.undoes and log.standing[-1:] != (sent.undoes,)):
        raise Stale("The game has moved on since this page last heard from it.")
    entry = sent.make(log.game)
    if log.revision >= MAX_ENTRIES and not isinstance(entry, Undo):
        raise Unreadable(f"A game can have {MAX_ENTRIES:,} entries at most. Export it and import it to play on.")
    return entry
