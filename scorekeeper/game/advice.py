"""What the coach and the review can say. `scorekeeper.odds` works it out, and `scorekeeper.words` says it."""

from enum import StrEnum, auto
from typing import NamedTuple

from scorekeeper.rules.dice import Dice

CLOSE = 0.01
"""Moves whose chances of winning differ by less are as good as each other."""
ROUNDS_TO_THE_BELL = 6
"""How many a game until the bell is taken to have left on average, counting the one in play."""


class Call(StrEnum):
    ROLL = auto()
    BANK = auto()
    FARKLE = auto()
    OVERSHOOT = auto()
    WIN = auto()
    """With the dice alone."""
    TAKE_OVER = auto()
    START_AFRESH = auto()


class Reason(StrEnum):
    """Why the coach makes its call."""

    WINS_NOW = auto()
    BETTER_CHANCE = auto()
    BETTER_KEEP = auto()
    EITHER_CALL = auto()
    EITHER_KEEP = auto()
    CANNOT_BANK = auto()
    FIRST_ROLL = auto()
    DECIDED = auto()
    LAST_HOPE = auto()
    SAFEST = auto()
    MOST_POINTS = auto()
    NO_KEEP = auto()
    KEEP_OVERSHOOTS = auto()


class Choice(NamedTuple):
    """Something that a player may do now, and what it is worth."""

    call: Call
    keep: Dice = ()
    """Empty if there is no roll to keep from."""
    running: int = 0
    dice: int = 0
    chance: float = 0
    points: float = 0
    wins: bool = False
    """At once."""


class Advice(NamedTuple):
    best: Choice
    reason: Reason
    other: Choice
    """What the reason compares it with."""


class KeepTip(NamedTuple):
    """On a roll of so many dice, of which those that score are one of `scoring`, take only `keep`."""

    rolled: int
    scoring: tuple[Dice, ...]
    keep: Dice
    below: int | None
    """It holds while the running total before the roll is under this."""
    first_roll: bool
