"""The things that can happen at the table."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from scorekeeper.rules.words import Dice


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


class Word(Enum):
    """A step that is one word and no more."""

    FARKLE = "farkle"
    PIGGYBACK = "piggyback"
    PASS = "pass"
    JOINS = "joins"
    LEAVES = "leaves"
    END = "end"


FARKLE, PIGGYBACK, PASS, JOINS, LEAVES, END = Word

Step = Rolled | Kept | Bank | Total | Adjust | Word
Steps = tuple[Step, ...]


class Line(NamedTuple):
    """One turn, or one thing between turns. The line that ends a game has no player."""

    player: str
    steps: Steps

    @property
    def is_turn(self) -> bool:
        first = self.steps[0]
        return not (isinstance(first, Adjust) or first is JOINS or first is LEAVES or first is END)
