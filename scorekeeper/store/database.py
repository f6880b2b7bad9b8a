"""The database file: opening, upgrading, transactions and backups."""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from scorekeeper.errors import Unavailable
from scorekeeper.store.migrations import MIGRATIONS

FILE_NAME = "scorekeeper.sqlite3"


def new_key() -> str:
    """Unguessable, and safe in a link or a cookie."""
    return secrets.token_urlsafe(16)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        raise Unavailable(f"Cannot use {path}: {error}.") from error


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _existing(folder: Path) -> Path:
    if not (folder / FILE_NAME).is_file():
        raise Unavailable(f"There is no Scorekeeper data in {folder}. Give its folder with --data.")
    return folder / FILE_NAME


class Database:
    """One connection for each thread: a connection for each request would double the cost of a write."""

    def __init__(self, folder: Path, *, create: bool = True) -> None:
        self.path = folder / FILE_NAME if create else _existing(folder)
        self._local = threading.local()
        # SQLite makes a second writer sleep and try again; a lock hands over at once.
        self._writer = threading.RLock()
        with _explained(self.path):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._version() < len(MIGRATIONS):
                self._upgrade()
            self.connection.execute("PRAGMA journal_mode = WAL")

    def _version(self) -> int:
        if not self.path.exists():
            return 0
        with _read_only(self.path) as connection:
            version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise Unavailable(f"{self.path} is from a newer Scorekeeper, and was left untouched. Upgrade to open it.")
        return version

    def _upgrade(self) -> None:
        with self.writing() as connection:
            for migration in MIGRATIONS[connection.execute("PRAGMA user_version").fetchone()[0] :]:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            # A new key would break every open page, so it is made once and kept with the data.
            connection.execute("INSERT OR IGNORE INTO settings VALUES ('secret', ?)", [secrets.token_hex()])

    @property
    def connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "connection"):
            opened = sqlite3.connect(self.path, isolation_level=None)
            opened.execute("PRAGMA synchronous = FULL")
            opened.execute("PRAGMA foreign_keys = ON")
            self._local.connection = opened
        connection: sqlite3.Connection = self._local.connection
        return connection

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self.connection.execute(query, values).fetchall()
        except sqlite3.OperationalError as error:
            raise Unavailable(f"The computer that runs Scorekeeper cannot read its disk ({error}).") from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk when the block ends."""
        try:
            with self._writer, self.connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection
        except sqlite3.OperationalError as error:
            raise Unavailable(
                f"The computer that runs Scorekeeper cannot save. Its disk may be full or read-only ({error})."
            ) from error

    def write(self, query: str, *values: object) -> None:
        with self.writing() as connection:
            connection.execute(query, values)

    def setting(self, name: str) -> str:
        return next((value for (value,) in self.read("SELECT value FROM settings WHERE name = ?", name)), "")

    def set_setting(self, name: str, value: str) -> None:
        self.write("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)


def back_up(folder: Path, out: Path) -> Path:
    """Copy the data as of one moment, even while it is being written. An older copy is replaced only by a whole one."""
    source = _existing(folder)
    out = out / FILE_NAME if out.is_dir() else out
    if out.resolve() == source.resolve():
        raise Unavailable(f"{out} is the data itself. Choose another place for the copy.")
    partial = out.with_name(f"{out.name}.{secrets.token_hex(4)}.partial")
    with _explained(out):
        partial.touch(mode=0o600)
        try:
            with _read_only(source) as live, closing(sqlite3.connect(partial)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.replace(out)
        finally:
            partial.unlink(missing_ok=True)
    return out
