"""What the coach and the review can say. `scorekeeper.odds` works it out, and `scorekeeper.words` says it."""

from enum import StrEnum, auto
from typing import NamedTuple

from scorekeeper.rules.dice import Dice


class Call(StrEnum):
    ROLL = auto()
    BANK = auto()
    FARKLE = auto()
    OVERSHOOT = auto()
    TAKE_OVER = auto()
    START_AFRESH = auto()


class Reason(StrEnum):
    """Why the coach makes its call."""

    DICE_WIN = auto()
    BANK_WINS = auto()
    BANK_LEADS = auto()
    TOO_RISKY = auto()
    PENALTY_LOOMS = auto()
    MAY_OVERSHOOT = auto()
    PAST_THE_TARGET = auto()
    WORTH_THE_RISK = auto()
    WORTH_THE_PENALTY = auto()
    FARKLE_IS_BETTER = auto()
    NO_RISK = auto()
    CANNOT_BANK = auto()
    BANK_LOSES = auto()
    LEAD_TOO_SMALL = auto()
    WIN_IN_REACH = auto()
    FIRST_ROLL = auto()
    FIRST_ROLL_TO_LEAD = auto()
    NO_KEEP = auto()
    KEEP_OVERSHOOTS = auto()
    OFFER_IS_BETTER = auto()
    AFRESH_IS_BETTER = auto()


class Move(StrEnum):
    """Something that a player did, or might have done."""

    ROLL_CAME = auto()
    CHOSE_KEEP = auto()
    CHOSE_BANK = auto()
    CHOSE_ROLL = auto()
    CHOSE_OFFER = auto()
    CHOSE_AFRESH = auto()
    KEEP_AND_ROLL = auto()
    KEEP_AND_BANK = auto()
    KEEP_AND_WIN = auto()
    BANK_NOW = auto()
    BANK_AND_WIN = auto()
    ROLL_ON = auto()
    TAKE_OFFER = auto()
    LEAVE_OFFER = auto()


class KeepTip(NamedTuple):
    """On a roll of so many dice, of which those that score are one of `scoring`, take only `keep`."""

    rolled: int
    scoring: tuple[Dice, ...]
    keep: Dice
    below: int | None
    """It holds while the running total before the roll is under this."""
    first_roll: bool
