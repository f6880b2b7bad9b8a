"""What is written on a score sheet: its boxes, its marks and its notes."""

from dataclasses import asdict
from enum import StrEnum

from scorekeeper.game.outcomes import Note, Rule
from scorekeeper.game.replay import Played, play_line
from scorekeeper.game.steps import Adjust, Bank, Joins, Kept, Line, PlayOn, Rolled, Step, Steps, Total, Word
from scorekeeper.language import messages
from scorekeeper.words.formats import figure, fill, signed

# Letters, so that they print in any font and need no colour.
LEGEND = messages(
    "legend",
    {
        "P": "penalty for farkles in a row",
        "K": "knocked back: lost the last bank",
        "B": "got on the board",
        "T": "includes points taken over",
        "G": "gift from an overshoot",
        "S": "subtracted while over the target",
        "Z": "total stopped at 0",
        "A": "adjustment",
        "R": "started the last round",
        "L": "last round",
        "E": "extra turn, played on after the end",
        "C": "corrected",
        "X": "not counting",
        "*": "typed total, no dice entered",
    },
)
RULE_MARKS: dict[StrEnum, str] = {
    Rule.BANKED: "",
    Rule.SUBTRACTED: "S",
    Rule.PENALTY: "P",
    Rule.PENALTY_LAST_BANK: "P",
    Rule.PENALTY_EVERYTHING: "P",
    Rule.KNOCKED_BACK: "K",
    Rule.GIFT: "G",
    Rule.ADJUSTED: "A",
    Rule.FLOOR: "Z",
}
BOXES = messages(
    "box",
    {
        "farkle": "Farkle",
        "overshoot": "Overshot",
        "win": "Wins",
        "pass": "Pass",
        "joins": "Joins",
        "leaves": "Leaves",
        "void": "Void",
    },
)
# By a step's word in a game file. They stand in a list, in the order of play.
STEPS = messages(
    "step",
    {
        "roll": "rolled {dice:faces}",
        "keep": "kept {dice:faces}",
        "bank": "banked",
        "total": "a total of {points}",
        "farkle": "farkled",
        "piggyback": "took over the dice",
        "pass": "passed",
        "joins": "joined",
        "leaves": "left",
        "adjust": "adjusted by {points:signed} (“{reason}”)",
        "end": "ended the game",
        "end of round": "called the last round",
        "play on": "one more turn for {players:and}",
    },
)
_KINDS = {
    Rolled: "roll",
    Kept: "keep",
    Bank: "bank",
    Total: "total",
    Adjust: "adjust",
    Joins: "joins",
    PlayOn: "play on",
}
NEEDS_A_NOTE = (
    *(rule for rule in Rule if rule not in (Rule.BANKED, Rule.SUBTRACTED, Rule.FLOOR)),
    Note.KEPT_WINNING_DICE,
    Note.CALLED_THE_END,
    Note.CALLED_THE_LAST_ROUND,
    Note.PLAYING_ON,
    Note.TIED_AND_PLAYING_ON,
)

NOTES = messages(
    "sheet",
    {
        "rules_changed": "{at:when}: the rules were changed, for the whole game. {changes}",
        "corrected": "Round {round}: {player}’s turn was corrected on {at:when}. It was {was}.",
        "not_counting": "Round {round}: {player}’s entry ({steps:and}) is not counting. {why}",
        "call_not_counting": "Round {round}: the table’s call ({steps:and}) is not counting. {why}",
        "in_round": "Round {round}: {what}",
        "farkle": "scored nothing",
    },
)


def step_words(step: Step) -> str:
    if isinstance(step, Word):
        return fill(STEPS[step.value])
    return fill(STEPS[_KINDS[type(step)]], **asdict(step))


def not_counting_note(round: int, line: Line, why: str) -> str:
    steps = list(map(step_words, line.steps))
    note = NOTES["not_counting" if line.player else "call_not_counting"]
    return fill(note, round=round, player=line.player, steps=steps, why=why)


def points_shown(played: Played) -> str:
    """What stands in a line's box."""
    outcome = played.outcome
    if played.problem:
        return str(BOXES["void"])
    if outcome is None:
        return f"{figure(played.after.turn.running)}…"
    own = [each.points for each in outcome.changes if each.player == outcome.player and each.why.code is not Rule.FLOOR]
    if own:
        return signed(sum(own)) if outcome.kind == "adjust" else figure(sum(own))
    return str(BOXES.get(outcome.kind, ""))


def was_shown(played: Played, steps: Steps) -> str:
    """What would stand there if the line still had these steps."""
    return points_shown(play_line(played.before, Line(played.line.player, steps)))
