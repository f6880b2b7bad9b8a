"""The sentence for each fact that the engine can state."""

from enum import StrEnum

from scorekeeper.errors import ScorekeeperError
from scorekeeper.facts import Fact
from scorekeeper.game.outcomes import Note, Rule
from scorekeeper.language import Message, messages
from scorekeeper.rules.conflicts import Flaw
from scorekeeper.rules.refusals import Refused
from scorekeeper.words.formats import fill, nearest, tr

REFUSALS = messages(
    "refusal",
    {
        Refused.NEEDS_ITS_KEEP: "The roll {roll:faces} needs its keep first.",
        Refused.WRONG_NUMBER_ROLLED: "{player} has {in_hand:one=# die|# dice} in hand, but the roll has {count}.",
        Refused.TOO_MANY_KEPT: "{player} has {in_hand:one=# die|# dice} in hand, but the keep has {count}.",
        Refused.NOT_IN_THE_ROLL: "The roll {roll:faces} does not hold {dice:faces}.",
        Refused.NOTHING_SCORES: "Nothing in {dice:faces} scores.",
        Refused.DIE_DOES_NOT_SCORE: "The {spare:and} does not score. Keep {keep:faces} instead.",
        Refused.DICE_DO_NOT_SCORE: "The {spare:and} do not score. Keep {keep:faces} instead.",
        Refused.EXTRA_DIE_DOES_NOT_SCORE: "The extra {spare:and} does not score. Keep {keep:faces} instead.",
        Refused.EXTRA_DICE_DO_NOT_SCORE: "The extra {spare:and} do not score. Keep {keep:faces} instead.",
        Refused.MUST_KEEP_ALL: "Every scoring die must be kept. Keep {keep:faces} instead.",
        Refused.NO_FARKLE: "The roll {roll:faces} is no farkle: {keep:faces} scores {points}.",
        Refused.NOTHING_TO_BANK: "There is nothing to bank yet.",
        Refused.TAKEN_OVER_NEEDS_A_KEEP: "Points taken over need a keep before a bank.",
        Refused.UNDER_OPENING: "{points} is too little: {player} needs {least} to get on the board.",
        Refused.UNDER_MINIMUM: "{points} is too little: {player} needs {least} for the minimum bank.",
        Refused.MUST_ROLL_HOT_DICE: "You must roll hot dice.",
        Refused.MUST_ROLL_AFTER_TRIPLE: "You must roll after a triple.",
        Refused.MUST_ROLL_AFTER_FIVE: "You must roll after a lone 5.",
        Refused.TOTAL_AFTER_DICE: "A total stands alone, and this turn has dice. They make {running}: bank that.",
        Refused.TOTAL_OFF_THE_UNIT: "No dice score {points}. A total must be a positive multiple of {unit}.",
        Refused.TOTAL_UNDER_TAKEN_OVER: "A total includes the {taken_over} taken over, so it must be more than that.",
        Refused.NO_PIGGYBACKING: "These rules have no piggybacking.",
        Refused.PIGGYBACK_NOT_FIRST: "Piggybacking must be the first step of a turn.",
        Refused.PIGGYBACK_OFF_THE_BOARD: "{player} must be on the board to piggyback.",
        Refused.NOTHING_ON_OFFER: "There is nothing to piggyback on: "
        "the last turn was not a bank with its dice entered.",
        Refused.GAME_OVER: "The game is already over.",
        Refused.OUT_OF_TURN: "It is {due}’s turn, not {player}’s.",
        Refused.TURN_NOT_FINISHED: "{player}’s turn is not finished. End it with a bank or a farkle first.",
        Refused.TURN_ALREADY_ENDED: "{player}’s turn has already ended, so nothing more can follow.",
        Refused.UNKNOWN_PLAYER: "{name:quoted} is not a player in this game. Use {players:or}.",
        Refused.HAS_LEFT: "{player} has left the game.",
        Refused.NAME_TAKEN: "There is already a player called {name}. Add an initial to tell them apart.",
        Refused.TOO_MANY_PLAYERS: "A game can have {most} players at most.",
        Refused.JOIN_IN_LAST_ROUND: "Nobody can join in the last round.",
        Refused.ALREADY_LAST_ROUND: "This is the last round already.",
        Refused.NOT_OVER_YET: "The game is not over yet, so nobody can play on.",
        Refused.NOBODY_TO_PLAY_ON: "Choose who has one more turn.",
        Refused.ADJUSTMENT_OFF_THE_UNIT: "An adjustment must be a multiple of {unit} other than 0, "
        "such as 100 or −500.",
        Refused.ADJUSTMENT_REACHES_TARGET: "An adjustment cannot take {player} to {target} or up past it. "
        "Only a bank can.",
        Refused.NOTHING_TO_UNDO: "There is nothing to undo.",
        Refused.TOO_MANY_STEPS: "A game can have {most} steps at most.",
        Refused.CORRECTING_NO_TURN: "Only a finished turn can be corrected.",
        Refused.CORRECTED_TO_NO_TURN: "A turn can only be corrected to another turn.",
        Refused.CORRECTION_UNFINISHED: "The turn must end in a bank or a farkle.",
        Refused.NO_LONGER_ENDS: "The turn no longer ends in a bank, a farkle or an overshoot.",
        Refused.CUT_SHORT: "The game was ended in the middle of this turn.",
    },
)

EVENTS = messages(
    "event",
    {
        Rule.BANKED: "{player} banks {points}.",
        Rule.SUBTRACTED: "{player} is over {target}, so the bank of {points} is subtracted.",
        Rule.PENALTY: "The {farkles:nth} farkle in a row costs {player} {points}.",
        Rule.PENALTY_LAST_BANK: "The {farkles:nth} farkle in a row costs {player} their last bank, {points}.",
        Rule.PENALTY_EVERYTHING: "The {farkles:nth} farkle in a row costs {player} everything, {points}.",
        Rule.KNOCKED_BACK: "{by} lands on {total}, so {player} is knocked back and loses their last bank, {points}.",
        Rule.GIFT: "{giver}’s overshoot gives {points} to {player}, the lowest other player.",
        Rule.ADJUSTED: "{player}’s total is adjusted by {by:signed} (“{reason}”).",
        Rule.FLOOR: "A total stops at 0.",
        Note.FARKLED: "{player} farkles.",
        Note.FARKLED_AND_LOST: "{player} farkles and loses {points}.",
        Note.OVERSHOT: "{player} overshoots with {points}. Only exactly {target} wins, so the turn scores nothing.",
        Note.KEPT_WINNING_DICE: "{player} keeps {dice:faces}, which wins at once.",
        Note.PASSED: "{player} passes.",
        Note.JOINED: "{player} joins at 0.",
        Note.CAME_BACK: "{player} is back, on {total}.",
        Note.LEFT: "{player} leaves.",
        Note.CALLED_THE_END: "The game ends here.",
        Note.CALLED_THE_LAST_ROUND: "The game will end with this round.",
        Note.PLAYING_ON: "Play goes on, with one more turn for {players:and}.",
        Note.ON_THE_BOARD: "{player} is on the board.",
        Note.GIFT_DROPPED: "The gift is dropped, as it would take {player} to the target or past it.",
        Note.STARTED_LAST_ROUND: "{player} reaches {target} and starts the last round.",
        Note.RESTARTED_LAST_ROUND: "{player} takes the lead, so the last round starts again.",
        Note.TIED_AND_PLAYING_ON: "{players:and} are tied, so each has one more turn.",
        Note.PARTNER_TO_ROLL: "{partner} rolls for {player}.",
    },
)

FLAWS = messages(
    "flaw",
    {
        Flaw.OFF_THE_UNIT: "{points} is not a multiple of {unit}. Try {lower} or {higher}.",
        Flaw.NEEDS_SIX_DICE: "{option:label} needs six dice. Set it to 0, or play with more dice.",
        Flaw.OWN_VALUE_TOO_LARGE: "{dice:faces} cannot be rolled with {full_set:one=# die|# dice}. Remove its value.",
        Flaw.LOSING_BANKS_WHILE_SUBTRACTING: "A last bank cannot be lost under a finish that counts back down. "
        "Change one.",
        Flaw.EMPTY_CHART: "Nothing scores under these rules. Give some dice a value.",
        Flaw.CARRY_ON_WITH_PENALTY: "Carrying on after a farkle forces risky rolls on players, "
        "so the penalty will strike often.",
        Flaw.EXACT_WITH_MUST_ROLL: "With an exact finish, a must-roll rule can force a player past a winning total.",
        Flaw.OPENING_ABOVE_TARGET: "The opening, {opening}, is above the target, {target}.",
        Flaw.NOTHING_TO_ADD: "Four or more alike score nothing extra, "
        "so adding to a triple will seldom change a score.",
    },
)

SENTENCES: dict[StrEnum, Message] = {code: said for table in (REFUSALS, EVENTS, FLAWS) for code, said in table.items()}


def say(fact: Fact) -> str:
    if fact.code is Refused.UNKNOWN_PLAYER and (meant := nearest(fact["name"], fact["players"])):
        return tr(
            "{name:quoted} is not a player in this game. Did you mean {meant:quoted}?", name=fact["name"], meant=meant
        )
    return fill(SENTENCES[fact.code], **fact.values)


def cause_of(error: ScorekeeperError) -> str:
    return say(error.cause) if isinstance(error.cause, Fact) else str(error.cause)


def explain(error: ScorekeeperError) -> str:
    return on_line(error.line, cause_of(error))


def on_line(line: int, message: str) -> str:
    """With the number of a file's line, if it has one."""
    return tr("Line {line}: {message}", line=str(line), message=message) if line else message
