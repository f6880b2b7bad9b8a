"""The things that can happen at the table."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from scorekeeper.rules.dice import Dice


@dataclass(frozen=True, slots=True)
class Rolled:
    dice: Dice


@dataclass(frozen=True, slots=True)
class Kept:
    dice: Dice


@dataclass(frozen=True, slots=True)
class Bank:
    written: int | None = None
    """What the table wrote down, which the rules' figure overrules."""


@dataclass(frozen=True, slots=True)
class Total:
    points: int


@dataclass(frozen=True, slots=True)
class Adjust:
    points: int
    reason: str


@dataclass(frozen=True, slots=True)
class Joins:
    after: str = ""
    """Whom they sit after. With nobody named, they take the last seat."""


@dataclass(frozen=True, slots=True)
class PlayOn:
    players: tuple[str, ...]
    """Each has one more turn."""


class Word(Enum):
    """A step that needs no more than its name."""

    FARKLE = "farkle"
    PIGGYBACK = "piggyback"
    PASS = "pass"
    LEAVES = "leaves"
    END = "end"
    END_OF_ROUND = "end of round"


FARKLE, PIGGYBACK, PASS, LEAVES, END, END_OF_ROUND = Word
JOINS = Joins()

Step = Rolled | Kept | Bank | Total | Adjust | Joins | PlayOn | Word
Steps = tuple[Step, ...]


class Line(NamedTuple):
    """One turn, or one thing between turns. A line that ends the game, or plays on, has no player."""

    player: str
    steps: Steps

    @property
    def is_turn(self) -> bool:
        first = self.steps[0]
        return not isinstance(first, Adjust | Joins | PlayOn) and first not in (LEAVES, END, END_OF_ROUND)

    @property
    def is_typed(self) -> bool:
        """Whether it was entered as a total, with no dice to back it up."""
        return any(isinstance(step, Total) for step in self.steps)
