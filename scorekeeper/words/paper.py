"""What a printed sheet says about itself, and why one cannot be printed."""

from scorekeeper.language import messages
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.formats import fill
from scorekeeper.words.rules import goal, title

GAME = "Farkle"
PAPERS = {"letter": "Letter", "a4": "A4"}
FINAL, SO_FAR = "Final", "So far"
IN_PLAY = ("…", "turn still in play")
FOLDING = {
    "both_sides": "Fold it in half, and it stands up with the chart on both sides.",
    "rules_on_the_back": "Fold it in half, and it stands up with the chart on one side and the rules on the other.",
    None: "This chart is too long to fold in half.",
}

LARGE_ON_SMALL_CARDS = "Large print does not fit on small cards. Choose one or the other."
TOO_FEW_COLUMNS = "There are {names} names, so {columns} is too few columns. Add columns or take names out."
ROUNDS_ARE_FIXED = (
    "These rules last exactly {rounds:one=# round|# rounds}. Leave the number of rounds out, or change the rules."
)
NO_ROOM_FOR_ROUNDS = "The title and the names leave no room for any rounds. Shorten them, or use a whole page."

HEADINGS = messages(
    "paper",
    {
        "game": GAME,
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
