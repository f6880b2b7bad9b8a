"""The keys that open each scorebook."""

from scorekeeper.db.database import Database, new_key
from scorekeeper.web.per_app import PerApp, app_database


class Keys:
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

    def one_each(self) -> dict[int, str]:
        """A key to each scorebook."""
        return dict(self._database.read("SELECT scorebook, key FROM scorebook_keys ORDER BY scorebook, rowid DESC"))

    def add(self, scorebook: int) -> str:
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
        return bool(self._database.read("SELECT 1 FROM revoked_keys WHERE key = ?", key))


scorebook_keys = PerApp(lambda: Keys(app_database()))
