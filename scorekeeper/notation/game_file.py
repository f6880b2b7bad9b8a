"""Read a game file. This knows the notation, and nothing of the rules of play."""

import re
from datetime import datetime
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_BYTES, MAX_STEPS, MAX_TITLE_LINES
from scorekeeper.game.log import Setup
from scorekeeper.game.players import name_key
from scorekeeper.game.steps import Joins, Line
from scorekeeper.notation.names import HEADERS, check_room_for, clean_name, clean_names, take_name
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.notation.steps import ENDINGS, TOO_MANY_STEPS, read_steps
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.formats import nearest, quoted

TOO_LARGE = "A game file can be 1 MB at most."
_NO_PLAYERS = "The players are missing. Put a line like “Players: Ann, Bo” above the turns."
_HEADER = re.compile(rf"({'|'.join(HEADERS)})\s*:(.*)", re.IGNORECASE | re.ASCII)


class GameFile(NamedTuple):
    setup: Setup
    lines: list[tuple[int, Line]]
    """Each with its line number in the file."""


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Unreadable(TOO_LARGE)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable("This file is not UTF-8 text. Use Save As in your editor, and choose UTF-8.") from None


def read_file(text: str) -> GameFile:
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise Unreadable(TOO_LARGE)
    if "\0" in text:
        raise Unreadable("This is not plain UTF-8 text. Use Save As in your editor, and choose UTF-8.")
    reader = _Reader()
    for number, raw in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1):
        line = " ".join(raw.split())
        if line and not line.startswith("#"):
            try:
                reader.read(number, line)
            except Unreadable as error:
                raise Unreadable(error.cause, line=error.line or number) from None
    if not reader.names:
        raise Unreadable(_NO_PLAYERS)
    return GameFile(Setup(reader.rules, reader.names, reader.date), reader.lines)


class _Reader:
    def __init__(self) -> None:
        self.rules = Ruleset()
        self.names: tuple[str, ...] = ()
        self.date = ""
        self.lines: list[tuple[int, Line]] = []
        self._seen: set[str] = set()
        self._title: list[tuple[int, str]] = []
        self._known: dict[str, str] = {}
        self._steps = 0

    def read(self, number: int, text: str) -> None:
        if header := _HEADER.fullmatch(text):
            self._header(header[1].title(), header[2].strip())
        elif self.names:
            self.lines.append((number, self._line(text)))
        else:
            _refuse_a_misspelt_header(text)
            if self._seen or len(self._title) >= MAX_TITLE_LINES:
                raise Unreadable(_NO_PLAYERS)
            self._title.append((number, text))

    def _header(self, header: str, value: str) -> None:
        if header in self._seen or self.lines:
            raise Unreadable(f"“{header}:” goes once, above the turns. A player of that name goes in double quotes.")
        self._seen.add(header)
        if header == "Rules":
            self.rules = read_rules(value)
        elif header == "Date":
            self.date = _read_date(value)
        else:
            self.names = _read_players(value)
            self._known = {name_key(name): name for name in self.names}
            self._refuse_turns_in_the_title()

    def _refuse_turns_in_the_title(self) -> None:
        for number, text in self._title:
            name, colon, _ = text.partition(":")
            if colon and name_key(name[:100].strip(' "')) in self._known:
                raise Unreadable("This turn stands above the headers. Move it below “Players:”.", line=number)

    def _line(self, text: str) -> Line:
        ending = ENDINGS.get(text.casefold().rstrip("."))
        line = Line("", (ending,)) if ending else self._players_line(text)
        self._steps += len(line.steps)
        if self._steps > MAX_STEPS:
            raise Unreadable(TOO_MANY_STEPS)
        return line

    def _players_line(self, text: str) -> Line:
        name, rest = take_name(text, ":")
        if not rest:
            _refuse_a_misspelt_header(text)
            raise Unreadable(f"{quoted(text)} is not a turn. Write a name, a colon and the steps, like “Ann: 350”.")
        name = clean_name(name)
        key = name_key(name)
        try:
            steps = read_steps(rest[1:])
        except Unreadable:
            if key not in self._known and not self.lines:
                _refuse_a_misspelt_header(text)
            raise
        if isinstance(joins := steps[0], Joins):
            steps = (Joins(self._known.get(name_key(joins.after), joins.after)),)
            self._known.setdefault(key, name)
            check_room_for(len(self._known))
        return Line(self._known.get(key, name), steps)


def _refuse_a_misspelt_header(text: str) -> None:
    """Taken for a title, "Rule: boxed" would score the whole game by the wrong rules."""
    found = re.match(r"(?:house |game )?([a-z]{3,8})\b ?(:?)[ =-]*(.*)", text, re.IGNORECASE)
    if not found:
        return
    names_a_preset = found[3].casefold().startswith(tuple(PRESETS))
    header = nearest(found[1], HEADERS, 0.72) if found[2] or names_a_preset else None
    if header:
        raise Unreadable(f"{quoted(text)} is not a header. Did you mean “{header}:”?")


def _read_players(text: str) -> tuple[str, ...]:
    names = []
    while text := text.lstrip(",; "):
        name, text = take_name(text, ",;")
        names.append(name)
        check_room_for(len(names))
    if not names:
        raise Unreadable(_NO_PLAYERS)
    return clean_names(names)


def _read_date(text: str) -> str:
    try:
        return datetime.fromisoformat(text.upper()).date().isoformat() if text else ""
    except ValueError:
        raise Unreadable(f"{quoted(text)} is not a date. Write the year, month and day, like 2026-12-25.") from None
