"""Sizes of paper and of type, and the room that a sheet's heading and rules take. paper.css has the same figures."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from scorekeeper.game.limits import MAX_TITLE
from scorekeeper.language import Message
from scorekeeper.notation.names import clean_text
from scorekeeper.reports.type_widths import BOLD, lines, width
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.paper import CAPTIONS, HEADINGS, MARGIN, about
from scorekeeper.words.rules import ChartRow, chart, finish_rules, house_rules

# In points. Nothing on a sheet is smaller than its body type, and the tenth survives rounding in the PDF.
USUAL_TYPE, LARGE_TYPE = 8.1, 14.1
LINE = 1.25
"""The height of a line of text, in ems."""

# Within the margins, in millimetres, by paper and by whether it is turned to landscape.
_AREAS = {
    ("letter", False): (195, 256),
    ("letter", True): (259, 193),
    ("a4", False): (189, 274),
    ("a4", True): (276, 187),
}
MILLIMETRES_A_POINT = 25.4 / 72
# In ems.
NUMBERS = 3.4
"""The least width of the column that numbers the rounds."""
_MOST_WIDENING = 4
NO_CHART_ON_TOP = 2 * LINE + 1
"""The height of the words that say where the chart is instead."""
_LARGE_NAME, _BESIDE_A_NAME = 1.25, 0.6
_TITLE, _LINES_TO_WRITE_ON = 1.8, 13.6
_CHART_ROW, _CHART_GAP, _DIE = 1.4, 2.2, 1.32
_MOST_PICTURED = 3


class Room(NamedTuple):
    """A page or a part of one, in ems of its body type."""

    width: float
    height: float


def room_on(paper: str, points: float, *, landscape: bool = False) -> Room:
    across, down = _AREAS[paper, landscape]
    em = points * MILLIMETRES_A_POINT
    return Room(across / em, down / em)


def read_title(text: str) -> str:
    return clean_text(text, "title", MAX_TITLE) if text.strip() else ""


def caption_width(name: str) -> float:
    return width(str(CAPTIONS[name]))


def widening(*labels: Message) -> int:
    """How many ems the column that numbers the rounds must gain to hold these. paper.css has a class for each."""
    widest = max(width(str(label)) for label in labels) * BOLD
    return min(max(ceil(widest + 0.2 - NUMBERS), 0), _MOST_WIDENING)


def scores_widening() -> int:
    """For a game's sheet, and for any that a phone prints."""
    return widening(MARGIN["final"])


def heading_height(rules: Ruleset, title: str, room: Room, *, dated: bool = True) -> float:
    date_and_winner = caption_width("date") + caption_width("winner") + _LINES_TO_WRITE_ON
    beside_the_date = room.width - (date_and_winner if dated else 0)
    # Its serif is wider than Arial.
    title_lines = lines(title or str(HEADINGS["game"]), beside_the_date / _TITLE / 1.25)
    return title_lines * _TITLE * 1.1 + lines(about(rules, titled=bool(title)), room.width) * LINE + 0.7


def fit_large(names: Iterable[str], column: float) -> bool:
    """The names on a sheet are all one size, which is larger if each then fits on one line."""
    return all(width(name) * BOLD * _LARGE_NAME < column - _BESIDE_A_NAME for name in names)


def names_height(names: Iterable[str], column: float) -> float:
    return max((lines(name, (column - _BESIDE_A_NAME) / BOLD) for name in names), default=1) * LINE + 0.4


def rules_in_force(rules: Ruleset) -> list[str]:
    """The table's other rules, which nothing enforces, stay last."""
    return finish_rules(rules) + house_rules(rules)


def rules_height(rules: Ruleset, room: Room) -> float:
    return lines(" ".join(f"•• {rule}" for rule in rules_in_force(rules)), room.width) * LINE + 1


def is_pictured(row: ChartRow) -> bool:
    """Above a sheet there is only room to picture a few dice."""
    return len(row.example) <= _MOST_PICTURED


class ChartOnTop(NamedTuple):
    columns: list[list[ChartRow]]
    height: float
    """With the rules beneath it."""


def chart_on_top(rules: Ruleset, room: Room) -> ChartOnTop:
    """In as many columns as its widest row allows."""
    rows = chart(rules, brief=True)
    widest = max(width(row.name) + BOLD * width(row.worth) + _DIE * len(row.example) * is_pictured(row) for row in rows)
    across = min(max(int((room.width + _CHART_GAP / 2) / (widest + _CHART_GAP)), 1), 5)
    down = ceil(len(rows) / across)
    columns = [rows[first : first + down] for first in range(0, len(rows), down)]
    return ChartOnTop(columns, down * _CHART_ROW + 0.7 + rules_height(rules, room))
