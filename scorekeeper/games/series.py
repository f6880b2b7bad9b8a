"""The games that one table plays in a night, one after another: rematches, the tally, and where a link leads on to."""

import time
from collections import Counter
from enum import Enum, auto
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import NamedTuple

from scorekeeper.db import codec
from scorekeeper.db.database import Database
from scorekeeper.game.game import Game
from scorekeeper.game.listing import Listing
from scorekeeper.game.log import Setup
from scorekeeper.game.players import name_key
from scorekeeper.games.store import COLUMNS, GameRow, Games, LinkKind, cached_listing, game_store, insert_game
from scorekeeper.games.wire import Json
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.web.per_app import PerApp, app_database
from scorekeeper.words.formats import fill
from scorekeeper.words.night import TABLE_NOTICES, TABLE_TITLES, UNTITLED

# For so many seconds after a game has closed, its links lead on to the games that followed it.
LEADS_ON_FOR = 12 * 60 * 60


class Heard(Enum):
    """What a phone knew of a game's other rematches when it started its own."""

    OF_OTHERS = auto()
    OF_NONE = auto()
    """It joins the table's game if there has been one since, even one that is over."""
    OF_NONE_AND_PLAYED = auto()
    """Its turns belong to the very next game, however far the table has got since."""


class _Member(NamedTuple):
    id: str
    key: str
    revision: int
    summary: str
    setup: str

    @property
    def listing(self) -> Listing:
        return cached_listing(self.id, self.summary)


def leads_on(row: GameRow) -> bool:
    return row.closed_at is None or time.time() - row.closed_at < LEADS_ON_FOR


def close(connection: Connection, condition: str, *values: object) -> None:
    """A game that has closed already keeps its time."""
    query = f"UPDATE games SET closed_at = ? WHERE closed_at IS NULL AND {condition}"
    connection.execute(query, (int(time.time()), *values))


class Series:
    def __init__(self, database: Database, games: Games) -> None:
        self._database, self._games = database, games

    def rematch(
        self,
        row: GameRow,
        scorebook: int,
        setup: Setup,
        game_id: str = "",
        *,
        coach: bool,
        heard: Heard = Heard.OF_OTHERS,
    ) -> str:
        """The game that follows `row`. It continues the night while that is recent, and otherwise stands alone."""
        night = (row.night or row.id) if leads_on(row) and scorebook == row.scorebook else None
        with self._database.writing() as connection:
            ways = {
                Heard.OF_OTHERS: [self._waiting],
                Heard.OF_NONE: [self._waiting, self._first],
                Heard.OF_NONE_AND_PLAYED: [self._first],
            }
            for find in ways[heard]:
                if same := find(row, scorebook, night, setup):
                    return same
            if night:
                connection.execute("UPDATE games SET night = ? WHERE id = ?", (night, row.id))
                close(connection, "night = ?", night)
            game = Game.from_log(setup)
            return insert_game(connection, scorebook, game, game_id, coach=coach, night=night, rematch_of=row.id)

    def tonight(self, row: GameRow, link_kind: LinkKind) -> Json | None:
        """What a screen is told of the night that its game belongs to.

        Its link to the latest game is of the kind that asked, so a watcher is never handed a way to score.
        """
        if not row.night:
            return None
        query = f"""SELECT id, {COLUMNS[link_kind]}, revision, summary, setup
            FROM games LEFT JOIN seatings ON game = id
            WHERE night = ? AND place = ? AND (id = ? OR NOT (deleted OR coalesce(replaced, 0))) ORDER BY games.rowid"""
        members = [_Member(*each) for each in self._database.read(query, row.night, row.place, row.id)]
        count = [member.id for member in members].index(row.id) + 1
        followed = len(members) > count
        latest = f"{link_kind}/{members[-1].key}" if followed and leads_on(row) else None
        if row.place:  # No wins are told, since a hosted night's players win at other tables too.
            return {"wins": [], "next": latest, **self._hosted(row, link_kind, followed=followed)}
        return {"wins": self._wins(members[:count]), "next": latest}

    def known_as(self, scorebook: int | None) -> dict[str, dict[str, str]]:
        """By game, what its players were called by the end of its night at one table."""
        query = """SELECT night, id, '', revision, summary, setup FROM games
            WHERE scorebook = ? AND night IS NOT NULL AND NOT place AND NOT deleted ORDER BY night, rowid"""
        found: dict[str, dict[str, str]] = {}
        for _, rows in groupby(self._database.read(query, scorebook), key=itemgetter(0)):
            found |= self._last_names([_Member(*row[1:]) for row in rows])
        return found

    def bell_rang_during(self, row: GameRow) -> bool:
        query = "SELECT 1 FROM seatings WHERE game = ? AND bell_at BETWEEN 1 AND ?"
        return bool(self._database.read(query, row.id, row.closed_at or time.time()))

    def _hosted(self, row: GameRow, link_kind: LinkKind, *, followed: bool) -> Json:
        """A game's part in a night of many tables. It is `shut` if more turns in it would not count."""
        query = """SELECT title, ended, number, bell_at, replaced, handed_in, (
                SELECT number FROM games JOIN seatings ON game = games.id
                WHERE games.rowid = (SELECT max(rowid) FROM games WHERE night = nights.id)
            ) FROM seatings, nights WHERE game = ? AND id = ?"""
        ((title, ended, number, bell_at, replaced, handed_in, newest),) = self._database.read(query, row.id, row.night)
        holds = {
            "ended": ended,
            "not_in_use": not followed and (replaced or number < newest),
            "reseated": replaced,
            "handed_in": handed_in,
            "earlier": followed,
        }
        state = next((state for state, true in holds.items() if true), "in_use")
        table, left = fill(TABLE_TITLES[state], place=row.place, number=number), bell_at - time.time()
        hosted: Json = {
            "hosted": True,
            "title": table if title == UNTITLED.english else f"{table} · {title}",
            "notice": fill(TABLE_NOTICES[state], number=number, newest=newest),
            "shut": bool(ended or replaced or handed_in),
            "bell": bool(bell_at) and left <= 0,
        }
        if left > 0 and link_kind != "watch":  # It changes with every poll, which a watcher's ETag must not.
            hosted["bell_in"] = round(left, 1)
        return hosted

    def _first(self, row: GameRow, scorebook: int, night: str | None, setup: Setup) -> str | None:
        """The rematch of `row` for the same players under the same rules, and of the same night or day."""
        query = "SELECT id, setup FROM games WHERE rematch_of = ? AND scorebook = ? AND NOT deleted ORDER BY rowid"
        for game_id, text in self._database.read(query, row.id, scorebook):
            other = codec.read_setup(text)
            if _alike(other, setup) and (night or other.date == setup.date):
                return str(game_id)
        return None

    def _waiting(self, row: GameRow, scorebook: int, night: str | None, setup: Setup) -> str | None:
        """A later game, not yet played out, that has been started for the same players under the same rules."""
        follows = "night = ?" if night else "rematch_of = ? AND coalesce(night, id) = id"
        query = f"""SELECT id, summary, setup FROM games WHERE {follows} AND scorebook = ? AND NOT deleted
            AND rowid > (SELECT rowid FROM games WHERE id = ?) ORDER BY rowid DESC"""
        for game_id, summary, other in self._database.read(query, night or row.id, scorebook, row.id):
            if not cached_listing(game_id, summary).finished and _alike(codec.read_setup(other), setup):
                return str(game_id)
        return None

    def _last_names(self, members: list[_Member]) -> dict[str, dict[str, str]]:
        """By game, the latest name of each of its players. The tally and the records both follow a rename by this."""
        names_had: dict[str, list[str]] = {}
        seats: dict[str, dict[str, list[str]]] = {}
        for member in members:
            names = member.listing.totals
            renames = self._games.renames(member.id, member.revision, member.setup, names)
            first = {name: name for name in names} | {new: old for old, new in renames.items()}
            seats[member.id] = {name: names_had.get(name_key(old), [old]) for name, old in first.items()}
            for name, had in seats[member.id].items():
                # A rematch may have begun under the old name. Seated beside the new one, that is someone else.
                if had[-1] != first[name] and had[-1] in first.values():
                    had = seats[member.id][name] = [name]
                if name != first[name]:
                    had.append(name)
                names_had.setdefault(name_key(first[name]), had)
                names_had[name_key(name)] = had
        return {game: {name: had[-1] for name, had in seated.items()} for game, seated in seats.items()}

    def _wins(self, members: list[_Member]) -> list[tuple[str, int]]:
        """For the players of the last of `members`, in the games before it, the most first."""
        called, (*earlier, last) = self._last_names(members), members
        wins = Counter(
            now for each in earlier for name, now in called[each.id].items() if each.listing.is_a_win_for(name)
        )
        tally = [(name, wins[now]) for name, now in called[last.id].items() if wins[now]]
        return sorted(tally, key=lambda each: -each[1])


def _alike(one: Setup, other: Setup) -> bool:
    return one.names == other.names and write_rules(one.rules, whole=True) == write_rules(other.rules, whole=True)


series_store = PerApp(lambda: Series(app_database(), game_store()))
