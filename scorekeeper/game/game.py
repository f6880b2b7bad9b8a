"""A game: its set-up and its log, folded into a frozen value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from scorekeeper.errors import Illegal
from scorekeeper.facts import Fact
from scorekeeper.game.limits import MAX_STEPS
from scorekeeper.game.log import (
    ChangeRules,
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
)
from scorekeeper.game.players import name_key
from scorekeeper.game.replay import Played, play_line, replay
from scorekeeper.game.steps import Joins, Line, Steps
from scorekeeper.game.table import Table
from scorekeeper.game.tally import Tally, tallied
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.refusals import Why


@dataclass(frozen=True)
class Game:
    setup: Setup
    entries: tuple[Standing, ...]
    start: Table
    played: tuple[Played, ...]
    corrections: Mapping[int, list[Correction]]
    old_rules: list[OldRules]
    tallies: Mapping[str, Tally]
    steps: int

    @classmethod
    def from_log(cls, setup: Setup, log: Iterable[Entry] = ()) -> "Game":
        entries = standing(log)
        transcript = read_log(setup, entries)
        start = Table.start(transcript.setup.rules, transcript.setup.names)
        played = tuple(replay(start, transcript.lines))
        steps = sum(len(line.steps) for line in transcript.lines)
        tallies = tallied({}, played)
        return cls(setup, entries, start, played, transcript.corrections, transcript.old_rules, tallies, steps)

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
    def just_corrected(self) -> bool:
        """Whether Undo would take back a correction."""
        return bool(self.entries) and isinstance(self.entries[-1], Correct | ChangeRules)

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

    def line(self, number: int) -> Played | None:
        return next((each for each in self.played if each.number == number), None) if number else None

    def turn_entry(self, steps: Steps) -> Enter:
        """An entry for the player whose turn it is."""
        return self.line_entry(Line(self.table.player.name, steps))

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
        if isinstance(entry, Enter):
            game = self._enter(entry)
        elif isinstance(entry, Undo) and isinstance(last, Enter) and not last.afresh:
            game = self._take_back(len(last.steps))
        else:
            game = Game.from_log(self.setup, (*self.entries, entry))
        if game.steps > MAX_STEPS and not isinstance(entry, Undo):
            raise Illegal(Fact(Why.TOO_MANY_STEPS, most=MAX_STEPS))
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
            played=(*earlier, played),
            tallies=tallied(self.tallies, [played]),
            steps=self.steps - len(so_far) + len(steps),
        )

    def _take_back(self, count: int) -> "Game":
        played, last = self.played[:-1], self.played[-1]
        tallies = tallied({}, played) if last.outcome else self.tallies
        if steps := last.line.steps[:-count]:
            played += (play_line(last.before, Line(last.line.player, steps), last.number),)
        return replace(self, entries=self.entries[:-1], played=played, tallies=tallies, steps=self.steps - count)

    def _refusal(self, entry: Entry) -> Fact | None:
        """What replay cannot see. Names are checked only here, so that a stored game opens however they are matched."""
        match entry:
            case Undo() if not self.entries:
                return Fact(Why.NOTHING_TO_UNDO)
            case Enter(_, name, (Joins(),)) if self.spelling(name) != name:
                return Fact(Why.NAME_TAKEN, name=name)
            case Rename(old, _) if old not in self.names:
                return Fact(Why.UNKNOWN_PLAYER, name=old, players=tuple(self.names))
            case Rename(old, new) if any(name != old and name_key(name) == name_key(new) for name in self.names):
                return Fact(Why.NAME_TAKEN, name=new)
            case Correct(number, steps):
                return self._correction_refusal(number, steps)
        return None

    def _correction_refusal(self, number: int, steps: Steps) -> Fact | None:
        old = self.line(number)
        if old is None or not old.line.is_turn or old.in_play:
            return Fact(Why.CORRECTING_NO_TURN)
        line = Line(old.line.player, steps)
        if not line.is_turn:
            return Fact(Why.CORRECTED_TO_NO_TURN)
        new = play_line(old.before, line)
        return Fact(Why.CORRECTION_UNFINISHED) if new.in_play else new.problem
