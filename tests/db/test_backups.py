import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from scorekeeper.db.backups import back_up, restore
from scorekeeper.db.database import FILE_NAME, Database
from scorekeeper.errors import Unavailable
from tests.support.games import game


@pytest.fixture
def copy(stopped, tmp_path):
    return back_up(stopped.parent, tmp_path / "copy")


def refused(folder, out, message):
    before = out.read_bytes()
    with pytest.raises(Unavailable, match=message):
        back_up(folder, out)
    assert out.read_bytes() == before


def games_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT count(*) FROM games").fetchone()[0]


def test_a_newer_backup_replaces_an_older_one_and_is_private(stopped, copy, keys, games):
    games.create(keys.open("key"), game(""))
    assert games_in(back_up(stopped.parent, copy)) == 2
    assert (copy.stat().st_mode & 0o777, sorted(copy.parent.iterdir())) == (0o600, [copy, stopped.parent])


def test_harmed_data_takes_the_blame_and_replaces_nothing(stopped, copy, harm):
    do, words = harm
    do(stopped)
    refused(stopped.parent, copy, f"{re.escape(str(stopped))} {words}")


def test_data_that_started_afresh_does_not_replace_a_backup(copy, tmp_path):
    refused(Database(tmp_path / "afresh").path.parent, copy, "holds games or turns that this data does not")


def test_data_that_has_gone_back_in_time_does_not_replace_a_backup(stopped, copy, database):
    database.write("DELETE FROM entries WHERE revision = 2")
    database.write("UPDATE games SET revision = 1")
    refused(stopped.parent, copy, "holds games or turns that this data does not")


def test_a_file_that_is_no_backup_is_never_replaced(stopped, tmp_path):
    (tmp_path / "notes").write_text("Ann owes Bo a drink")
    with closing(sqlite3.connect(tmp_path / "recipes")) as connection:
        connection.execute("CREATE TABLE games (name)")
    Database(tmp_path / "other").close()
    for name in ("notes", "recipes", f"other/{FILE_NAME}"):
        refused(stopped.parent, tmp_path / name, "is not a backup")


def test_no_part_of_the_data_is_replaced(database, tmp_path):
    database.set_setting("name", "value")
    (tmp_path / "link").symlink_to(database.path)
    for out in (tmp_path / "link", database.path.with_name(f"{FILE_NAME}-wal")):
        refused(database.path.parent, out, "the data itself")


def test_an_empty_file_or_a_link_is_written_through(stopped, tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "link").symlink_to("empty")
    back_up(stopped.parent, tmp_path / "link")
    assert games_in(tmp_path / "empty") == 1


def test_a_place_that_cannot_be_written_takes_the_blame(stopped, tmp_path):
    with pytest.raises(Unavailable, match="nowhere/copy cannot be used: No such file"):
        back_up(stopped.parent, tmp_path / "nowhere" / "copy")


def test_a_game_deleted_for_good_does_not_stop_the_next_backup(stopped, copy, books, games):
    (listed,) = books.games(1)
    games.set_deleted(listed.id, deleted=True)
    games.erase(listed.id)
    assert games_in(back_up(stopped.parent, copy)) == 0


@pytest.fixture
def crashed(stopped, copy, keys, games, tmp_path):
    """A folder whose second game, played since the backup, is only in its -wal file."""
    games.create(keys.open("key"), game(""))
    return shutil.copytree(stopped.parent, tmp_path / "crashed")


def test_a_restore_leaves_no_stale_wal_file_and_keeps_what_it_replaces(crashed, copy):
    kept = restore(copy, crashed)
    assert set(crashed.iterdir()) == {kept, crashed / FILE_NAME}
    assert (games_in(crashed / FILE_NAME), (crashed / FILE_NAME).stat().st_mode & 0o777) == (1, 0o600)
    assert restore(kept, crashed) != kept
    assert games_in(crashed / FILE_NAME) == 2


def test_a_stale_wal_file_beside_a_backup_is_not_read(crashed, copy, tmp_path):
    shutil.copy(copy, crashed / FILE_NAME)
    assert restore(crashed, tmp_path / "new") is None
    assert games_in(tmp_path / "new" / FILE_NAME) == 1


def test_harmed_data_is_restored_over_and_kept(stopped, copy, harm):
    harm[0](stopped)
    before = stopped.read_bytes()
    kept = restore(copy, stopped.parent)
    assert ((kept / FILE_NAME).read_bytes(), games_in(stopped)) == (before, 1)


def test_a_harmed_backup_replaces_nothing(stopped, copy, harm):
    do, words = harm
    do(copy)
    before = {path: path.read_bytes() for path in stopped.parent.iterdir()}
    with pytest.raises(Unavailable, match=f"{re.escape(str(copy))} {words}.*Nothing was changed"):
        restore(copy, stopped.parent)
    assert {path: path.read_bytes() for path in stopped.parent.iterdir()} == before


@pytest.mark.parametrize(("name", "message"), [("data", "the data itself"), ("nowhere", "No such file")])
def test_what_is_no_backup_is_not_restored(stopped, tmp_path, name, message):
    with pytest.raises(Unavailable, match=message):
        restore(tmp_path / name, stopped.parent)
    assert games_in(stopped) == 1
