"""What the coach says, and the moves that the review names."""

from enum import StrEnum

from scorekeeper.facts import Fact
from scorekeeper.game.advice import Move, Reason
from scorekeeper.words.formats import fill
from scorekeeper.words.odds import chance_words

REASONS: dict[StrEnum, str] = {
    Reason.DICE_WIN: "Keep {keep:faces}. Those dice win the game.",
    Reason.BANK_WINS: "Bank {running}. That wins the game.",
    Reason.BANK_LEADS: "Bank {running}. The chance that your lead holds is {banking}.",
    Reason.TOO_RISKY: "Bank {running}. Rolling {dice:dice} is not worth the {risk} risk of a farkle.",
    Reason.PENALTY_LOOMS: "Bank {running}. One more farkle would bring the penalty.",
    Reason.MAY_OVERSHOOT: "Bank {running}. That leaves {short} to get, and rolling may overshoot.",
    Reason.PAST_THE_TARGET: "Bank {running}. That passes the target by {short}, but rolling on does no better.",
    Reason.WORTH_THE_RISK: "Roll {dice:dice}. With {running} at stake, the {risk} risk is worth taking.",
    Reason.WORTH_THE_PENALTY: "Roll {dice:dice}. The {risk} risk is worth taking, even with the penalty.",
    Reason.FARKLE_IS_BETTER: "Roll {dice:dice}. A farkle is better than banking past the target.",
    Reason.NO_RISK: "Roll {dice:dice}. That roll cannot farkle.",
    Reason.CANNOT_BANK: "Roll {dice:dice}. You cannot bank yet.",
    Reason.BANK_LOSES: "Roll {dice:dice}. Banking loses, and rolling wins {rolling} of the time.",
    Reason.LEAD_TOO_SMALL: "Roll {dice:dice}. That wins {rolling} of the time, and banking {banking}.",
    Reason.WIN_IN_REACH: "Roll {dice:dice}. Another {short} wins, which is worth the {risk} risk.",
    Reason.FIRST_ROLL: "Roll {dice:dice}. The risk of a farkle is {risk}.",
    Reason.FIRST_ROLL_TO_LEAD: "Roll {dice:dice}. You need {needs} to lead, and your chance of winning is {rolling}.",
    Reason.NO_KEEP: "Nothing scores, so this is a farkle.",
    Reason.KEEP_OVERSHOOTS: "Keeping {keep:faces} overshoots, so the turn scores nothing.",
    Reason.OFFER_IS_BETTER: "Take over {points} with {dice:dice}. That is worth more than a fresh start.",
    Reason.AFRESH_IS_BETTER: "Start afresh. That is worth more than {points} with {dice:dice}.",
}
# Where there is a roll to choose from.
REASONS_WITH_A_KEEP: dict[StrEnum, str] = {
    Reason.BANK_WINS: "Keep {keep:faces} and bank {running}. That wins the game.",
    Reason.BANK_LEADS: "Keep {keep:faces} and bank {running}. The chance that your lead holds is {banking}.",
    Reason.TOO_RISKY: "Keep {keep:faces} and bank {running}. "
    "Rolling {dice:dice} is not worth the {risk} risk of a farkle.",
    Reason.MAY_OVERSHOOT: "Keep {keep:faces} and bank {running}. "
    "That leaves {short} to get, and rolling may overshoot.",
    Reason.PAST_THE_TARGET: "Keep {keep:faces} and bank {running}. That is {short} past, but rolling does no better.",
    Reason.PENALTY_LOOMS: "Keep {keep:faces} and bank {running}. One more farkle would bring the penalty.",
    Reason.WORTH_THE_RISK: "Keep {keep:faces} and roll {dice:dice}. With {running} at stake, "
    "the {risk} risk is worth taking.",
    Reason.WORTH_THE_PENALTY: "Keep {keep:faces} and roll {dice:dice}. "
    "The {risk} risk is worth taking, even with the penalty.",
    Reason.FARKLE_IS_BETTER: "Keep {keep:faces} and roll {dice:dice}. A farkle is better than banking past the target.",
    Reason.NO_RISK: "Keep {keep:faces} and roll {dice:dice}. That roll cannot farkle.",
    Reason.CANNOT_BANK: "Keep {keep:faces} and roll {dice:dice}. You cannot bank yet.",
    Reason.BANK_LOSES: "Keep {keep:faces} and roll {dice:dice}. Banking loses, and rolling wins {rolling} of the time.",
    Reason.LEAD_TOO_SMALL: "Keep {keep:faces} and roll {dice:dice}. That wins {rolling} of the time, "
    "and banking {banking}.",
    Reason.WIN_IN_REACH: "Keep {keep:faces} and roll {dice:dice}. Another {short} wins: worth the {risk} risk.",
}
MOVES: dict[StrEnum, str] = {
    Move.ROLL_CAME: "{player} rolled {roll:faces}.",
    Move.CHOSE_KEEP: "{player} kept {keep:faces} from {roll:faces}.",
    Move.CHOSE_BANK: "{player} banked {running} with {dice:dice} in hand.",
    Move.CHOSE_ROLL: "{player} rolled on at {running} with {dice:dice} in hand.",
    Move.CHOSE_OFFER: "{player} took over {running} with {dice:dice}.",
    Move.CHOSE_AFRESH: "{player} started afresh.",
    Move.KEEP_AND_ROLL: "It was better to keep {keep:faces} and roll {dice:dice}.",
    Move.KEEP_AND_BANK: "It was better to keep {keep:faces} and bank {running}.",
    Move.KEEP_AND_WIN: "Keeping {keep:faces} would have won the game.",
    Move.BANK_NOW: "It was better to bank.",
    Move.BANK_AND_WIN: "Banking would have won the game.",
    Move.ROLL_ON: "It was better to roll on.",
    Move.TAKE_OFFER: "It was better to take over {running} with {dice:dice}.",
    Move.LEAVE_OFFER: "It was better to start afresh.",
}
WORTHS = {
    "luck": "That was worth {points} more than an average roll.",
    "points": "That gave away {points} on average.",
    "chance": "That cut the chance of winning from {before} to {after}.",
    "slight_chance": "That cut the chance of winning a little.",
    "none_judged": "No turn was entered as dice, so there are no decisions to judge and it all counts as luck.",
    "judged": "{judged:turns} judged.",
    "judged_and_typed": "{judged:turns} judged. {typed:turns} left out of the lessons: "
    "a typed total hides its decisions, so they count as luck.",
    "course": "Lowest {lowest}, highest {highest}",
    "swing": "{player}’s turn in round {round} took their chance of winning from {before} to {after}.",
}


def advice_words(why: Fact) -> str:
    templates = REASONS | REASONS_WITH_A_KEEP if why["keep"] else REASONS
    chances = {name: chance_words(why[name]) for name in ("risk", "rolling", "banking") if name in why.values}
    return fill(templates[why.code], **{**why.values, **chances})


def move_words(move: Fact, player: str) -> str:
    return fill(MOVES[move.code], player=player, **move.values)


def luck_words(points: float) -> str:
    return fill(WORTHS["luck"], points=points)


def cost_words(points: float, chances: tuple[float, float] | None) -> str:
    if not chances:
        return fill(WORTHS["points"], points=points)
    before, after = map(chance_words, chances)
    return fill(WORTHS["slight_chance" if before == after else "chance"], before=before, after=after)


def judged_words(judged: int, typed: int) -> str:
    if not judged:
        return WORTHS["none_judged"]
    return fill(WORTHS["judged_and_typed" if typed else "judged"], judged=judged, typed=typed)


def course_words(chances: list[float]) -> str:
    """While the player was in the game and it was still open. Nothing, if that was never."""
    in_doubt = [chance for chance in chances if 0 < chance < 1]
    if not in_doubt:
        return ""
    return fill(WORTHS["course"], lowest=chance_words(min(in_doubt)), highest=chance_words(max(in_doubt)))


def swing_words(player: str, round: int, before: float, after: float) -> str:
    return fill(WORTHS["swing"], player=player, round=round, before=chance_words(before), after=chance_words(after))
