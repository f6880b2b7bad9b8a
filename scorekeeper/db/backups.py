"""Copy the data as of one moment, even while it is being written, and put a copy back. Neither loses anything."""

import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from scorekeeper.db import faults
from scorekeeper.db.database import FILE_NAME, connect, existing, keep_private, parts_of, version_of
from scorekeeper.errors import Unavailable

_ELSEWHERE = "It was left as it is. Choose another name for the copy."
# Byte 18 of a SQLite file is 2 if it keeps a -wal file, as data in use does and a backup does not.
_FORMAT_AT, _KEEPS_WAL = 18, b"\x02"


def back_up(folder: Path, out: Path) -> Path:
    """Returns the file written: `out`, or a file in it if that is a folder."""
    source = existing(folder)
    with _checked(source, "mode=ro") as live:
        keep_private(source)
        revisions, erased = _revisions(live), _erased(live)
        with faults.blaming(out):
            out = out / FILE_NAME if out.is_dir() else out
            if _is_part_of(source, out):
                raise Unavailable(f"{out} is the data itself. Choose another place for the copy.")
            _refuse_to_lose(out, revisions, erased)
            target = parts_of(out)[0]
            with _copied(live, target.parent) as copy:
                copy.replace(target)
    return out


def restore(backup: Path, folder: Path) -> Path | None:
    """Returns the folder that now holds the data which was replaced, if there was any."""
    data = folder / FILE_NAME
    with faults.blaming(backup):
        if backup.is_dir() and not (backup := backup / FILE_NAME).exists():
            raise Unavailable(f"There is no Scorekeeper data in {backup.parent}.")
        if _is_part_of(data, backup):
            raise Unavailable(f"{backup} is the data itself. Name the backup that is to take its place.")
        # A copy of a whole data folder has its latest games in its -wal file. Any other is read as it stands.
        how = "mode=ro" if _keeps_wal(backup) and parts_of(backup)[1].exists() else "immutable=1"
    target = parts_of(data)[0]
    try:
        with (
            _checked(backup, how) as source,
            holding(folder, alone=True),
            faults.blaming(folder),
            _copied(source, target.parent) as copy,
        ):
            # By this, phones can tell the rulesets that the backup never had from those that were deleted.
            with closing(connect(copy, "mode=rw")) as restored, restored:
                restored.execute("INSERT OR REPLACE INTO settings VALUES ('restored', ?)", [secrets.token_hex(8)])
            kept = _set_aside(target)
            copy.replace(target)
    except faults.Damaged as error:
        raise Unavailable(f"{error.fault} Nothing was changed. Try another backup.") from None
    return kept


@contextmanager
def holding(folder: Path, *, alone: bool = False) -> Iterator[None]:
    """Keep a server and a restore apart. The lock is on the folder, as the file may be damaged or gone."""
    with ExitStack() as held:
        with faults.blaming(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if sys.platform != "win32":  # Windows itself refuses to move a file that is open.
                import fcntl

                handle = os.open(folder, os.O_RDONLY)
                held.callback(os.close, handle)
                try:
                    fcntl.flock(handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
                except BlockingIOError:
                    raise Unavailable(f"Scorekeeper is using {folder}. Stop it, then try again.") from None
        yield


@contextmanager
def _checked(path: Path, how: str) -> Iterator[sqlite3.Connection]:
    """It has been read from end to end, so any trouble in copying it is the destination's."""
    with faults.blaming(path):
        version_of(path, how)
        with closing(connect(path, how)) as connection:
            connection.execute("BEGIN")  # What is checked is then what is copied.
            if detail := faults.find_damage(connection):
                raise faults.damaged(path, detail)
            yield connection


@contextmanager
def _copied(source: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """A whole copy, ready to be moved into `folder`, so that nothing gives way to half of one."""
    with TemporaryDirectory(".partial", "scorekeeper-", folder) as scratch:
        path = Path(scratch, FILE_NAME)
        path.touch(mode=0o600)
        with closing(connect(path, "mode=rw")) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        yield path


def _set_aside(data: Path) -> Path | None:
    """With its side files, which hold its latest games, and would damage any other file that took its name."""
    parts = [part for part in parts_of(data) if part.exists()]
    if not parts:
        return None
    keep_private(data)
    kept = Path(mkdtemp(prefix=f"replaced-{date.today()}-", dir=data.parent))
    for part in parts:
        part.rename(kept / part.name.replace(data.name, FILE_NAME, 1))
    return kept


def _revisions(connection: sqlite3.Connection) -> dict[str, int]:
    return dict(connection.execute("SELECT id, revision FROM games"))


def _erased(connection: sqlite3.Connection) -> set[str]:
    """It includes the id of every game that was deleted for good. Version 1 has no such table."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    return {key for (key,) in connection.execute("SELECT key FROM revoked_keys")} if version > 1 else set()


def _is_part_of(data: Path, path: Path) -> bool:
    return parts_of(path)[0] in parts_of(data) or (path.exists() and data.exists() and path.samefile(data))


def _refuse_to_lose(out: Path, revisions: dict[str, int], erased: set[str]) -> None:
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
        ahead = {game for game, revision in _revisions(old).items() if revision > revisions.get(game, -1)}
        if ahead - erased:
            raise Unavailable(f"{out} holds games or turns that this data does not. {_ELSEWHERE}")


def _keeps_wal(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(_FORMAT_AT + 1)[_FORMAT_AT:] == _KEEPS_WAL


def _is_a_backup(path: Path) -> bool:
    with suppress(*faults.SQLITE_ERRORS), closing(connect(path, "immutable=1")) as connection:
        return not _keeps_wal(path) and faults.is_scorekeepers(connection)
    return False
