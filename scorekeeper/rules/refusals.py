"""Why the rules refuse a step or an entry."""

from enum import StrEnum, auto


class Refused(StrEnum):
    # Rolling and keeping
    NEEDS_ITS_KEEP = auto()
    WRONG_NUMBER_ROLLED = auto()
    TOO_MANY_KEPT = auto()
    NOT_IN_THE_ROLL = auto()
    NOTHING_SCORES = auto()
    DIE_DOES_NOT_SCORE = auto()
    DICE_DO_NOT_SCORE = auto()
    EXTRA_DIE_DOES_NOT_SCORE = auto()
    EXTRA_DICE_DO_NOT_SCORE = auto()
    MUST_KEEP_ALL = auto()
    NO_FARKLE = auto()

    # Banking
    NOTHING_TO_BANK = auto()
    TAKEN_OVER_NEEDS_A_KEEP = auto()
    UNDER_OPENING = auto()
    UNDER_MINIMUM = auto()
    MUST_ROLL_HOT_DICE = auto()
    MUST_ROLL_AFTER_TRIPLE = auto()
    MUST_ROLL_AFTER_FIVE = auto()
    TOTAL_AFTER_DICE = auto()
    TOTAL_OFF_THE_UNIT = auto()
    TOTAL_UNDER_TAKEN_OVER = auto()

    # Piggybacking
    NO_PIGGYBACKING = auto()
    PIGGYBACK_NOT_FIRST = auto()
    PIGGYBACK_OFF_THE_BOARD = auto()
    NOTHING_ON_OFFER = auto()

    # Whose turn it is
    GAME_OVER = auto()
    OUT_OF_TURN = auto()
    TURN_NOT_FINISHED = auto()
    TURN_ALREADY_ENDED = auto()
    UNKNOWN_PLAYER = auto()
    HAS_LEFT = auto()

    # Between turns
    NAME_TAKEN = auto()
    TOO_MANY_PLAYERS = auto()
    JOIN_IN_LAST_ROUND = auto()
    ALREADY_LAST_ROUND = auto()
    NOT_OVER_YET = auto()
    NOBODY_TO_PLAY_ON = auto()
    ADJUSTMENT_OFF_THE_UNIT = auto()
    ADJUSTMENT_REACHES_TARGET = auto()

    # The log
    NOTHING_TO_UNDO = auto()
    TOO_MANY_STEPS = auto()
    CORRECTING_NO_TURN = auto()
    CORRECTED_TO_NO_TURN = auto()
    CORRECTION_UNFINISHED = auto()
    NO_LONGER_ENDS = auto()
    CUT_SHORT = auto()
