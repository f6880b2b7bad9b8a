"""The table of players: its rows, its columns and its order, for the scorebook and for CSV alike."""

from collections.abc import Callable
from typing import NamedTuple

from flask import request

from scorekeeper.game.listing import Listing
from scorekeeper.game.players import name_key
from scorekeeper.games.series import series_store
from scorekeeper.language import Message
from scorekeeper.nights.store import night_store
from scorekeeper.notation.spreadsheets import write_csv
from scorekeeper.scorebook.people import People
from scorekeeper.scorebook.records import Record, records
from scorekeeper.scorebook.store import scorebook_store
from scorekeeper.words.formats import figure, percent


class Column(NamedTuple):
    heading: Message
    value: Callable[[Record], float | None]
    """None where there are no games or turns to go by."""
    is_share: bool = False

    def shown(self, record: Record) -> str:
        value = self.value(record)
        return "–" if value is None else percent(value, places=0) if self.is_share else figure(value)

    def written(self, record: Record) -> float | None:
        value = self.value(record)
        return value and round(100 * value if self.is_share else value, 1)


COLUMNS = {
    "games": Column(Message("Games", "column"), lambda record: record.games),
    "wins": Column(Message("Wins", "column"), lambda record: record.wins),
    "share": Column(Message("Share of wins", "column"), lambda record: record.share_of_wins, is_share=True),
    "points": Column(Message("Total points", "column"), lambda record: record.points),
    "average": Column(
        Message("Average turn", "column"), lambda record: record.tally.mean if record.tally.turns else None
    ),
    "best": Column(Message("Best turn", "column"), lambda record: record.tally.best if record.tally.turns else None),
    "farkles": Column(
        Message("Farkle rate", "column"),
        lambda record: record.tally.farkle_rate if record.tally.turns else None,
        is_share=True,
    ),
}


class Order(NamedTuple):
    """Names run from A and figures from the highest, unless `reverse`."""

    by: str
    reverse: bool

    @classmethod
    def asked(cls) -> "Order":
        by = request.args.get("sort", "")
        return cls(by if by in ("name", *COLUMNS) else "games", request.args.get("reverse") == "yes")

    @property
    def rising(self) -> bool:
        return (self.by == "name") != self.reverse

    @property
    def query(self) -> dict[str, str]:
        return {"sort": self.by, "reverse": "yes"} if self.reverse else {"sort": self.by}

    def after_choosing(self, by: str) -> "Order":
        return Order(by, by == self.by and not self.reverse)

    def sorted(self, records: list[Record]) -> list[Record]:
        """Those with no figure come last either way."""
        if self.by == "name":
            return sorted(records, key=lambda record: name_key(record.name), reverse=self.reverse)
        value, sign = COLUMNS[self.by].value, 1 if self.rising else -1
        return sorted(records, key=lambda record: (value(record) is None, sign * (value(record) or 0)))


def games_that_count(scorebook: int | None) -> list[Listing]:
    """Being drawn for a night's table is not playing at it, and someone who is renamed in a night stays one person."""
    not_counting = night_store().not_counting(scorebook)
    known_as = night_store().known_as(scorebook) | series_store().known_as(scorebook)
    counting = (game for game in scorebook_store().games(scorebook) if game.id not in not_counting)
    return [game._replace(known_as=known_as[game.id]) if game.id in known_as else game for game in counting]


def players_of(scorebook: int | None, people: People) -> list[Record]:
    return records(games_that_count(scorebook), people)


def as_csv(records: list[Record]) -> str:
    heading = ["Player", *(each.heading.english + " (%)" * each.is_share for each in COLUMNS.values())]
    rows = ([record.name, *(each.written(record) for each in COLUMNS.values())] for record in records)
    return write_csv([heading, *rows])
