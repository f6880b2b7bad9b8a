"""What a game's log holds. Entries are only ever added: an undo and a correction are entries too."""

from dataclasses import dataclass

from scorekeeper.game.steps import Steps
from scorekeeper.rules.options import Ruleset


@dataclass(frozen=True, slots=True)
class Play:
    """Steps that start line `number`, or go on with it."""

    number: int
    player: str
    steps: Steps
    chained: bool = False
    """The tap that made it also began the next roll, so one Undo takes back both."""


@dataclass(frozen=True, slots=True)
class Correct:
    number: int
    steps: Steps
    was: str
    """What the sheet showed for that line."""
    at: str


@dataclass(frozen=True, slots=True)
class ChangeRules:
    rules: Ruleset
    at: str


@dataclass(frozen=True, slots=True)
class Rename:
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back the latest entry that still stands."""


Standing = Play | Correct | ChangeRules | Rename
Entry = Standing | Undo
