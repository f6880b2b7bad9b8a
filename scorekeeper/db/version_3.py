"""What version 3 does to stored games. One that cannot be read is left as it is, so that the others still open."""

import json
from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection

from scorekeeper.db import codec
from scorekeeper.errors import ScorekeeperError
from scorekeeper.game.game import Game
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.rules.keeps import as_first_scored

_UNREADABLE = (ScorekeeperError, ValueError, LookupError, TypeError)


def keep_totals(connection: Connection) -> None:
    """Own values now stand. A game that this could rescore goes on splitting them, under all its rules."""
    for game, setup in connection.execute("SELECT id, setup FROM games").fetchall():
        if changed := _as_first_scored(setup):
            connection.execute("UPDATE games SET setup = ? WHERE id = ?", (changed, game))
    changes = """SELECT game, revision, body FROM entries WHERE body GLOB '{"kind":"rules"*'"""
    for game, revision, body in connection.execute(changes).fetchall():
        if changed := _as_first_scored(body):
            connection.execute("UPDATE entries SET body = ? WHERE game = ? AND revision = ?", (changed, game, revision))


def _as_first_scored(text: str) -> str | None:
    """A set-up or a change of rules, if it must be rewritten."""
    with suppress(*_UNREADABLE):
        values = json.loads(text)
        if rules := _splitting(values["rules"]):
            return json.dumps({**values, "rules": rules}, ensure_ascii=False, separators=(",", ":"))
    return None


@lru_cache(maxsize=64)
def _splitting(text: str) -> str | None:
    rules = as_first_scored(read_rules(text))
    return write_rules(rules, whole=True) if rules.split_own_values else None


def drop_wins_with_no_score(connection: Connection) -> None:
    """Only a replay can tell them from a win by winning dice, or on totals that came back to 0."""
    for game, setup, summary in connection.execute("SELECT id, setup, summary FROM games").fetchall():
        with suppress(*_UNREADABLE):
            listing = codec.read_listing(game, summary)
            if listing.winners and not any(listing.totals.values()):
                rows = connection.execute("SELECT body FROM entries WHERE game = ? ORDER BY revision", (game,))
                played = Game.from_log(codec.read_setup(setup), [codec.read_entry(body) for (body,) in rows])
                connection.execute("UPDATE games SET summary = ? WHERE id = ?", (codec.write_listing(played), game))
