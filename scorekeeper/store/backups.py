"""Copy the data as of one moment, even while it is being written. Making a backup never loses anything."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.errors import Unavailable
from scorekeeper.store import faults
from scorekeeper.store.database import FILE_NAME, connect, existing, version_of

_ELSEWHERE = "It was left as it is. Choose another name for the copy."
# Byte 18 of a SQLite file is 2 if it keeps a -wal file, as data in use does and a backup does not.
_FORMAT_AT, _KEEPS_WAL = 18, b"\x02"


def back_up(folder: Path, out: Path) -> Path:
    """Returns the file written: `out`, or a file in it if that is a folder."""
    source = existing(folder)
    with faults.blaming(source):
        version_of(source)
        with closing(connect(source, "mode=ro")) as live:
            live.execute("BEGIN")  # What is checked is then what is copied.
            if detail := faults.find_damage(live):
                raise faults.damaged(source, detail)
            revisions = _revisions(live)
            # The source has just been read from end to end, so any trouble from here on is the destination's.
            with faults.blaming(out):
                out = out / FILE_NAME if out.is_dir() else out
                _refuse_the_data(out, source)
                _refuse_to_lose(out, revisions)
                _write(live, Path(os.path.realpath(out)))
    return out


def _revisions(connection: sqlite3.Connection) -> dict[str, int]:
    return dict(connection.execute("SELECT id, revision FROM games"))


def _refuse_the_data(out: Path, source: Path) -> None:
    parts = [os.path.realpath(source) + suffix for suffix in ("", "-wal", "-shm", "-journal")]
    if os.path.realpath(out) in parts or (out.exists() and out.samefile(source)):
        raise Unavailable(f"{out} is the data itself. Choose another place for the copy.")


def _refuse_to_lose(out: Path, revisions: dict[str, int]) -> None:
    """All that may be replaced is an empty file, or a backup that holds no play which the new one lacks."""
    try:
        size = out.stat().st_size
    except FileNotFoundError:
        return
    if out.is_file() and not size:
        return
    if not (out.is_file() and _is_a_backup(out)):
        raise Unavailable(f"{out} is not a backup that Scorekeeper made. {_ELSEWHERE}")
    # A backup whose games cannot be read is better replaced.
    with suppress(*faults.SQLITE_ERRORS), closing(connect(out, "immutable=1")) as old:
        if any(revision > revisions.get(game, -1) for game, revision in _revisions(old).items()):
            raise Unavailable(f"{out} holds games or turns that this data does not. {_ELSEWHERE}")


def _is_a_backup(path: Path) -> bool:
    with path.open("rb") as file:
        if file.read(_FORMAT_AT + 1)[_FORMAT_AT:] == _KEEPS_WAL:
            return False
    with suppress(*faults.SQLITE_ERRORS), closing(connect(path, "immutable=1")) as connection:
        return faults.is_scorekeepers(connection)
    return False


def _write(live: sqlite3.Connection, out: Path) -> None:
    """The old copy gives way only to a whole new one."""
    with TemporaryDirectory(".partial", "scorekeeper-", out.parent) as scratch:
        partial = Path(scratch, FILE_NAME)
        partial.touch(mode=0o600)
        with closing(connect(partial, "mode=rw")) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(out)
