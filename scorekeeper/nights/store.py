"""Nights of many tables: the host's plan, the tables' lasting links, and who was drawn for each game."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from sqlite3 import Connection
from typing import NamedTuple

from scorekeeper.db.database import Database, new_key
from scorekeeper.errors import Stale
from scorekeeper.game.game import Game
from scorekeeper.game.log import Rename, Setup
from scorekeeper.games.series import close
from scorekeeper.games.store import Games, cached_listing, game_store, insert_game
from scorekeeper.nights.leaderboard import Leaderboard, NightPlan, TableGame
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.web.per_app import PerApp, app_database
from scorekeeper.words.formats import tr
from scorekeeper.words.night import title_of

Seats = Mapping[str, str]
"""A table's names in order of play, with the person behind each."""


class Night(NamedTuple):
    id: str
    scorebook: int
    watch_key: str
    stored_title: str
    plan: NightPlan
    draws: int
    """It rises with each change of seats, plan or bell, to tell a form that is sent twice or from an old page."""
    deleted: bool
    ended: bool = False

    @property
    def title(self) -> str:
        return title_of(self.stored_title)


class Nights:
    def __init__(self, database: Database, games: Games) -> None:
        self._database, self._games = database, games

    def create(self, night_id: str, scorebook: int, title: str, plan: NightPlan, tables: Mapping[int, Seats]) -> None:
        """A night that already has this id is left as it is."""
        night = Night(night_id, scorebook, new_key(), title, plan, 0, deleted=False)
        with self._database.writing() as connection:
            query = "INSERT INTO nights VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING"
            if connection.execute(query, (*night[:4], _write_plan(plan), *night[5:])).rowcount:
                _seat(connection, night, 1, tables)

    def find(self, night_id: str) -> Night | None:
        return next(iter(self._where("id = ?", night_id)), None)

    def watched_by(self, key: str) -> Night | None:
        return next(iter(self._where("watch_key = ? AND NOT deleted", key)), None)

    def watch_keys(self) -> list[str]:
        return [key for (key,) in self._database.read("SELECT watch_key FROM nights WHERE NOT deleted")]

    def of(self, scorebook: int | None) -> list[Night]:
        """Newest first, the deleted included."""
        return self._where("scorebook = ? ORDER BY rowid DESC", scorebook)

    def latest(self, scorebook: int | None, count: int) -> list[Night]:
        """Newest first, without the deleted."""
        return self._where(f"scorebook = ? AND NOT deleted ORDER BY rowid DESC LIMIT {count:d}", scorebook)

    def game_ids(self, scorebook: int | None) -> set[str]:
        """The games that are listed under their night, and not one by one."""
        query = "SELECT id FROM games WHERE scorebook = ? AND place"
        return {game_id for (game_id,) in self._database.read(query, scorebook)}

    def not_counting(self, scorebook: int | None) -> set[str]:
        """The games that are in nobody's record: drawn but never played, or played in seats that had been changed."""
        query = """SELECT replaced, id, coalesce(handed_in, summary) FROM games JOIN seatings ON game = id
            WHERE scorebook = ? AND NOT deleted"""
        rows = self._database.read(query, scorebook)
        return {game for replaced, game, summary in rows if replaced or not cached_listing(game, summary).played}

    def handed_in(self, scorebook: int | None) -> dict[str, str]:
        """The night of each game whose totals the host typed."""
        query = "SELECT id, night FROM games JOIN seatings ON game = id WHERE scorebook = ? AND handed_in IS NOT NULL"
        return dict(self._database.read(query, scorebook))

    def games(self, night: Night, *, replaced: bool = False) -> list[TableGame]:
        """In order of game and table. Those `replaced` were reseated before any turn had reached the server."""
        query = """SELECT id, number, place, revision, setup, summary, handed_in, seats, bell_at
            FROM games JOIN seatings ON game = id
            WHERE night = ? AND replaced = ? AND NOT deleted ORDER BY number, place"""
        found = []
        for row in self._database.read(query, night.id, replaced):
            game_id, number, place, revision, setup, summary, handed_in, seats, bell_at = row
            people = json.loads(seats)
            own, listing = cached_listing(game_id, summary), cached_listing(game_id, handed_in or summary)
            people |= {
                new: people[old] for old, new in self._games.renames(game_id, revision, setup, own.totals).items()
            }
            typed = json.loads(handed_in) if handed_in else {}
            people |= typed.get("people", {})  # Under the names of that moment, which the table may have changed again.
            joined = [name for name in listing.totals if name not in people]
            newcomers = _names_had(self._games.load(game_id, revision).game, joined) if joined else {}
            on_the_phone = list(own.totals.values())
            overtaken = on_the_phone not in (typed.get("phone_had", on_the_phone), list(listing.totals.values()))
            found.append(
                TableGame(number, place, listing, people, revision, bool(handed_in), bell_at, newcomers, overtaken)
            )
        return found

    def known_as(self, scorebook: int | None) -> dict[str, dict[str, str]]:
        """By game, what its players were called by the end of its night."""
        found: dict[str, dict[str, str]] = {}
        for night in (each for each in self.of(scorebook) if not each.deleted):
            games = self.games(night)
            leaderboard = Leaderboard(night.plan, games)
            found |= {game.id: {name: each.name for name, each in leaderboard.at(game).items()} for game in games}
        return found

    def table_keys(self, night: Night) -> dict[int, str]:
        return dict(self._database.read("SELECT place, key FROM night_tables WHERE night = ?", night.id))

    def score_key_at(self, table_key: str) -> str | None:
        """Of the latest game at the table that has this lasting link."""
        query = """SELECT score_key FROM night_tables JOIN games USING (night, place) JOIN seatings ON game = id
            WHERE key = ? AND NOT deleted AND NOT replaced ORDER BY games.rowid DESC LIMIT 1"""
        return next((key for (key,) in self._database.read(query, table_key)), None)

    def seat(
        self, night: Night, number: int, tables: Mapping[int, Seats], replacing: Iterable[str], *, bell_at: int = 0
    ) -> None:
        """A game that is replaced stays open, since its phone may hold turns that it has yet to send."""
        with self._changing(night) as connection:
            connection.executemany("UPDATE seatings SET replaced = 1 WHERE game = ?", zip(replacing))
            superseded = "night = ? AND EXISTS (SELECT 1 FROM seatings WHERE game = id AND (replaced OR number < ?))"
            close(connection, superseded, night.id, number)
            _seat(connection, night, number, tables, bell_at=bell_at)

    def save(self, night: Night) -> None:
        """Its title, its plan and whether it has ended."""
        with self._changing(night):
            pass

    def set_bell(self, night: Night, games: Iterable[TableGame], at: int) -> None:
        """Only the time is stored, so the bell needs no timer and outlasts a restart."""
        with self._changing(night) as connection:
            connection.executemany("UPDATE seatings SET bell_at = ? WHERE game = ?", [(at, game.id) for game in games])

    def hand_in(self, game: TableGame, totals: Mapping[str, int], winners: list[str]) -> None:
        """These count in place of the game's own, whose log is left alone."""
        listing = {"date": game.listing.date, "totals": totals, "winners": winners, "tallies": {}}
        own = self._games.load(game.id, game.revision).game.table
        text = json.dumps({**listing, "people": game.people, "phone_had": [each.total for each in own.players]})
        self._database.write("UPDATE seatings SET handed_in = ? WHERE game = ?", text, game.id)

    def drop_handed_in(self, game: TableGame) -> None:
        self._database.write("UPDATE seatings SET handed_in = NULL WHERE game = ?", game.id)

    def revoke_watch_link(self, night: Night) -> None:
        self._database.write("UPDATE nights SET watch_key = ? WHERE id = ?", new_key(), night.id)

    def set_deleted(self, night: Night, *, deleted: bool) -> None:
        with self._database.writing() as connection:
            connection.execute("UPDATE nights SET deleted = ? WHERE id = ?", (deleted, night.id))
            connection.execute("UPDATE games SET deleted = ? WHERE night = ?", (deleted, night.id))

    @contextmanager
    def _changing(self, night: Night) -> Iterator[Connection]:
        """Store the night as it is given, unless it has changed since it was read."""
        with self._database.writing() as connection:
            query = "UPDATE nights SET draws = draws + 1, title = ?, plan = ?, ended = ? WHERE id = ? AND draws = ?"
            values = (night.stored_title, _write_plan(night.plan), night.ended, night.id, night.draws)
            if not connection.execute(query, values).rowcount:
                raise Stale(tr("The night was changed at that very moment."))
            yield connection

    def _where(self, condition: str, value: object) -> list[Night]:
        query = f"SELECT id, scorebook, watch_key, title, plan, draws, deleted, ended FROM nights WHERE {condition}"
        rows = self._database.read(query, value)
        return [Night(*row)._replace(plan=_read_plan(row[4])) for row in rows]


def _seat(connection: Connection, night: Night, number: int, tables: Mapping[int, Seats], *, bell_at: int = 0) -> None:
    for place, seats in tables.items():
        game = Game.from_log(Setup(night.plan.rules.for_a_new_game, tuple(seats), night.plan.date))
        game_id = insert_game(connection, night.scorebook, game, night=night.id, place=place)
        values = (game_id, number, json.dumps(seats), bell_at)
        connection.execute("INSERT INTO seatings (game, number, seats, bell_at) VALUES (?, ?, ?, ?)", values)
        connection.execute("INSERT OR IGNORE INTO night_tables VALUES (?, ?, ?)", (night.id, place, new_key()))


def _names_had(game: Game, names: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """For each of today's names, that and the ones before it, the latest first."""
    had: dict[str, tuple[str, ...]] = {}
    for entry in game.entries:
        if isinstance(entry, Rename):
            had[entry.new] = (entry.new, *had.pop(entry.old, (entry.old,)))
    return {name: had.get(name, (name,)) for name in names}


def _write_plan(plan: NightPlan) -> str:
    return json.dumps({**plan._asdict(), "rules": write_rules(plan.rules, whole=True)})


def _read_plan(text: str) -> NightPlan:
    values = json.loads(text)
    read = {"rules": read_rules(values["rules"]), "people": tuple(values["people"]), "away": tuple(values["away"])}
    return NightPlan(**values | read)


night_store = PerApp(lambda: Nights(app_database(), game_store()))
