"""What a printed sheet says about itself, and why one cannot be printed."""

from scorekeeper.game.steps import Adjust, Bank, Joins, Kept, PlayOn, Rolled, Step, Steps, Total, Word
from scorekeeper.language import Message, messages
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.formats import figure, fill, pgettext
from scorekeeper.words.rules import goal, title

PAPERS = messages("paper size", {"letter": "Letter", "a4": "A4"})
# The layout measures these, as well as printing them.
MARGIN = messages("sheet’s margin, 9 letters at most", {"final": "Final", "so_far": "So far", "board": "Board"})
CAPTIONS = messages(
    "sheet’s caption, short",
    {"turn": "Turn", "total": "Total", "on_board": "on the board", "date": "Date", "winner": "Winner"},
)
IN_PLAY = Message("turn still in play", "legend")

HEADINGS = messages(
    "paper",
    {
        "game": "Farkle",
        "final": "{total}",
        "winner": "Winner {total}",
        "about": "{rules} · {dice:one=# die|# dice} · {goal}",
        "about_under_a_title": "Farkle · {rules} · {dice:one=# die|# dice} · {goal}",
    },
)
_STEPS = messages(
    "step in the record",
    {
        Word.FARKLE: "farkle",
        Word.PIGGYBACK: "piggyback",
        Word.PASS: "pass",
        Word.LEAVES: "leaves",
        Word.END: "end",
        Word.END_OF_ROUND: "end of round",
    },
)


def about(rules: Ruleset, *, titled: bool) -> str:
    """The line under a sheet's heading, which names the game if the heading does not."""
    template = HEADINGS["about_under_a_title" if titled else "about"]
    return fill(template, rules=title(rules), dice=rules.dice, goal=goal(rules))


def steps_words(steps: Steps) -> str:
    """For the record. They read as a game file's do, but in the reader's language."""
    return "; ".join(map(_step_words, steps))


def _step_words(step: Step) -> str:
    match step:
        case Rolled(dice):
            return pgettext("step in the record", "roll {faces}", faces="".join(map(str, dice)))
        case Kept(dice):
            return pgettext("step in the record", "keep {faces}", faces="".join(map(str, dice)))
        case Bank(None):
            return pgettext("step in the record", "bank")
        case Bank(points):
            return pgettext("step in the record", "bank {points}", points=points)
        case Total(points):
            return figure(points)
        case Adjust(points, reason):
            return pgettext("step in the record", "adjust {points:signed} “{reason}”", points=points, reason=reason)
        case Joins():
            return pgettext("step in the record", "joins")
        case PlayOn(players):
            return pgettext("step in the record", "play on: {players:and}", players=players)
        case Word():
            return str(_STEPS[step])
