"""Each trouble with the data file is called by its own name."""

import sqlite3
from contextlib import closing

import pytest

from scorekeeper.db import database as module
from scorekeeper.db import faults
from scorekeeper.db.database import FILE_NAME, Database
from scorekeeper.errors import Unavailable


def test_harm_done_while_stopped_is_reported_and_the_file_left_alone(stopped, harm):
    do, words = harm
    do(stopped)
    before = stopped.read_bytes()
    with pytest.raises(Unavailable, match=words):
        Database(stopped.parent).verify()
    assert stopped.read_bytes() == before


def test_harm_done_while_running_fails_the_health_check_and_stops_all_saving(stopped, harm):
    do, words = harm
    database = Database(stopped.parent)
    do(stopped)
    for attempt in (database.check_health, lambda: database.set_setting("name", "value")):
        with pytest.raises(Unavailable, match=words):
            attempt()


@pytest.mark.parametrize("replaced", [False, True])
def test_nothing_is_saved_to_a_file_that_has_lost_its_name(database, replaced):
    moved = database.path.rename(database.path.with_name("moved"))
    if replaced:
        database.path.write_bytes(moved.read_bytes())
    with pytest.raises(Unavailable, match="moved, deleted or replaced"):
        database.set_setting("name", "value")


def test_a_wal_file_without_its_database_is_not_started_over(tmp_path):
    (tmp_path / f"{FILE_NAME}-wal").write_bytes(b"the latest games")
    with pytest.raises(Unavailable, match="is missing"):
        Database(tmp_path)


def test_another_programs_database_is_not_taken_over(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    with pytest.raises(Unavailable, match="not Scorekeeper’s data"):
        Database(tmp_path)


def test_a_first_start_that_fails_leaves_nothing_to_trip_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "MIGRATIONS", (("NONSENSE",),))
    with pytest.raises(Unavailable):
        Database(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_lock_is_called_a_lock_and_passes(stopped, monkeypatch):
    monkeypatch.setattr(module, "_LOCK_WAIT_MS", 10)
    database = Database(stopped.parent)
    with closing(sqlite3.connect(stopped)) as other:
        other.execute("BEGIN IMMEDIATE")
        for attempt in (database.check_health, lambda: database.set_setting("name", "value")):
            with pytest.raises(Unavailable, match="locked by another program"):
                attempt()
        assert database.setting("secret")
    database.check_health()
    database.set_setting("name", "value")
    assert database.setting("name") == "value"


def test_a_fault_in_the_code_is_not_blamed_on_the_file(database):
    with pytest.raises(sqlite3.IntegrityError):
        database.write("INSERT INTO settings VALUES ('secret', 'twice')")
    database.check_health()


def test_the_health_check_neither_writes_nor_reads_an_unchanged_file_again(database, monkeypatch):
    searches = []
    monkeypatch.setattr(module, "_REST", 0)
    monkeypatch.setattr(faults, "find_damage", searches.append)
    for _ in range(3):
        database.check_health()
    assert (len(searches), database.path.with_name(f"{FILE_NAME}-wal").stat().st_size) == (1, 0)
