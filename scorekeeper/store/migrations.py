"""Step N takes a database from version N to N + 1. A released step is never edited."""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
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
)
