"""Set-ups, entries and listings as the text that the database holds."""

import msgspec

from scorekeeper.game.game import Game
from scorekeeper.game.listing import Listing
from scorekeeper.game.log import Entry, Setup
from scorekeeper.game.tally import Tally
from scorekeeper.notation.entries import EntryJson, SetupJson, entry_from, entry_json, setup_from, setup_json

# How `write_entry` begins a play, for SQLite's GLOB.
PLAY_PATTERN = '{"kind":"play","number":*,"player":"*","steps":"*'
_ENTRIES: msgspec.json.Decoder[EntryJson] = msgspec.json.Decoder(EntryJson)


class _Summary(msgspec.Struct):
    date: str
    totals: dict[str, int]
    winners: list[str] | None
    tallies: dict[str, Tally]


def _dump(form: msgspec.Struct) -> str:
    return msgspec.json.encode(form).decode()


def write_setup(setup: Setup) -> str:
    return _dump(setup_json(setup))


def read_setup(text: str) -> Setup:
    return setup_from(msgspec.json.decode(text, type=SetupJson))


def write_entry(entry: Entry) -> str:
    return _dump(entry_json(entry))


def read_entry(text: str) -> Entry:
    return entry_from(_ENTRIES.decode(text))


def write_listing(game: Game) -> str:
    table, winners = game.table, game.table.winners
    totals = {player.name: player.total for player in table.players}
    return _dump(_Summary(game.setup.date, totals, None if winners is None else list(winners), dict(game.tallies)))


def read_listing(game_id: str, text: str) -> Listing:
    return Listing(game_id, *msgspec.structs.astuple(msgspec.json.decode(text, type=_Summary)))
