import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.db import database as module
from scorekeeper.db.database import FILE_NAME, Database
from scorekeeper.db.migrations import MIGRATIONS
from scorekeeper.errors import Unavailable
from scorekeeper.games.store import Games
from scorekeeper.house_rules.store import SavedRules
from scorekeeper.nights.store import Nights
from scorekeeper.notation.export import export
from scorekeeper.scorebook.store import Scorebooks
from scorekeeper.web.keys import Keys

RELEASED = Path(__file__).parent / "released"


def restore(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def test_the_secret_key_is_made_once(database):
    assert len(database.setting("secret")) == 64
    assert Database(database.path.parent).setting("secret") == database.setting("secret")


def modes(folder):
    return {path.name.removeprefix(FILE_NAME): path.stat().st_mode & 0o777 for path in folder.iterdir()}


def test_the_data_and_its_side_files_are_private_even_if_they_were_not(database):
    database.set_setting("name", "value")
    folder, private = database.path.parent, dict.fromkeys(["", "-wal", "-shm"], 0o600)
    assert modes(folder) == private
    for path in folder.iterdir():
        path.chmod(0o644)
    Database(folder)
    assert modes(folder) == private


def test_a_save_goes_past_the_drives_cache(database):
    assert database.read("PRAGMA fullfsync") + database.read("PRAGMA synchronous") == [(1,), (2,)]


def test_a_checkpoint_gives_way_to_a_reader_and_the_next_one_catches_up(database, tmp_path):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM settings").fetchall()
        database.set_setting("name", "value")
        database.checkpoint()
    database.checkpoint()
    shutil.copy(database.path, tmp_path)
    assert Database(tmp_path).setting("name") == "value"


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    restore(tmp_path, f"CREATE TABLE future (x); PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(Unavailable, match="newer Scorekeeper"):
        Database(tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / FILE_NAME).write_text("Ann: 500\n" * 100)
    with pytest.raises(Unavailable, match="not a database"):
        Database(tmp_path)


def test_a_migration_that_fails_changes_nothing(database, monkeypatch):
    monkeypatch.setattr(module, "MIGRATIONS", (*MIGRATIONS, ("DROP TABLE rulesets", "NONSENSE")))
    with pytest.raises(Unavailable):
        Database(database.path.parent)
    assert database.read("PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert database.read("SELECT * FROM rulesets") == []


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_database_from_each_release_opens_whole(tmp_path, version):
    restore(tmp_path, (RELEASED / f"version-{version}.sql").read_text("utf-8"))
    database = Database(tmp_path)
    books = Scorebooks(database)
    scorebook = min(Keys(database).one_each())
    (listed,) = books.games(scorebook)
    assert export(Games(database).load(listed.id, 0).game) == (RELEASED / f"version-{version}.txt").read_text("utf-8")
    assert listed.winners == ["Zoë"]
    assert SavedRules(database).rulesets(scorebook)["Gran’s rules"].opening == 1000


def test_a_night_from_version_2_opens_whole(tmp_path):
    restore(tmp_path, (RELEASED / "version-2.sql").read_text("utf-8"))
    database = Database(tmp_path)
    nights = Nights(database, Games(database))
    (night,) = nights.of(2)
    assert (night.title, night.plan.people, night.plan.per_table) == ("Club night", ("Ann", "Bo", "Cy", "Di"), 2)
    totals = [game.listing.totals for game in nights.games(night)]
    assert totals == [{"Di": 1000, "Bo": 50}, {"Cy": 300, "Ann": 2000}]
    assert nights.table_keys(night)[1] == "1tq3bEp-ec495YYwcdk2cQ"


def test_version_3_has_games_in_which_own_values_stand_and_games_that_split_them(tmp_path):
    restore(tmp_path, (RELEASED / "version-3.sql").read_text("utf-8"))
    games = Games(Database(tmp_path))
    assert [games.load(each, 0).game.table.total("Ann") for each in ("0000000000aa", "0000000000bb")] == [900, 1200]
