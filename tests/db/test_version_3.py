"""Games that version 2 stored, when own values could be split and a game with no score had a winner."""

import json
import sqlite3
from contextlib import closing

import pytest

from scorekeeper.coaching.store import Reviews
from scorekeeper.db.database import FILE_NAME, Database
from scorekeeper.game.log import Undo
from scorekeeper.games.store import Games
from scorekeeper.house_rules.store import SavedRules
from scorekeeper.notation.export import export
from scorekeeper.notation.game_file import read_file
from scorekeeper.scorebook.store import Scorebooks
from tests.db.test_database import RELEASED, restore
from tests.support.games import check

SIXES = "ten-thousand, 666666=900"
END = {"kind": "play", "number": 2, "player": "", "steps": "end"}


def turn(steps):
    return {"kind": "play", "number": 1, "player": "Ann", "steps": steps}


def rules_change(rules):
    return {"kind": "rules", "rules": rules, "at": "2026-01-02T20:15"}


@pytest.fixture
def upgraded(tmp_path):
    """A database of version 2 with one more game, called "old", which Ann has won."""

    def upgrade(rules, total, *entries):
        restore(tmp_path, (RELEASED / "version-2.sql").read_text("utf-8"))
        setup = {"rules": rules, "names": ["Ann", "Bo"], "date": "2026-01-02"}
        summary = {"date": "2026-01-02", "totals": {"Ann": total, "Bo": 0}, "winners": ["Ann"], "tallies": {}}
        bodies = [(place, place, json.dumps(each, separators=(",", ":"))) for place, each in enumerate(entries, 1)]
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
            connection.execute(
                "INSERT INTO games (id, scorebook, score_key, watch_key, setup, revision, summary) "
                "VALUES ('old', 1, 's', 'w', ?, ?, ?)",
                (json.dumps(setup), len(entries), json.dumps(summary)),
            )
            connection.executemany("INSERT INTO entries VALUES ('old', ?, ?, ?)", bodies)
            connection.execute("INSERT INTO reviews VALUES ('old', ?, '{}')", [len(entries)])
            connection.execute("INSERT INTO rulesets VALUES (1, 'Ours', ?)", [SIXES])
        return Database(tmp_path)

    return upgrade


def old_game(database):
    return Games(database).load("old", 0).game


def test_a_game_keeps_its_totals_and_so_does_its_export(upgraded):
    database = upgraded(SIXES, 1200, turn("keep 666666; bank"), END)
    game = old_game(database)
    assert game.table.total("Ann") == check(read_file(export(game))).game().table.total("Ann") == 1200
    assert not SavedRules(database).rulesets(1)["Ours"].split_own_values


def test_so_does_one_whose_rules_were_changed_whichever_changes_are_undone(upgraded):
    changes = [rules_change(SIXES), rules_change("boxed"), {"kind": "undo"}, rules_change("666666=50")]
    game = old_game(upgraded("traditional", 1200, turn("keep 666666; bank"), END, *changes))
    assert [each.table.total("Ann") for each in (game, game.add(Undo()), game.add(Undo()).add(Undo()))] == [
        1200,
        1200,
        3000,
    ]


@pytest.mark.parametrize("rules", ["3333=900", "rules that nobody can read"])
def test_a_game_that_would_score_the_same_or_cannot_be_read_is_not_rewritten(upgraded, rules):
    ((setup,),) = upgraded(rules, 0, turn("farkle"), END).read("SELECT setup FROM games WHERE id = 'old'")
    assert setup == json.dumps({"rules": rules, "names": ["Ann", "Bo"], "date": "2026-01-02"})


@pytest.mark.parametrize(("entries", "winners"), [([turn("farkle"), END], []), ([turn("keep 111111")], ["Ann"])])
def test_a_win_on_0_is_kept_only_if_it_was_won(upgraded, entries, winners):
    games = Scorebooks(upgraded("111111=win", 0, *entries)).games(1)
    assert [each.winners for each in games if each.id == "old"] == [winners]


def test_a_review_in_points_is_dropped_and_worked_out_again(upgraded):
    reviews = Reviews(upgraded("traditional", 100, turn("keep 1; bank"), END))
    assert (reviews.current(1), ("old", 2) in reviews.wanted(1)) == ({}, True)
