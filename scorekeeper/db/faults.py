"""What can be wrong with a data file: how to find it, and what to say. `name` is what a message calls the file."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from scorekeeper.db import codec
from scorekeeper.errors import Unavailable, Unreadable
from scorekeeper.language import Message
from scorekeeper.words.formats import tr

# The sqlite3 module raises the second when SQLite's own message quotes a garbled schema.
SQLITE_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)

LOST_ENTRIES, _GARBLED = Message("a game has lost entries"), Message("some of its text is garbled")
# SQLite checks its own structure, and not the text inside it.
_TEXTS: dict[str, Callable[[str], object]] = {
    "SELECT setup FROM games": codec.read_setup,
    "SELECT summary FROM games": partial(codec.read_listing, ""),
    # Reading every entry would take seconds, so those that look like any other play are passed over.
    f"SELECT body FROM entries WHERE NOT (json_valid(body) AND body GLOB '{codec.PLAY_PATTERN}')": codec.read_entry,
}
_ALL_ENTRIES = "SELECT group_concat(body) FROM entries GROUP BY game"
_SHORT_GAMES = "SELECT 1 FROM games WHERE revision != (SELECT count(*) FROM entries WHERE game = games.id)"


class Damaged(Unavailable):
    """The file no longer holds what was saved in it. Trying again will not help."""

    def __init__(self, fault: str, advice: str = "") -> None:
        super().__init__(f"{fault} {advice}".strip())
        self.fault = fault


def _restore() -> str:
    return tr("Put a backup in its place with “scorekeeper restore”, while Scorekeeper is stopped.")


def _lost(fault: str) -> Damaged:
    return Damaged(fault, f"{tr('Nothing more can be saved in it.')} {_restore()}")


def damaged(name: object, detail: object) -> Damaged:
    return _lost(tr("{file} is damaged ({detail}).", file=name, detail=detail))


def emptied(name: object) -> Damaged:
    fault = tr("{file} is empty: any games that it held are gone.", file=name)
    return Damaged(fault, f"{_restore()} {tr('To start afresh, use a new folder.')}")


def removed(name: object) -> Damaged:
    return _lost(tr("{file} has been moved, deleted or replaced.", file=name))


def explain(error: Exception, name: object) -> Unavailable:
    if isinstance(error, OSError):
        return Unavailable(tr("{file} cannot be used: {error}.", file=name, error=error.strerror))
    # The sqlite3 module gives no code to a fault that it found itself, which is stored text that is not UTF-8.
    code = getattr(error, "sqlite_errorcode", None)
    if code is None:
        return damaged(name, _GARBLED)
    match code & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return damaged(name, error)
        case sqlite3.SQLITE_ERROR if str(error).startswith("no such table"):
            return damaged(name, error)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Unavailable(
                tr("{file} is locked by another program on its computer. Close that, and try again.", file=name)
            )
        case sqlite3.SQLITE_IOERR if code in (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_SHORT_READ):
            return Unavailable(tr("{file} cannot be read from its disk ({error}).", file=name, error=error))
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_IOERR:
            return Unavailable(
                tr("{file} cannot be saved. Its disk may be full or read-only ({error}).", file=name, error=error)
            )
    return Unavailable(tr("{file} cannot be used: {error}.", file=name, error=error))


def is_of_the_file(error: BaseException) -> bool:
    """A broken constraint or a misused query is a fault in the code, and must not be blamed on the file."""
    return type(error) in (*SQLITE_ERRORS, sqlite3.OperationalError)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Report any trouble in this block as the trouble of `path`."""
    try:
        yield
    except (OSError, *SQLITE_ERRORS) as error:
        raise explain(error, path) from error


def is_scorekeepers(connection: sqlite3.Connection) -> bool:
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return {"settings", "scorebooks", "games", "entries"} <= tables


def find_damage(connection: sqlite3.Connection) -> Message | None:
    """The first thing wrong in the whole file, or nothing. Some damage raises SQLite's own error instead."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        return Message("it fails SQLite’s integrity check")
    for _ in connection.execute(_ALL_ENTRIES):  # Fetching text that is not UTF-8 raises.
        pass
    for query, read in _TEXTS.items():
        if any(_is_garbled(text, read) for (text,) in connection.execute(query)):
            return _GARBLED
    return LOST_ENTRIES if connection.execute(_SHORT_GAMES).fetchone() else None


def _is_garbled(text: str, read: Callable[[str], object]) -> bool:
    """Rules or steps that make no sense are the trouble of their own game, and must not stop every other table."""
    try:
        with suppress(Unreadable):
            read(text)
    except (ValueError, KeyError, TypeError, AttributeError):
        return True
    return False
