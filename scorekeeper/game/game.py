"""A game: its set-up and its log, folded into a frozen value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from scorekeeper.errors import Illegal
from scorekeeper.facts import Fact
from scorekeeper.game.limits import MAX_STEPS
from scorekeeper.game.log import (
    Correct,
    Correction,
    Enter,
    Entry,
    OldRules,
    Rename,
    Setup,
    Standing,
    Undo,
    read_log,
    standing,
    winds_up,
)
from scorekeeper.game.players import name_key
from scorekeeper.game.replay import Played, play_line, replay
from scorekeeper.game.steps import END, Joins, Line, Steps
from scorekeeper.game.table import Table
from scorekeeper.game.tally import Tally, tallied
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.refusals import Refused


@dataclass(frozen=True)
class Game:
    """A change to the past upsets later lines. They are replayed when first asked for, and not after each change."""

    setup: Setup
    entries: tuple[Standing, ...]
    start: Table
    lines: tuple[Line, ...]
    corrections: Mapping[int, list[Correction]]
    old_rules: list[OldRules]
    steps: int
    _settled: tuple[Played, ...] = field(default=(), compare=False)
    """The first lines, already replayed."""
    _tallies: Mapping[str, Tally] | None = field(default=None, compare=False)

    @classmethod
    def from_log(cls, setup: Setup, log: Iterable[Entry] = ()) -> "Game":
        game = cls._unplayed(setup, log)
        return replace(game, _settled=game.played)

    @classmethod
    def _unplayed(cls, setup: Setup, log: Iterable[Entry]) -> "Game":
        entries = standing(log)
        today, lines, corrections, old_rules = read_log(setup, entries)
        start = Table.start(today.rules, today.names)
        steps = sum(len(line.steps) for line in lines)
        return cls(setup, entries, start, tuple(lines), corrections, old_rules, steps)

    @cached_property
    def played(self) -> tuple[Played, ...]:
        return self._played_through(len(self.lines))

    @cached_property
    def tallies(self) -> Mapping[str, Tally]:
        return tallied({}, self.played) if self._tallies is None else self._tallies

    def _played_through(self, number: int) -> tuple[Played, ...]:
        """As far as this line, at least."""
        settled = self._settled
        table, done = (settled[-1].after, settled[-1].number) if settled else (self.start, 0)
        if number <= done:
            return settled
        return settled + tuple(takewhile(lambda each: each.number <= number, replay(table, self.lines, done)))

    @property
    def rules(self) -> Ruleset:
        return self.start.rules

    @property
    def table(self) -> Table:
        return self.played[-1].after if self.played else self.start

    @property
    def in_play(self) -> Played | None:
        """The turn that has begun and not ended."""
        return self.played[-1] if self.played and self.played[-1].in_play else None

    @property
    def next_number(self) -> int:
        """The line that the next step belongs to."""
        return (self.played[-1].number if self.played else 0) + (self.in_play is None)

    @property
    def names(self) -> list[str]:
        """Everyone with a column on the sheet, which includes a latecomer whose joining no longer counts."""
        seated = [player.name for player in self.table.players]
        return list(dict.fromkeys(seated + [each.line.player for each in self.played if each.line.player]))

    def spelling(self, name: str) -> str:
        """A name as this game already spells it, if it does."""
        names = self.names
        return name if name in names else next((each for each in names if name_key(each) == name_key(name)), name)

    def dated(self, date: str) -> "Game":
        return replace(self, setup=self.setup._replace(date=date))

    def line_entry(self, line: Line, *, afresh: bool = False) -> Enter:
        """An entry that goes on with the turn in play if it is part of that, and otherwise starts a line."""
        in_play = self.in_play
        goes_on = in_play is not None and line.is_turn and line.player == in_play.line.player
        number = self.next_number + (in_play is not None and not goes_on)
        return Enter(number, line.player, line.steps, afresh and goes_on)

    def add(self, entry: Entry) -> "Game":
        """The game after one more entry, which must be legal. Only a change to the past replays the game."""
        if why := self._refusal(entry):
            raise Illegal(why)
        last = self.entries[-1] if self.entries else None
        # Ending in the middle of a turn changes the past too, since that turn then counts for nothing.
        if isinstance(entry, Enter) and not (self.in_play and entry.steps == (END,)):
            game = self._enter(entry)
        elif isinstance(entry, Undo) and isinstance(last, Enter) and not last.afresh and last.steps != (END,):
            game = self._take_back(len(last.steps))
        elif isinstance(entry, Correct):
            game = self._correct(entry)
        else:
            game = Game._unplayed(self.setup, (*self.entries, entry))
        if game.steps > max(MAX_STEPS, self.steps) and not winds_up(entry):
            raise Illegal(Fact(Refused.TOO_MANY_STEPS, most=MAX_STEPS))
        return game

    def _enter(self, entry: Enter) -> "Game":
        earlier, table = self.played, self.table
        so_far: Steps = ()
        if self.in_play and self.in_play.number == entry.number:
            earlier, table, so_far = self.played[:-1], self.in_play.before, self.in_play.line.steps
        steps = entry.steps if entry.afresh else so_far + entry.steps
        played = play_line(table, Line(entry.player, steps), entry.number)
        if played.problem:
            raise Illegal(played.problem)
        return replace(
            self,
            entries=(*self.entries, entry),
            lines=(*self.lines[: entry.number - 1], played.line),
            steps=self.steps - len(so_far) + len(steps),
            _settled=(*earlier, played),
            _tallies=tallied(self.tallies, [played]),
        )

    def _take_back(self, count: int) -> "Game":
        played, last = self.played[:-1], self.played[-1]
        if steps := last.line.steps[:-count]:
            played += (play_line(last.before, Line(last.line.player, steps), last.number),)
        return replace(
            self,
            entries=self.entries[:-1],
            lines=self.lines[:-1] + ((played[-1].line,) if steps else ()),
            steps=self.steps - count,
            _settled=played,
            _tallies=None if last.outcome else self._tallies,
        )

    def _correct(self, entry: Correct) -> "Game":
        number = entry.number
        played = self._played_through(number)
        place = next((place for place, each in enumerate(played) if number and each.number == number), None)
        if place is None:
            raise Illegal(Fact(Refused.CORRECTING_NO_TURN))
        old = played[place]
        new = _corrected(old, entry.steps)
        history = [*self.corrections.get(number, ()), Correction(old.line.steps, entry.at)]
        return replace(
            self,
            entries=(*self.entries, entry),
            lines=(*self.lines[: number - 1], new.line, *self.lines[number:]),
            corrections={**self.corrections, number: history},
            steps=self.steps - len(old.line.steps) + len(entry.steps),
            _settled=(*played[:place], new),
            _tallies=None,
        )

    def _refusal(self, entry: Entry) -> Fact | None:
        """What replay cannot see. Names are checked only here, so that a stored game opens however they are matched."""
        match entry:
            case Undo() if not self.entries:
                return Fact(Refused.NOTHING_TO_UNDO)
            case Enter(_, name, (Joins(),)) if self.spelling(name) != name:
                return Fact(Refused.NAME_TAKEN, name=name)
            case Rename(old, _) if old not in self.names:
                return Fact(Refused.UNKNOWN_PLAYER, name=old, players=tuple(self.names))
            case Rename(old, new) if any(name != old and name_key(name) == name_key(new) for name in self.names):
                return Fact(Refused.NAME_TAKEN, name=new)
        return None


def _corrected(old: Played, steps: Steps) -> Played:
    if not old.line.is_turn or old.in_play:
        raise Illegal(Fact(Refused.CORRECTING_NO_TURN))
    line = Line(old.line.player, steps)
    if not line.is_turn:
        raise Illegal(Fact(Refused.CORRECTED_TO_NO_TURN))
    new = play_line(old.before, line, old.number)
    if new.problem or new.in_play:
        raise Illegal(new.problem or Fact(Refused.CORRECTION_UNFINISHED))
    return new
