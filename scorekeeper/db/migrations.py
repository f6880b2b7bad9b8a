"""Step N takes a database from version N to N + 1. A released step is never edited."""

from collections.abc import Callable
from sqlite3 import Connection

from scorekeeper.db import version_3

MIGRATIONS: tuple[tuple[str | Callable[[Connection], None], ...], ...] = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE scorebooks (id INTEGER PRIMARY KEY, last_rules TEXT)",
        """CREATE TABLE scorebook_keys (
            key TEXT PRIMARY KEY,
            scorebook INTEGER NOT NULL REFERENCES scorebooks
        )""",
        """CREATE TABLE rulesets (
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            name TEXT NOT NULL,
            rules TEXT NOT NULL,
            PRIMARY KEY (scorebook, name)
        )""",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            score_key TEXT NOT NULL UNIQUE,
            watch_key TEXT NOT NULL UNIQUE,
            setup TEXT NOT NULL,
            revision INTEGER NOT NULL,
            summary TEXT NOT NULL,
            coach INTEGER NOT NULL DEFAULT 0,
            deleted INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX games_by_scorebook ON games (scorebook)",
        """CREATE TABLE entries (
            game TEXT NOT NULL REFERENCES games,
            revision INTEGER NOT NULL,
            id TEXT NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (game, revision),
            UNIQUE (game, id)
        ) WITHOUT ROWID""",
    ),
    (
        "ALTER TABLE games ADD COLUMN rematch_of TEXT",
        "CREATE INDEX games_by_rematch ON games (rematch_of)",
        # A night at one table is only this, the id of its first game. A hosted one also has a row in `nights`.
        "ALTER TABLE games ADD COLUMN night TEXT",
        # The table's number in a hosted night, and otherwise 0.
        "ALTER TABLE games ADD COLUMN place INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX games_by_night ON games (night, place)",
        # When the game first ended or was followed by another. Playing on does not move it, so no link can be revived.
        "ALTER TABLE games ADD COLUMN closed_at INTEGER",
        """UPDATE games SET closed_at = min(
            CAST(strftime('%s', 'now') AS INTEGER),
            CAST(coalesce(strftime('%s', json_extract(summary, '$.date'), '+1 day'), 0) AS INTEGER)
        ) WHERE json_valid(summary) AND json_extract(summary, '$.winners') IS NOT NULL""",
        """CREATE TABLE nights (
            id TEXT PRIMARY KEY,
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            watch_key TEXT NOT NULL UNIQUE,
            title TEXT NOT NULL,
            plan TEXT NOT NULL,
            draws INTEGER NOT NULL DEFAULT 0,
            deleted INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX nights_by_scorebook ON nights (scorebook)",
        """CREATE TABLE night_tables (
            night TEXT NOT NULL REFERENCES nights,
            place INTEGER NOT NULL,
            key TEXT NOT NULL UNIQUE,
            PRIMARY KEY (night, place)
        )""",
        """CREATE TABLE seatings (
            game TEXT PRIMARY KEY REFERENCES games,
            number INTEGER NOT NULL,
            seats TEXT NOT NULL,
            handed_in TEXT,
            bell INTEGER NOT NULL DEFAULT 0,
            replaced INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE TABLE revoked_keys (key TEXT PRIMARY KEY) WITHOUT ROWID",
        """CREATE TABLE merged_players (
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            spelling TEXT NOT NULL,
            name TEXT NOT NULL
        )""",
        "CREATE INDEX merged_players_by_scorebook ON merged_players (scorebook)",
        """CREATE TABLE reviews (
            game TEXT PRIMARY KEY REFERENCES games,
            revision INTEGER NOT NULL,
            given_away TEXT NOT NULL
        )""",
    ),
    (version_3.keep_totals, version_3.drop_wins_with_no_score),
    (
        # When the bell rings, in seconds since 1970, or 0 if it is not to. A flag of 1 reads as rung long ago.
        "ALTER TABLE seatings RENAME COLUMN bell TO bell_at",
        "ALTER TABLE nights ADD COLUMN ended INTEGER NOT NULL DEFAULT 0",
        # Reviews were in points, and are now in chance of winning.
        "DELETE FROM reviews",
    ),
)
