"""Taking back a game that was started after the backup from which the data has been restored.

Each phone that keeps score holds a signed receipt for the game. By it, the game returns to its own scorebook and
night, with the links that everyone already has.
"""

from hashlib import sha256
from typing import NamedTuple

from itsdangerous import BadData, URLSafeSerializer

from scorekeeper.db.database import Database
from scorekeeper.game.game import Game
from scorekeeper.games.store import GameRow, Games, game_store, insert_game
from scorekeeper.web.per_app import PerApp, app_database


class Receipt(NamedTuple):
    game: str
    score_key: str
    watch_key: str
    night: str | None
    scorebook: int
    fingerprint: str
    """Of that scorebook. If it is younger than the backup too, its number may be a stranger's by now."""
    rowid: int
    """Its place in the order of all games, which is the order of a night's."""
    owner: str
    """The fingerprint of the key that opened the game, if that was its scorebook's."""
    epoch: str
    """The time at which the epoch that it was written in began."""

    def is_held_by(self, key: str) -> bool:
        return self.owner == _fingerprint_of(key)


def _fingerprint_of(key: str) -> str:
    return sha256(key.encode()).hexdigest()[:16]


class Receipts:
    def __init__(self, database: Database, games: Games) -> None:
        self._database, self._games = database, games
        self._signer = URLSafeSerializer(database.setting("secret"), salt="receipt")

    def write(self, row: GameRow, owners_key: str | None) -> str:
        night = None if row.place else row.night  # No phone holds a hosted night's seating.
        book, owner = self._fingerprint(row.scorebook), _fingerprint_of(owners_key) if owners_key else ""
        return self._signer.dumps(
            Receipt(
                row.id, row.score_key, row.watch_key, night, row.scorebook, book, row.rowid, owner, self._games.epoch
            )
        )

    def read(self, text: str) -> Receipt | None:
        """None for one that was signed for other data, or not at all."""
        try:
            return Receipt(*self._signer.loads(text))
        except BadData:
            return None

    def put_back(self, receipt: Receipt, game: Game, owners_scorebook: int | None, *, coach: bool) -> None:
        """A guest's game whose scorebook is lost too waits in one that no key opens, until its owner comes."""
        with self._database.writing() as connection:
            scorebook = owners_scorebook
            if not scorebook and receipt.fingerprint and receipt.fingerprint == self._fingerprint(receipt.scorebook):
                scorebook = receipt.scorebook
            scorebook = scorebook or connection.execute("INSERT INTO scorebooks DEFAULT VALUES").lastrowid or 0
            taken = connection.execute("SELECT 1 FROM games WHERE rowid = ?", [receipt.rowid]).fetchone()
            as_it_was = {"score_key": receipt.score_key, "watch_key": receipt.watch_key, "night": receipt.night}
            rowid = None if taken else receipt.rowid
            insert_game(connection, scorebook, game, receipt.game, coach=coach, rowid=rowid, **as_it_was)
            connection.execute("UPDATE games SET night = id WHERE id = ?", [receipt.night])

    def start_afresh(self) -> None:
        """When a scorebook's link is revoked. No earlier receipt then opens a scorebook, and phones fetch new ones."""
        self._games.start_an_epoch()
        self._database.set_setting("receipts since", self._games.epoch)

    def opens_its_scorebook(self, receipt: Receipt) -> bool:
        return float(receipt.epoch) >= float(self._database.setting("receipts since") or 0)

    def _fingerprint(self, scorebook: int) -> str:
        query = "SELECT key FROM scorebook_keys WHERE scorebook = ? ORDER BY rowid LIMIT 1"
        return next((_fingerprint_of(key) for (key,) in self._database.read(query, scorebook)), "")


receipt_book = PerApp(lambda: Receipts(app_database(), game_store()))
