"""The cards that go with a pad: the scoring chart to stand on the table, and the strategy card."""

from dataclasses import dataclass
from itertools import zip_longest
from math import ceil
from typing import Literal

from scorekeeper.printing.paper import LARGE_TYPE, LINE, USUAL_TYPE, Room, heading_height, room_on, rules_height
from scorekeeper.reports.type_widths import BOLD, lines, width
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.rules import ChartRow, chart

_ROWS_A_TABLE = 28
_CHART_PAGE_TYPE = 1.2 * USUAL_TYPE
# In ems, as in paper.css.
_DIE, _ROW_PADDING, _GAPS, _NARROWEST_NAME = 1.22, 0.4, 3.2, 5
_FACE_SHARE = 0.46
"""How much of the page's height each side of a folded card gets."""

Fold = Literal["both_sides", "rules_on_the_back"]
Line = tuple[ChartRow | None, ...]
"""The rows of the chart that stand side by side."""


@dataclass(frozen=True)
class Card:
    """What was asked for."""

    rules: Ruleset
    paper: str = "letter"
    title: str = ""


def pictured_tables(rules: Ruleset, paper: str, *, large_print: bool) -> list[list[Line]]:
    """The chart as tables that read down one side and then the other, or as one list if its rows are too wide."""
    rows = chart(rules)
    tables = [_in_two(rows[first : first + _ROWS_A_TABLE]) for first in range(0, len(rows), _ROWS_A_TABLE)]
    room = room_on(paper, LARGE_TYPE if large_print else _CHART_PAGE_TYPE)
    if all(_room_for_names(table, room) >= 2 * _narrowest_names(table) for table in tables):
        return tables
    return [[(row,) for row in rows]]


def folds(card: Card) -> Fold | None:
    """How the card can stand as a tent, if its chart and its rules each fit half a page."""
    page = room_on(card.paper, LARGE_TYPE)
    face = Room(page.width, page.height * _FACE_SHARE)
    spare = face.height - heading_height(card.rules, card.title, face, dated=False)
    chart_height = sum(_height(table, face) for table in pictured_tables(card.rules, card.paper, large_print=True))
    words_height = rules_height(card.rules, face)
    if chart_height + words_height <= spare:
        return "both_sides"
    return "rules_on_the_back" if max(chart_height, words_height) <= spare else None


def _in_two(rows: list[ChartRow]) -> list[Line]:
    half = ceil(len(rows) / 2)
    return list(zip_longest(rows[:half], rows[half:]))


def _sides(table: list[Line]) -> list[list[ChartRow]]:
    return [[row for row in side if row] for side in zip(*table, strict=True) if any(side)]


def _room_for_names(table: list[Line], room: Room) -> float:
    dice = sum(max(len(row.example) for row in side) for side in _sides(table))
    worths = sum(max(width(row.worth) for row in side) for side in _sides(table))
    return room.width - dice * _DIE - worths * BOLD - _GAPS


def _narrowest_names(table: list[Line]) -> float:
    """A name wraps, but only between its words."""
    return max(
        _NARROWEST_NAME, *(width(word) for side in _sides(table) for row in side for word in row.name.split(" "))
    )


def _height(table: list[Line], room: Room) -> float:
    spare = _room_for_names(table, room)
    wanted = sum(max(width(row.name) for row in side) for side in _sides(table))
    each = spare if wanted <= spare else spare / 2
    return sum(max(lines(row.name, each) for row in line if row) * LINE + _ROW_PADDING for line in table)
