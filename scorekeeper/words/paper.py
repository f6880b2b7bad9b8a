"""What a printed sheet says about itself."""

from scorekeeper.language import Message, messages
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.formats import fill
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


def about(rules: Ruleset, *, titled: bool) -> str:
    """The line under a sheet's heading, which names the game if the heading does not."""
    template = HEADINGS["about_under_a_title" if titled else "about"]
    return fill(template, rules=title(rules), dice=rules.dice, goal=goal(rules))
