"""The rules editor's labels, in the words of a player who knows the game and none of our names for its parts."""

from typing import NamedTuple

from scorekeeper.language import Message, messages
from scorekeeper.rules.options import OPTIONS
from scorekeeper.words.formats import tr
from scorekeeper.words.rules import EXAMPLES


class Question(NamedTuple):
    text: Message
    hint: Message | str = ""
    usual: tuple[int, ...] = ()
    """The figures that most tables would give. An option with choices offers those."""


QUESTIONS = {
    "dice": Question(Message("How many dice?")),
    "extra_dice": Question(Message("Four or more 4s are worth…")),
    "opening": Question(
        Message("What do you need to get on the board?"),
        Message("The least that your first score can be."),
        (0, 500, 1000),
    ),
    "target": Question(Message("What do you play to?"), usual=(5000, 10000)),
    "finish": Question(Message("And when someone gets there?")),
}
# For a row of four or more alike. Those that end in an ellipsis take a number.
PATTERNS = messages(
    "pattern",
    {
        "same": "The same for every face…",
        "face_times": "The face times…",
        "triple_plus": "Three alike, plus…",
        "doubling": "Double the row above",
        "winning": "Wins the game",
        "nothing": "Nothing extra",
        "usual": "As in the answer above",
    },
)
_ON_THE_CHART = ("three_ones", "four_of_a_kind", "five_of_a_kind", "six_of_a_kind", *EXAMPLES, "no_score_bonus")
RARE_OPTIONS = [option for name, option in OPTIONS.items() if name not in (*QUESTIONS, *_ON_THE_CHART)]
"""Every option that is neither a question nor on the chart, so a new one needs no place made for it."""


def row_name(count: int) -> str:
    return tr("Each die by itself") if count == 1 else tr("{count:Count} alike", count=count)
