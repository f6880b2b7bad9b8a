"""A scorebook holds the games, saved rulesets and merged spellings of whoever has one of its keys."""

from itertools import count
from sqlite3 import Connection

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_NAME
from scorekeeper.game.players import name_key
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.reports.people import Merge, People
from scorekeeper.reports.records import Listing
from scorekeeper.rules.options import Ruleset
from scorekeeper.store.database import Database, new_key
from scorekeeper.store.games import cached_listing

MAX_RULESETS = 100
MAX_MERGES = 200


class Scorebooks:
    """A browser has a key from its first visit, but no scorebook (None) until it has something to put in one."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, key: str) -> int | None:
        rows = self._database.read("SELECT scorebook FROM scorebook_keys WHERE key = ?", key)
        return int(rows[0][0]) if rows else None

    def open(self, key: str) -> int:
        """Find the key's scorebook, or start one."""
        with self._database.writing() as connection:
            if (scorebook := self.find(key)) is None:
                scorebook = connection.execute("INSERT INTO scorebooks DEFAULT VALUES").lastrowid or 0
                connection.execute("INSERT INTO scorebook_keys VALUES (?, ?)", (key, scorebook))
        return scorebook

    def keys(self) -> dict[int, str]:
        """A key to each scorebook."""
        return dict(self._database.read("SELECT scorebook, key FROM scorebook_keys ORDER BY scorebook, rowid DESC"))

    def add_key(self, scorebook: int) -> str:
        key = new_key()
        self._database.write("INSERT INTO scorebook_keys VALUES (?, ?)", key, scorebook)
        return key

    def revoke_all_but(self, key: str) -> None:
        """From now on, no other key opens this one's scorebook."""
        with self._database.writing() as connection:
            others, values = "FROM scorebook_keys WHERE scorebook = ? AND key != ?", (self.find(key), key)
            connection.execute(f"INSERT OR IGNORE INTO revoked_keys SELECT key {others}", values)
            connection.execute(f"DELETE {others}", values)

    def is_revoked(self, key: str) -> bool:
        """Takes a scorebook's key, or a game's id, which is revoked when the game is deleted for good."""
        return bool(self._database.read("SELECT 1 FROM revoked_keys WHERE key = ?", key))

    def games(self, scorebook: int | None, *, deleted: bool = False) -> list[Listing]:
        """Newest first. A night's game that was reseated before anyone had played is none."""
        query = """SELECT id, coalesce(handed_in, summary) FROM games LEFT JOIN seatings ON game = id
            WHERE scorebook = ? AND deleted = ? AND (revision OR NOT coalesce(replaced, 0)) ORDER BY games.rowid DESC"""
        games = [cached_listing(*row) for row in self._database.read(query, scorebook, deleted)]
        return sorted(games, key=lambda game: game.date, reverse=True)

    def last_rules(self, scorebook: int | None) -> Ruleset:
        rows = self._database.read("SELECT last_rules FROM scorebooks WHERE id = ?", scorebook)
        return read_rules(rows[0][0] or "") if rows else Ruleset()

    def set_last_rules(self, scorebook: int, rules: Ruleset) -> None:
        text = write_rules(rules.for_a_new_game)
        self._database.write("UPDATE scorebooks SET last_rules = ? WHERE id = ?", text, scorebook)

    def rulesets(self, scorebook: int | None) -> dict[str, Ruleset]:
        rows = self._database.read("SELECT name, rules FROM rulesets WHERE scorebook = ? ORDER BY name", scorebook)
        return {name: read_rules(text) for name, text in rows}

    def save_ruleset(self, scorebook: int, name: str, rules: Ruleset) -> None:
        """Replaces one of the same name."""
        with self._database.writing() as connection:
            names = {name_key(each): each for each in self.rulesets(scorebook)}
            old = names.pop(name_key(name), name)
            if len(names) >= MAX_RULESETS:
                raise Unreadable(f"A scorebook can hold {MAX_RULESETS} rulesets at most. Delete one first.")
            connection.execute("DELETE FROM rulesets WHERE scorebook = ? AND name = ?", (scorebook, old))
            text = write_rules(rules.for_a_new_game, whole=True)
            connection.execute("INSERT INTO rulesets VALUES (?, ?, ?)", (scorebook, name, text))

    def delete_ruleset(self, scorebook: int | None, name: str) -> None:
        self._database.write("DELETE FROM rulesets WHERE scorebook = ? AND name = ?", scorebook, name)

    def merges(self, scorebook: int | None) -> list[Merge]:
        """In the order in which they were made."""
        query = "SELECT spelling, name FROM merged_players WHERE scorebook = ? ORDER BY rowid"
        return [Merge(*row) for row in self._database.read(query, scorebook)]

    def merge_players(self, scorebook: int, merge: Merge) -> None:
        with self._database.writing() as connection:
            if len(self.merges(scorebook)) >= MAX_MERGES:
                raise Unreadable(f"A scorebook can hold {MAX_MERGES} merged spellings at most. Undo one first.")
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
        with self._database.writing() as connection:
            kept = {name_key(name): rules for name, rules in self.rulesets(into).items()}
            for name, rules in self.rulesets(source).items():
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
