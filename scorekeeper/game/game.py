"""A game: its set-up and its log, folded into a frozen value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from scorekeeper.errors import Illegal, Unreadable
from scorekeeper.game.entries import ChangeRules, Correct, Entry, Play, Rename, Standing, Undo
from scorekeeper.game.limits import MAX_STEPS
from scorekeeper.game.names import clean_name, name_key
from scorekeeper.game.notation import TOO_MANY_STEPS
from scorekeeper.game.replay import Played, play, replay
from scorekeeper.game.script import Correction, OldRules, Setup, read_log, standing
from scorekeeper.game.steps import Line, Steps
from scorekeeper.game.table import Table
from scorekeeper.game.tally import Tally, tallied
from scorekeeper.rules.options import Ruleset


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
        script = read_log(setup, entries)
        start = Table.start(script.setup.rules, script.setup.names)
        played = tuple(replay(start, script.lines))
        steps = sum(len(line.steps) for line in script.lines)
        return cls(setup, entries, start, played, script.corrections, script.old_rules, tallied({}, played), steps)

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
        return next((known for known in self.names if name_key(known) == name_key(name)), name)

    def dated(self, date: str) -> "Game":
        return replace(self, setup=self.setup._replace(date=date))

    def line(self, number: int) -> Played | None:
        return next((each for each in self.played if each.number == number), None) if number else None

    def turn_entry(self, steps: Steps, *, chained: bool = False) -> Play:
        """An entry for the player whose turn it is."""
        return Play(self.next_number, self.table.player.name, steps, chained)

    def line_entry(self, line: Line) -> Play:
        """An entry that starts a line of its own."""
        return Play(self.next_number + (self.in_play is not None), line.player, line.steps)

    def add(self, entry: Entry) -> "Game":
        """The game after one more entry, which must be legal. Only a change to the past replays the game."""
        if isinstance(entry, Play):
            game = self._play(entry)
        elif isinstance(entry, Undo) and self.entries and isinstance(self.entries[-1], Play):
            game = self._take_back(len(self.entries[-1].steps))
        else:
            self._check(entry)
            game = Game.from_log(self.setup, (*self.entries, entry))
        if game.steps > MAX_STEPS and not isinstance(entry, Undo):
            raise Unreadable(TOO_MANY_STEPS)
        return game

    def _play(self, entry: Play) -> "Game":
        earlier, table, steps = self.played, self.table, entry.steps
        if self.in_play and self.in_play.number == entry.number:
            earlier, table, steps = self.played[:-1], self.in_play.before, self.in_play.line.steps + steps
        played = play(table, Line(entry.player, steps), entry.number)
        if played.problem:
            raise Illegal(played.problem)
        return replace(
            self,
            entries=(*self.entries, entry),
            played=(*earlier, played),
            tallies=tallied(self.tallies, [played]),
            steps=self.steps + len(entry.steps),
        )

    def _take_back(self, count: int) -> "Game":
        played, last = self.played[:-1], self.played[-1]
        tallies = tallied({}, played) if last.outcome else self.tallies
        if steps := last.line.steps[:-count]:
            played += (play(last.before, Line(last.line.player, steps), last.number),)
        return replace(self, entries=self.entries[:-1], played=played, tallies=tallies, steps=self.steps - count)

    def _check(self, entry: Entry) -> None:
        match entry:
            case Undo() if not self.entries:
                raise Illegal("There is nothing to undo.")
            case Rename(old, new):
                if old not in self.names:
                    raise Illegal("Choose a player to rename.")
                clean_name(new, (name for name in self.names if name_key(name) != name_key(old)))
            case Correct(number, steps):
                self._check_correction(number, steps)

    def _check_correction(self, number: int, steps: Steps) -> None:
        old = self.line(number)
        if old is None or not old.line.is_turn or old.in_play:
            raise Illegal("Only a finished turn can be corrected.")
        line = Line(old.line.player, steps)
        if not line.is_turn:
            raise Illegal("A turn can only be corrected to another turn.")
        new = play(old.before, line)
        if new.problem or new.in_play:
            raise Illegal(new.problem or "The turn must end in a bank or a farkle.")
