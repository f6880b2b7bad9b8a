import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from scorekeeper.db.database import FILE_NAME, Database
from scorekeeper.games.series import Series
from scorekeeper.games.store import Games


@pytest.mark.parametrize(("played", "wins"), [(date.today().isoformat(), [("Zoë", 1)]), ("2020-01-02", None)])
def test_a_game_from_the_first_release_begins_a_night_if_it_was_played_today(tmp_path, played, wins):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.executescript((Path(__file__).parents[1] / "db/released/version-1.sql").read_text("utf-8"))
        connection.execute("UPDATE games SET summary = json_set(summary, '$.date', ?)", [played])
        ((game_id,),) = connection.execute("SELECT id FROM games")
    database = Database(tmp_path)
    games = Games(database)
    series, row = Series(database, games), games.find("game", game_id)
    game = games.load(row.id, row.revision).game
    setup = game.setup._replace(names=tuple(game.names))
    tonight = series.tonight(games.find("game", series.rematch(row, row.scorebook, setup, coach=False)), "game")
    assert (tonight and tonight["wins"]) == wins
