"""A list of a night's players, as people paste it."""

import re
from collections.abc import Iterator

from scorekeeper.errors import Unreadable
from scorekeeper.game.players import name_key
from scorekeeper.notation.names import clean_name, take_name, visible
from scorekeeper.words.formats import tr

_MOST_CHARACTERS_EACH = 200
_SEPARATORS = ",;\N{FULLWIDTH COMMA}\N{IDEOGRAPHIC COMMA}"
_BULLET = re.compile(r"^\s*(?:\d{1,3}[.)]|[-–•*])\s+")


def read_guests(text: str, most: int) -> tuple[str, ...]:
    """One a line or with commas, with or without bullets or numbers. A name in quotes may hold a comma."""
    if len(text) > most * _MOST_CHARACTERS_EACH:
        raise Unreadable(tr("That is too long for a list of {most} names.", most=most))
    names: dict[str, str] = {}
    for name in map(clean_name, filter(str.strip, _split(visible(text)))):
        if name_key(name) in names:
            raise Unreadable(tr("{name} is in the list twice. Add an initial to tell two people apart.", name=name))
        names[name_key(name)] = name
        if len(names) > most:
            raise Unreadable(tr("A night can have {most} players at most.", most=most))
    return tuple(names.values())


def _split(text: str) -> Iterator[str]:
    lines = text.strip().splitlines()
    # From a spreadsheet, one row is a name to a cell, and many rows are a name to a row.
    for line in lines[0].split("\t") if len(lines) == 1 else lines:
        rest = _BULLET.sub("", line)
        while rest:
            name, rest = take_name(rest, _SEPARATORS)
            yield name
            rest = rest[1:]
