"""What the coach says, and the moves that the review names."""

from scorekeeper.game.advice import CLOSE, Advice, Call, Choice, Reason
from scorekeeper.language import Message, messages
from scorekeeper.rules.dice import Dice
from scorekeeper.words.formats import figure, fill, percent, signed
from scorekeeper.words.odds import chance_words

TOO_SLOW = Message("These rules would take the coach too long to work out.")
# Advice is two sentences: what to do, and why. A move is keyed by its call and by whether it names a keep.
ADVISED = messages(
    "coach",
    {
        (Call.ROLL, False): "Roll {dice:one=# die|# dice}.",
        (Call.ROLL, True): "Keep {keep:faces} and roll {dice:one=# die|# dice}.",
        (Call.BANK, False): "Bank {running}.",
        (Call.BANK, True): "Keep {keep:faces} and bank {running}.",
        (Call.WIN, True): "Keep {keep:faces}.",
        (Call.OVERSHOOT, True): "Keep {keep:faces}.",
        (Call.TAKE_OVER, False): "Take over {running} with {dice:one=# die|# dice}.",
        (Call.START_AFRESH, False): "Start afresh.",
    },
)
# A reason that speaks of another move has a sentence for each call that it may have.
REASONS: dict[Reason, Message | dict[Call, Message]] = {
    Reason.WINS_NOW: Message("That wins the game.", "coach"),
    Reason.BETTER_CHANCE: messages(
        "coach",
        {
            Call.BANK: "That is {chance} to win, against {other_chance} if you bank.",
            Call.ROLL: "That is {chance} to win, against {other_chance} if you roll on.",
            Call.TAKE_OVER: "That is {chance} to win, against {other_chance} if you take over.",
            Call.START_AFRESH: "That is {chance} to win, against {other_chance} afresh.",
        },
    ),
    Reason.BETTER_KEEP: Message(
        "That is {chance} to win, against {other_chance} if you keep {other_keep:faces}.", "coach"
    ),
    Reason.EITHER_CALL: messages(
        "coach",
        {
            Call.BANK: "Or bank {other_running}: either will do, at {chance} to win.",
            Call.ROLL: "Or roll {other_dice:one=# die|# dice}: either will do, at {chance} to win.",
            Call.TAKE_OVER: "Or take over {other_running}: either will do, at {chance} to win.",
            Call.START_AFRESH: "Or start afresh: either will do, at {chance} to win.",
        },
    ),
    Reason.EITHER_KEEP: messages(
        "coach",
        {
            Call.BANK: "Or keep {other_keep:faces} and bank: either will do, at {chance} to win.",
            Call.ROLL: "Or keep {other_keep:faces} and roll: either will do, at {chance} to win.",
        },
    ),
    Reason.CANNOT_BANK: Message("You cannot bank yet.", "coach"),
    Reason.FIRST_ROLL: Message("There is nothing to bank yet.", "coach"),
    Reason.DECIDED: Message("The game is as good as decided, so play for points.", "coach"),
    Reason.LAST_HOPE: Message("That is your best hope, at {chance} to win.", "coach"),
    Reason.SAFEST: Message("That is the safest way to win.", "coach"),
    Reason.MOST_POINTS: Message("That scores the most on average.", "coach"),
    Reason.NO_KEEP: Message("Nothing scores, so this is a farkle.", "coach"),
    Reason.KEEP_OVERSHOOTS: Message("That overshoots, so the turn scores nothing.", "coach"),
}
MADE = messages(
    "review",
    {
        (Call.ROLL, False): "{player} rolled on at {running} with {dice:one=# die|# dice} in hand.",
        (Call.ROLL, True): "{player} kept {keep:faces} and rolled {dice:one=# die|# dice}.",
        (Call.BANK, False): "{player} banked {running} with {dice:one=# die|# dice} in hand.",
        (Call.BANK, True): "{player} kept {keep:faces} and banked {running}.",
        (Call.OVERSHOOT, True): "{player} kept {keep:faces} and overshot.",
        (Call.TAKE_OVER, False): "{player} took over {running} with {dice:one=# die|# dice}.",
        (Call.START_AFRESH, False): "{player} started afresh.",
    },
)
BETTER = messages(
    "review",
    {
        (Call.ROLL, False): "It was better to roll on.",
        (Call.ROLL, True): "It was better to keep {keep:faces} and roll {dice:one=# die|# dice}.",
        (Call.BANK, False): "It was better to bank.",
        (Call.BANK, True): "It was better to keep {keep:faces} and bank {running}.",
        (Call.WIN, False): "Banking would have won the game.",
        (Call.WIN, True): "Keeping {keep:faces} would have won the game.",
        (Call.OVERSHOOT, True): "It was better to keep {keep:faces} and overshoot.",
        (Call.TAKE_OVER, False): "It was better to take over {running} with {dice:one=# die|# dice}.",
        (Call.START_AFRESH, False): "It was better to start afresh.",
    },
)
WORTHS = messages(
    "review",
    {
        "rolled": "{player} rolled {roll:faces}.",
        "points_gained": "That was worth {points} more than an average roll.",
        "points_lost": "That gave away {points} on average.",
        "chance_gained": "That raised the chance of winning from {before} to {after}.",
        "chance_lost": "That cut the chance of winning from {before} to {after}.",
        "chance_hardly_lost": "That cut the chance of winning by only {lost:percent}.",
        "in_points": "Both are in points. Luck is what the dice brought beyond an average turn.",
        "in_chances": "Luck is what a player’s own dice did to their chance of winning, and given away is what their "
        "decisions cost it. Each is added up over the game, so it can pass 100%.",
        "none_judged": "No turn was entered as dice, so there are no decisions to judge and it all counts as luck.",
        "judged": "{judged:one=# turn|# turns} judged.",
        "judged_and_typed": "{judged:one=# turn|# turns} judged. {typed:one=# turn|# turns} left out of the lessons: "
        "a typed total hides its decisions, so they count as luck.",
        "course": "Lowest {lowest}, highest {highest}",
        "swing": "{player}’s turn in round {round} took their chance of winning from {before} to {after}.",
    },
)


def advice_words(advice: Advice) -> str:
    best, why, other = advice.best, REASONS[advice.reason], advice.other
    values = best._asdict() | {f"other_{name}": value for name, value in other._asdict().items()}
    values |= {"chance": chance_words(best.chance), "other_chance": chance_words(other.chance)}
    templates = ADVISED.get((best.call, bool(best.keep))), why if isinstance(why, Message) else why[other.call]
    return " ".join(fill(template, **values) for template in templates if template)


def moment_words(player: str, roll: Dice, made: Choice | None) -> str:
    template = MADE[made.call, bool(made.keep)] if made else WORTHS["rolled"]
    return fill(template, player=player, roll=roll, **(made._asdict() if made else {}))


def better_words(better: Choice) -> str:
    return fill(BETTER[Call.WIN if better.wins else better.call, bool(better.keep)], **better._asdict())


def worth_words(before: float, after: float, *, alone: bool) -> str:
    """What a roll gained or a decision lost: in points for one who plays alone, and otherwise in chance of winning."""
    way = "gained" if after > before else "lost"
    if alone:
        return fill(WORTHS[f"points_{way}"], points=abs(after - before))
    if 0 < before - after < CLOSE:
        return fill(WORTHS["chance_hardly_lost"], lost=before - after)
    return fill(WORTHS[f"chance_{way}"], before=chance_words(before), after=chance_words(after))


def account_figures(luck: float, given_away: float, *, alone: bool) -> tuple[str, str]:
    if alone:
        return signed(luck), figure(given_away)
    luck = round(luck, 3)  # A sign would make nonsense of "under 0.1%".
    return "+" * (luck > 0) + percent(luck), percent(round(given_away, 3))


def judged_words(judged: int, typed: int) -> str:
    if not judged:
        return str(WORTHS["none_judged"])
    return fill(WORTHS["judged_and_typed" if typed else "judged"], judged=judged, typed=typed)


def course_words(chances: list[float]) -> str:
    """While the player was in the game and it was still open. Nothing, if that was never."""
    in_doubt = [chance for chance in chances if 0 < chance < 1]
    if not in_doubt:
        return ""
    return fill(WORTHS["course"], lowest=chance_words(min(in_doubt)), highest=chance_words(max(in_doubt)))


def swing_words(player: str, round: int, before: float, after: float) -> str:
    return fill(WORTHS["swing"], player=player, round=round, before=chance_words(before), after=chance_words(after))
