"""What the dispute checker can find, and the sentence for each finding."""

from enum import StrEnum, auto

from scorekeeper.facts import Fact
from scorekeeper.words.formats import fill, spaced
from scorekeeper.words.keeps import arithmetic, keep_name
from scorekeeper.words.sentences import say


class Ruling(StrEnum):
    """A verdict is headed by one or two of these."""

    RIGHT = auto()
    WRONG = auto()
    WORTH = auto()
    A_FARKLE = auto()
    AN_OVERSHOOT = auto()
    A_WIN = auto()
    WORTH_BUT_REFUSED = auto()
    WORTH_AT_BEST = auto()
    A_WIN_AT_BEST = auto()
    WORTH_IF_ALL_KEPT = auto()
    WORTH_IF_BANKED = auto()
    A_SMALLER_KEEP = auto()
    OTHER_KEEPS = auto()
    NEEDS_TAKING_OVER = auto()


class Ground(StrEnum):
    """What a verdict gives under its ruling."""

    # How the dice were read
    BEST_READING = auto()
    KEEPING_ONLY = auto()
    KEEPING_IN_TURN = auto()
    KEEPING_AS_SHOWN = auto()
    BEGUN_WITH_FEWER = auto()
    NO_EARLIER_TRIPLE = auto()
    READ_AS_KEPT = auto()
    WITH_TAKEN_OVER = auto()
    NOTHING_IF_LOST = auto()
    BOUND_TO_OVERSHOOT = auto()
    NEVER_BANKED = auto()

    # Banking
    MUST_ROLL_ON = auto()
    SHORT_OF_MINIMUM = auto()
    SHORT_OF_OPENING = auto()

    # Where a wrong claim may come from
    NO_MULTIPLE = auto()
    POOLED = auto()
    POOLED_WITHOUT_TRIPLE = auto()
    LOST_TO_FARKLE = auto()
    LOST_TO_OVERSHOOT = auto()
    LOWER_SPLIT = auto()
    OWN_VALUE_STANDS = auto()
    LEAVES_SCORING_DICE = auto()
    COUNTS_SPARE_DIE = auto()
    COUNTS_SPARE_DICE = auto()
    RIGHT_ELSEWHERE = auto()


class Trouble(StrEnum):
    """Where the dice, as they were given, make no legal turn."""

    TOO_MANY_DICE = auto()
    TOO_MANY_POINTS = auto()
    REFUSED_KEEP = auto()
    DICE_MISSING = auto()
    AFTER_FARKLE = auto()
    AFTER_OVERSHOOT = auto()
    AFTER_WIN = auto()
    AFTER_REFUSED_KEEP = auto()
    NEGATIVE_CLAIM = auto()
    NO_SUCH_READING = auto()
    FARKLE_WITH_POINTS = auto()


SENTENCES: dict[StrEnum, str] = {
    Ruling.RIGHT: "Right.",
    Ruling.WRONG: "Not {claim}.",
    Ruling.WORTH: "Worth {points}.",
    Ruling.A_FARKLE: "A farkle: it scores nothing.",
    Ruling.AN_OVERSHOOT: "An overshoot: it scores nothing.",
    Ruling.A_WIN: "These dice win the game at once.",
    Ruling.WORTH_BUT_REFUSED: "Worth {points}, but that keep is not allowed.",
    Ruling.WORTH_AT_BEST: "Worth {points} at best.",
    Ruling.A_WIN_AT_BEST: "These dice could win the game at once.",
    Ruling.WORTH_IF_ALL_KEPT: "Worth {points} if all were kept.",
    Ruling.WORTH_IF_BANKED: "Worth {points} if it was banked.",
    Ruling.A_SMALLER_KEEP: "{claim} is a smaller keep.",
    Ruling.OTHER_KEEPS: "{claim} is right with other keeps.",
    Ruling.NEEDS_TAKING_OVER: "{claim} needs points taken over.",
    Ground.BEST_READING: "Other keeps were possible, and these score the most. To check others, mark the dice kept.",
    Ground.KEEPING_ONLY: "Keeping only {dice:faces} would make {claim}, and that is allowed.",
    Ground.KEEPING_IN_TURN: "Keeping {keeps} makes {claim}, and that is allowed.",
    Ground.KEEPING_AS_SHOWN: "The keeps shown below make {claim}, and they are allowed.",
    Ground.BEGUN_WITH_FEWER: "This takes the first roll to have been made with {in_hand:dice} in hand.",
    Ground.NO_EARLIER_TRIPLE: "If three or more alike were kept earlier in the turn, these dice may add to them. "
    "To check that, start from that roll.",
    Ground.READ_AS_KEPT: "This takes all of {dice:faces} as kept. If any was left out, mark those that were kept.",
    Ground.WITH_TAKEN_OVER: "With {taken_over} taken over from the last player, the keeps shown below make {claim}.",
    Ground.NOTHING_IF_LOST: "It scores 0 only if the turn was then lost, as it is when the next roll is a farkle.",
    Ground.BOUND_TO_OVERSHOOT: "Only exactly {target} wins, and {running} passes that even from a total of 0.",
    Ground.NEVER_BANKED: "Winning dice are never banked, so the totals stay as they are.",
    Ground.MUST_ROLL_ON: "It cannot be banked yet. {why}",
    Ground.SHORT_OF_MINIMUM: "By itself it cannot be banked: the minimum bank is {least}.",
    Ground.SHORT_OF_OPENING: "By itself it is not enough to get on the board, which takes {least}.",
    Ground.NO_MULTIPLE: "Every score is a multiple of {unit}.",
    Ground.POOLED: "{claim} comes from adding dice from different rolls into {keep}. "
    "Combinations never span rolls: each roll scores on its own.",
    Ground.POOLED_WITHOUT_TRIPLE: "{claim} comes from adding dice from different rolls into {keep}. "
    "Later dice can be added only to three or more alike that were kept from one roll, and only until hot dice.",
    Ground.LOST_TO_FARKLE: "{claim} was the running total, and the farkle loses it.",
    Ground.LOST_TO_OVERSHOOT: "{claim} was the running total, and the overshoot loses it.",
    Ground.LOWER_SPLIT: "{claim} takes a lower split. A keep is always worth its best: {working}.",
    Ground.OWN_VALUE_STANDS: "{claim} splits dice that have a value of their own, and that value stands: {working}.",
    Ground.LEAVES_SCORING_DICE: "{claim} leaves out a die that scores, and every scoring die must be kept.",
    Ground.COUNTS_SPARE_DIE: "That may count a die that does not score: the {spare:and} left over in {dice:faces}.",
    Ground.COUNTS_SPARE_DICE: "That may count dice that do not score: the {spare:and} left over in {dice:faces}.",
    Ground.RIGHT_ELSEWHERE: "{claim} is what {rulesets:and} give.",
    Trouble.TOO_MANY_DICE: "Roll {roll} has {count:dice}, with only {in_hand} in hand.",
    Trouble.TOO_MANY_POINTS: "A turn entered here can be worth {most} at most.",
    Trouble.REFUSED_KEEP: "Roll {roll}: {why}",
    Trouble.DICE_MISSING: "Roll {roll} shows {count:dice}, but {in_hand} were in hand. Only those shown are judged.",
    Trouble.AFTER_FARKLE: "Roll {roll} is a farkle, which ends the turn, so no later roll counts.",
    Trouble.AFTER_OVERSHOOT: "Roll {roll} overshoots, which ends the turn, so no later roll counts.",
    Trouble.AFTER_WIN: "Roll {roll} wins the game, so no later roll counts.",
    Trouble.AFTER_REFUSED_KEEP: "The rolls after roll {roll} do not fit the dice that it left, so they do not count.",
    Trouble.NEGATIVE_CLAIM: "Dice never score less than 0. Give the points claimed for them, without any penalty.",
    Trouble.NO_SUCH_READING: "No keeps from these dice make {claim}. At best they score {points}.",
    Trouble.FARKLE_WITH_POINTS: "A turn that ends in a farkle scores nothing, not {claim}. Change one or the other.",
}

PRESET_RULES = "the {name} rules"
SAVED_RULES = "the rules saved as “{name}”"
_THEN = ", then "


def tell(fact: Fact) -> str:
    """A finding, or a fact of the engine's. A finding may quote one of those, as `why`."""
    if fact.code not in SENTENCES:
        return say(fact)
    values = dict(fact.values)
    if "why" in values:
        values["why"] = say(fact["why"])
    if "keep" in values:
        values |= {"keep": keep_name(fact["keep"]), "working": arithmetic(fact["keep"])}
    if "keeps" in values:
        values["keeps"] = _THEN.join(map(spaced, fact["keeps"]))
    return fill(SENTENCES[fact.code], **values)
