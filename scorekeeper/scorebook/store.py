"""A scorebook's games and merged spellings, and making two scorebooks one."""

from itertools import count
from sqlite3 import Connection

from scorekeeper.db.database import Database
from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_NAME
from scorekeeper.game.listing import Listing
from scorekeeper.game.players import name_key
from scorekeeper.games.store import cached_listing
from scorekeeper.house_rules.store import SavedRules
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.scorebook.people import Merge, People
from scorekeeper.web.per_app import PerApp, app_database
from scorekeeper.words.formats import tr

MAX_MERGES = 200


class Scorebooks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def games(self, scorebook: int | None, *, deleted: bool = False) -> list[Listing]:
        """Newest first. A night's game that was reseated before anyone had played is none."""
        query = """SELECT id, coalesce(handed_in, summary) FROM games LEFT JOIN seatings ON game = id
            WHERE scorebook = ? AND deleted = ? AND (revision OR NOT coalesce(replaced, 0)) ORDER BY games.rowid DESC"""
        games = [cached_listing(*row) for row in self._database.read(query, scorebook, deleted)]
        return sorted(games, key=lambda game: game.date, reverse=True)

    def revisions(self, scorebook: int | None) -> dict[str, int]:
        """How many entries each game has, the deleted ones too."""
        return dict(self._database.read("SELECT id, revision FROM games WHERE scorebook = ?", scorebook))

    def told_by_their_logs(self, scorebook: int | None) -> list[str]:
        """Oldest first, without the deleted, or a night's whose totals were typed in."""
        query = """SELECT id FROM games LEFT JOIN seatings ON game = id
            WHERE scorebook = ? AND NOT deleted AND handed_in IS NULL AND (revision OR NOT place)
            ORDER BY games.rowid"""
        return [game_id for (game_id,) in self._database.read(query, scorebook)]

    def merges(self, scorebook: int | None) -> list[Merge]:
        """In the order in which they were made."""
        query = "SELECT spelling, name FROM merged_players WHERE scorebook = ? ORDER BY rowid"
        return [Merge(*row) for row in self._database.read(query, scorebook)]

    def merge_players(self, scorebook: int, merge: Merge) -> None:
        with self._database.writing() as connection:
            if len(self.merges(scorebook)) >= MAX_MERGES:
                raise Unreadable(
                    tr("A scorebook can hold {most} merged spellings at most. Undo one first.", most=MAX_MERGES)
                )
            self._add_merges(connection, scorebook, [merge])

    def unmerge_players(self, scorebook: int | None, merge: Merge) -> bool:
        """False if there was no such merge."""
        with self._database.writing() as connection:
            query = "DELETE FROM merged_players WHERE scorebook = ? AND spelling = ? AND name = ?"
            return connection.execute(query, (scorebook, *merge)).rowcount > 0

    def _add_merges(self, connection: Connection, scorebook: int, merges: list[Merge]) -> None:
        """One that changes nothing is not kept: it would hold the two together after the other was undone."""
        people = People(self.merges(scorebook))
        rows = [(scorebook, *merge) for merge in merges if people.merge(merge)]
        connection.executemany("INSERT INTO merged_players VALUES (?, ?, ?)", rows)

    def merge(self, source: int, into: int) -> None:
        """Make two scorebooks one. The keys of both open it, so no other phone loses its games."""
        saved = SavedRules(self._database)
        with self._database.writing() as connection:
            kept = {name_key(name): rules for name, rules in saved.rulesets(into).items()}
            for name, rules in saved.rulesets(source).items():
                names = (name if n == 1 else f"{name[: MAX_NAME - 4]} {n}" for n in count(1))
                free = next(each for each in names if kept.setdefault(name_key(each), rules) == rules)
                values = (into, free, write_rules(rules, whole=True))
                connection.execute("INSERT OR IGNORE INTO rulesets VALUES (?, ?, ?)", values)
            self._add_merges(connection, into, self.merges(source))
            for table in ("rulesets", "merged_players"):
                connection.execute(f"DELETE FROM {table} WHERE scorebook = ?", [source])
            for table in ("games", "nights", "scorebook_keys"):
                connection.execute(f"UPDATE {table} SET scorebook = ? WHERE scorebook = ?", (into, source))
            connection.execute("DELETE FROM scorebooks WHERE id = ?", [source])


scorebook_store = PerApp(lambda: Scorebooks(app_database()))
