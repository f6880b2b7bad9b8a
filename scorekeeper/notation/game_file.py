"""Read a game file. This knows the notation, and nothing of the rules of play."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_STEPS, MAX_STEPS_ENDED, MAX_TITLE_LINES
from scorekeeper.game.log import Setup
from scorekeeper.game.steps import LEAVES, Joins, Line, PlayOn, Step
from scorekeeper.language import Message
from scorekeeper.notation.headers import (
    Header,
    choose_rules,
    find_header,
    names_rules,
    read_date,
    refuse_a_misspelt_header,
)
from scorekeeper.notation.lines import UNICODE_LINE_END, Remark, at_line, split_lines
from scorekeeper.notation.names import clean_name, split_names, take_name
from scorekeeper.notation.roster import Roster
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.notation.steps import TOO_MANY_STEPS, read_call, read_steps, refuse_two_figures
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.formats import excerpt, fill, nearest, tr


class GameFile(NamedTuple):
    setup: Setup
    lines: list[tuple[int, Line]]
    """Each with its line number in the file."""
    warnings: Sequence[Remark] = ()


def read_file(text: str, rules: Ruleset | None = None) -> GameFile:
    """`rules` are for a file that has no "Rules:" line."""
    source = split_lines(text)
    lines = [(number, line) for number, raw in enumerate(source, 1) if (line := " ".join(raw.split()))]
    reader = _Reader(source, _players_header_at(lines))
    for number, line in lines:
        with at_line(number):
            reader.read(number, line)
    return reader.finish(rules)


def _players_header_at(lines: list[tuple[int, str]]) -> int:
    """The number of the first plain "Players:" line, or else of the first with a bullet or bold marks."""
    first_marked = 0
    for number, line in lines:
        if (header := find_header(line)) and header.name == "Players":
            if not header.marked:
                return number
            first_marked = first_marked or number
    return first_marked


def _no_players() -> Unreadable:
    return Unreadable(
        tr(
            "The players are missing. Put a line like “{example}” above the turns, "
            "or a row of names like “Ann,Bo” above a grid of scores.",
            example="Players: Ann, Bo",
        )
    )


def _only_a_comment(number: int, text: str) -> Remark:
    warning = Message("“{comment}” is only a comment. If it gives the rules, write them on a “{header}” line.")
    return Remark(number, fill(warning, comment=excerpt(text), header="Rules:"))


class _Reader:
    def __init__(self, source: list[str], players_at: int) -> None:
        self._source = source
        self._players_at = players_at
        self._rules: Ruleset | None = None
        self._names: tuple[str, ...] = ()
        self._date = ""
        self._lines: list[tuple[int, Line]] = []
        self._seen: set[str] = set()
        self._title: list[tuple[int, str]] = []
        self._comments_above: list[tuple[int, str]] = []
        self._roster = Roster()
        self._steps = 0

    def read(self, number: int, text: str) -> None:
        header = find_header(text)
        if text.startswith("#"):
            if not self._names and len(self._comments_above) < MAX_TITLE_LINES:
                self._comments_above.append((number, text))
        elif header and (not header.marked or number == self._players_at or self._is_no_turn(header, text)):
            self._header(number, header)
        elif self._names:
            self._lines.append((number, self._line(text)))
        else:
            self._title_line(number, text, header)

    def finish(self, chosen: Ruleset | None) -> GameFile:
        if not self._names:
            raise _no_players()
        titles = [Remark(number, text) for number, text in self._title if not self._take_marked_header(number, text)]
        rules, warnings = choose_rules(self._rules, chosen, titles)
        if not (self._rules or chosen):
            warnings += [_only_a_comment(number, text) for number, text in self._comments_above if names_rules(text)]
        for number, line in self._lines:
            with at_line(number):
                refuse_two_figures(line.steps, self._source[number - 1], rules)
        return GameFile(Setup(rules, self._names, self._date), self._lines, warnings)

    # Above the turns

    def _is_no_turn(self, marked: Header, text: str) -> bool:
        """Below "Players:", "* Rules: …" is a header unless somebody of that name plays or joins."""
        name = text.partition(":")[0][:100].strip()
        is_a_player = self._roster.knows(name) or marked.value.lower().startswith("join")
        return bool(self._names) and not self._lines and not is_a_player

    def _header(self, number: int, header: Header) -> None:
        if header.name in self._seen or self._lines:
            raise Unreadable(
                tr(
                    "“{header}” goes once, above the turns. A player of that name goes in double quotes.",
                    header=f"{header.name}:",
                )
            )
        self._set(number, header)

    def _set(self, number: int, header: Header) -> None:
        if header.name == "Rules":
            self._rules = read_rules(header.value)
        elif header.name == "Date":
            self._date = read_date(header.value)
        else:
            self._refuse_turns_run_into_the_players(number)
            self._seat_players(header.value)
            self._refuse_turns_in_the_title()
        self._seen.add(header.name)

    def _title_line(self, number: int, text: str, marked: Header | None) -> None:
        refuse_a_misspelt_header(text)
        if self._seen and self._players_at and not marked:
            raise Unreadable(
                tr(
                    "{text:quoted} is not a header. Move it below “{header}”, or start it with #.",
                    text=text,
                    header="Players:",
                )
            )
        if (self._seen and not marked) or len(self._title) >= MAX_TITLE_LINES:
            raise _no_players()
        self._title.append((number, text))

    def _take_marked_header(self, number: int, text: str) -> bool:
        """A plain header outranks one with a bullet, and "• Rules: no swearing" is only a title."""
        header = find_header(text)
        if header is None or header.name in self._seen:
            return False
        plainly = header.name == "Rules" and (names_rules(header.value) or nearest(header.value, PRESETS, 0.8))
        with at_line(number) if plainly else suppress(Unreadable):
            self._set(number, header)
        return header.name in self._seen

    def _seat_players(self, text: str) -> None:
        self._roster = Roster(map(clean_name, split_names(text)))
        if not self._roster.names:
            raise _no_players()
        self._names = tuple(self._roster.names)

    def _refuse_turns_run_into_the_players(self, number: int) -> None:
        if any(":" in piece for piece in UNICODE_LINE_END.split(self._source[number - 1].strip())[1:]):
            raise Unreadable(tr("This line runs on into the next, as the file mixes two kinds of line end. Retype it."))

    def _refuse_turns_in_the_title(self) -> None:
        for number, text in self._title:
            name, colon, _ = text.partition(":")
            if colon and self._roster.knows(name[:100].strip(' "')):
                raise Unreadable(
                    tr("This turn stands above the headers. Move it below “{header}”.", header="Players:"), line=number
                )

    # The turns

    def _line(self, text: str) -> Line:
        call = self._call(text)
        line = Line("", (call,)) if call else self._players_line(text)
        self._steps += len(line.steps)
        if self._steps > (MAX_STEPS_ENDED if call else MAX_STEPS):
            raise Unreadable(TOO_MANY_STEPS)
        return line

    def _call(self, text: str) -> Step | None:
        """A player called "Play on" has their turns, with or without quotes."""
        call = read_call(text)
        call = call and self._roster.spelled(call)
        names_a_stranger = isinstance(call, PlayOn) and not all(map(self._roster.knows, call.players))
        return None if names_a_stranger and self._roster.knows("play on") else call

    def _players_line(self, text: str) -> Line:
        name, rest = take_name(text, ":")
        if not rest:
            refuse_a_misspelt_header(text)
            raise Unreadable(
                tr("{text:quoted} is not a turn. Write a name, a colon and the steps, like “Ann: 350”.", text=text)
            )
        name = clean_name(name)
        try:
            steps = read_steps(rest[1:])
        except Unreadable:
            if not self._roster.knows(name) and not self._lines:
                refuse_a_misspelt_header(text)
            raise
        if isinstance(steps[0], Joins):
            joins = self._roster.spelled(steps[0])
            return Line(self._roster.join(name), (joins,))
        name = self._roster.find(name)
        if steps[0] is LEAVES:
            self._roster.leave(name)
        return Line(name, steps)
