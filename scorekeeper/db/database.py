"""The database file: opening, upgrading, transactions, its health and closing."""

import os
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scorekeeper.db import faults
from scorekeeper.db.migrations import MIGRATIONS
from scorekeeper.errors import Unavailable
from scorekeeper.language import Message
from scorekeeper.words.formats import tr

FILE_NAME = "scorekeeper.sqlite3"
# Once the file is open its troubles go to phones, which have no business knowing its path.
_NAME = Message("Scorekeeper’s data file")
_LOCK_WAIT_MS = 3000
# Every game waits while a checkpoint does, so it soon gives way to a long reader, such as a backup.
_CHECKPOINT_WAIT_MS = 100
# After reading the whole file for damage, rest this many times as long as that took.
_REST = 100


def new_key() -> str:
    """Unguessable, and safe in a link or a cookie."""
    return secrets.token_urlsafe(16)


def connect(path: Path, how: str) -> sqlite3.Connection:
    """`how` is the query of a SQLite URI, such as `mode=ro`."""
    uri = f"{path.absolute().as_uri()}?{how}"
    connection = sqlite3.connect(uri, timeout=_LOCK_WAIT_MS / 1000, isolation_level=None, uri=True)
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync leaves the data in the drive's cache.
    return connection


def parts_of(path: Path) -> list[Path]:
    """The file itself, then those that SQLite may keep beside it."""
    return [Path(os.path.realpath(path) + suffix) for suffix in ("", "-wal", "-shm", "-journal")]


def keep_private(path: Path) -> None:
    """SQLite gives any later side file the permissions of the main one."""
    for part in parts_of(path):
        with suppress(OSError):  # It may not be there, or may be on a disk that has no permissions.
            part.chmod(part.stat().st_mode & 0o600)


def existing(folder: Path) -> Path:
    path = folder / FILE_NAME
    with faults.blaming(path):
        try:
            path.stat()
        except FileNotFoundError:
            raise Unavailable(f"There is no Scorekeeper data in {folder}. Give its folder with --data.") from None
    return path


def version_of(path: Path, how: str = "mode=ro") -> int:
    """Refuses, without touching it, a file that is empty, another program's or a newer release's."""
    if not path.stat().st_size:  # SQLite would take it for a new database, and delete its -wal file.
        raise faults.emptied(path)
    with closing(connect(path, how)) as connection:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise Unavailable(f"{path} is from a newer Scorekeeper, and was left untouched. Upgrade to open it.")
        if not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
            raise faults.emptied(path)
        if not faults.is_scorekeepers(connection):
            raise Unavailable(f"{path} is not Scorekeeper’s data, and was left untouched.")
    return version


def _upgrade(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[connection.execute("PRAGMA user_version").fetchone()[0] :]:
            for change in migration:
                if callable(change):
                    change(connection)
                else:
                    connection.execute(change)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        # A new key would break every open page, so it is made once and kept with the data.
        connection.execute("INSERT OR IGNORE INTO settings VALUES ('secret', ?)", [secrets.token_hex()])


def _create_if_missing(path: Path) -> None:
    """The file appears whole or not at all, so an empty one always means that something was lost."""
    if os.path.lexists(path):
        return
    log = path.with_name(f"{FILE_NAME}-wal")
    if log.exists() and log.stat().st_size:
        raise faults.Damaged(
            f"{path} is missing.", f"Put it back, restore a backup, or delete {log.name} to start afresh."
        )
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        new = Path(scratch, FILE_NAME)
        new.touch(mode=0o600)
        with closing(connect(new, "mode=rw")) as connection:
            _upgrade(connection)
        new.rename(path)


class Database:
    """One connection for each thread: a connection for each request would double the cost of a write.

    Once the file is known to be damaged, nothing more is written to it. What can still be read may be, to rescue it.
    """

    def __init__(self, folder: Path, *, create: bool = True) -> None:
        self.path = folder / FILE_NAME if create else existing(folder)
        self._local = threading.local()
        # SQLite makes a second writer sleep and try again; a lock hands over at once.
        self._writer = threading.RLock()
        self._last_write_failed = False
        self._damage: Callable[[], Unavailable] | None = None
        self._verified: tuple[int, int] | None = None
        self._rested_at = 0.0
        with faults.blaming(self.path):
            _create_if_missing(self.path)
            self._opened = self.path.stat()
            version = version_of(self.path)
            keep_private(self.path)
            if version < len(MIGRATIONS):
                self.verify()
                _upgrade(self.connection)
            self.connection.execute("PRAGMA journal_mode = WAL")

    @property
    def connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "connection"):
            self._check_file()
            opened = connect(self.path, "mode=rw")
            opened.execute("PRAGMA synchronous = FULL")
            opened.execute("PRAGMA foreign_keys = ON")
            self._local.connection = opened
        connection: sqlite3.Connection = self._local.connection
        return connection

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self.connection.execute(query, values).fetchall()
        except faults.SQLITE_ERRORS as error:
            raise self._explained(error) from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk when the block ends. Every game waits for it, so keep the block short."""
        with self._saving():
            with self.connection as connection:
                self._begin(connection)
                yield connection
            self._last_write_failed = False

    def write(self, query: str, *values: object) -> None:
        with self.writing() as connection:
            connection.execute(query, values)

    def setting(self, name: str) -> str:
        return next((value for (value,) in self.read("SELECT value FROM settings WHERE name = ?", name)), "")

    def set_setting(self, name: str, value: str) -> None:
        self.write("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    def check_health(self) -> None:
        """Raise what an entry would meet now. While all is well, this writes nothing."""
        self.verify()
        with self.writing() as connection:
            if self._last_write_failed:  # Only a real write shows whether the disk has room again.
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def verify(self) -> None:
        """Raise if the file is damaged. It is read through again only if it has changed, and for 1% of the time."""
        found, start = self._check_file(), time.monotonic()
        state = (found.st_mtime_ns, found.st_size)
        if not self._damage and state != self._verified and start >= self._rested_at:
            try:
                # A new connection, since an old one would answer from the pages that it remembers.
                with closing(connect(self.path, "mode=ro")) as connection:
                    detail = faults.find_damage(connection)
            except faults.SQLITE_ERRORS as error:
                raise self._explained(error) from error
            if detail:
                raise self.found_damaged(detail)
            self._verified, self._rested_at = state, start + _REST * (time.monotonic() - start)
        self._refuse_if_damaged()

    def found_damaged(self, detail: Message) -> Unavailable:
        """Stop all writing, and return the error to raise."""
        return self._noted(lambda: faults.damaged(_NAME, detail))

    def checkpoint(self) -> None:
        """Empty the -wal file into the main one, so that a copy of that alone holds every game."""
        with self._saving(), closing(connect(self.path, "mode=rw")) as connection:
            connection.execute(f"PRAGMA busy_timeout = {_CHECKPOINT_WAIT_MS}")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def scrub(self) -> None:
        """Write the file afresh. Until then, its spare room and its -wal file still hold what has been deleted."""
        with self._saving():
            self.connection.execute("VACUUM")
        self.checkpoint()

    def close(self) -> None:
        """Leave everything in the one file."""
        with self._writer:
            ((held_up, _, _),) = self.read("PRAGMA wal_checkpoint(TRUNCATE)")
            self.connection.close()
            del self._local.connection
        if held_up:
            raise Unavailable(tr("{file} is in use by another program.", file=_NAME))

    @contextmanager
    def _saving(self) -> Iterator[None]:
        self._check_file()
        self._refuse_if_damaged()
        with self._writer:
            try:
                yield
            except faults.SQLITE_ERRORS as error:
                self._last_write_failed = True
                raise self._explained(error) from error

    def _begin(self, connection: sqlite3.Connection) -> None:
        if not self._last_write_failed:
            connection.execute("BEGIN IMMEDIATE")
            return
        # If each writer in turn waited out another program's lock, their queue would take all the server's threads.
        connection.execute("PRAGMA busy_timeout = 0")
        try:
            connection.execute("BEGIN IMMEDIATE")
        finally:
            connection.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_MS}")

    def _check_file(self) -> os.stat_result:
        """SQLite goes on saving to a file that has been deleted or emptied, and all of that is lost when it stops."""
        try:
            found = self.path.stat()
        except FileNotFoundError:
            raise self._noted(lambda: faults.removed(_NAME)) from None
        except OSError as error:
            raise faults.explain(error, _NAME) from error
        if not os.path.samestat(found, self._opened):
            raise self._noted(lambda: faults.removed(_NAME))
        if not found.st_size:
            raise self._noted(lambda: faults.emptied(_NAME))
        return found

    def _refuse_if_damaged(self) -> None:
        if self._damage:
            raise self._damage()

    def _explained(self, error: Exception) -> Unavailable:
        if not faults.is_of_the_file(error):
            raise error
        self._check_file()
        return self._noted(lambda: faults.explain(error, _NAME))

    def _noted(self, make: Callable[[], Unavailable]) -> Unavailable:
        """The error is made afresh for each visitor, in their language."""
        if isinstance(error := make(), faults.Damaged):
            self._damage = make
        return error
