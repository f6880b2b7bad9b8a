"""How a line ended, what it did to the totals, and why the game is over."""

from enum import StrEnum, auto
from typing import Literal, NamedTuple

from scorekeeper.facts import Fact

Kind = Literal[
    "bank", "farkle", "overshoot", "win", "pass", "joins", "leaves", "adjust", "end", "end_of_round", "play_on"
]


class Rule(StrEnum):
    """Why a total changed."""

    BANKED = auto()
    SUBTRACTED = auto()
    PENALTY = auto()
    PENALTY_LAST_BANK = auto()
    PENALTY_EVERYTHING = auto()
    KNOCKED_BACK = auto()
    GIFT = auto()
    ADJUSTED = auto()
    FLOOR = auto()


class Note(StrEnum):
    """What happened, other than to a total."""

    FARKLED = auto()
    FARKLED_AND_LOST = auto()
    OVERSHOT = auto()
    KEPT_WINNING_DICE = auto()
    PASSED = auto()
    JOINED = auto()
    CAME_BACK = auto()
    LEFT = auto()
    CALLED_THE_END = auto()
    CALLED_THE_LAST_ROUND = auto()
    PLAYING_ON = auto()

    ON_THE_BOARD = auto()
    GIFT_DROPPED = auto()
    STARTED_LAST_ROUND = auto()
    RESTARTED_LAST_ROUND = auto()
    TIED_AND_PLAYING_ON = auto()
    PARTNER_TO_ROLL = auto()


class Termination(StrEnum):
    REACHED_TARGET = auto()
    LANDED_ON_TARGET = auto()
    WINNING_DICE = auto()
    LAST_ROUND_PLAYED = auto()
    ROUNDS_PLAYED = auto()
    ENDED_EARLY = auto()
    PLAYED_ON = auto()
    EVERYONE_LEFT = auto()


class Change(NamedTuple):
    """Points on or off a total. A total is the sum of its changes."""

    player: str
    points: int
    why: Fact


class Outcome(NamedTuple):
    """`points` is the running total that was banked or lost, or the adjustment."""

    kind: Kind
    player: str
    points: int = 0
    hot_dice: int = 0
    story: tuple[Change | Fact, ...] = ()
    """Each thing that followed, in order."""

    @property
    def changes(self) -> tuple[Change, ...]:
        return tuple(each for each in self.story if isinstance(each, Change))

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(each.why if isinstance(each, Change) else each for each in self.story)


class Ending(NamedTuple):
    why: Termination
    winners: tuple[str, ...]
    tied: tuple[str, ...] = ()
    """Those who had as many points, and lost the tie."""
