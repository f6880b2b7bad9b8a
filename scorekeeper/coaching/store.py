"""What each player gave away in a finished game. It takes the solver to work out, so it is kept."""

import json
from collections.abc import Mapping

from scorekeeper.db.database import Database
from scorekeeper.odds.results import GivenAway


class Reviews:
    """A review holds for one revision of its game, so a correction calls for a new one."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def current(self, scorebook: int | None) -> dict[str, dict[str, GivenAway]]:
        """By game, and then by player."""
        rows = self._database.read(
            "SELECT id, given_away FROM games JOIN reviews ON game = id AND reviews.revision = games.revision "
            "WHERE scorebook = ?",
            scorebook,
        )
        return {game: {name: GivenAway(*each) for name, each in json.loads(text).items()} for game, text in rows}

    def wanted(self, scorebook: int) -> list[tuple[str, int]]:
        """The id and revision of each finished game that has no current review, newest first."""
        return self._database.read(
            "SELECT id, games.revision FROM games LEFT JOIN reviews ON game = id AND reviews.revision = games.revision "
            "WHERE scorebook = ? AND NOT deleted AND game IS NULL AND json_type(summary, '$.winners') = 'array' "
            "ORDER BY games.rowid DESC",
            scorebook,
        )

    def save(self, game_id: str, revision: int, given_away: Mapping[str, GivenAway]) -> None:
        text = json.dumps(given_away, ensure_ascii=False)
        query = "INSERT OR REPLACE INTO reviews SELECT id, ?, ? FROM games WHERE id = ?"  # It may have been erased.
        self._database.write(query, revision, text, game_id)
