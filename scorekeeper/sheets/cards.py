"""The cards that go with a pad: the scoring chart to stand on the table, and the strategy card."""

from dataclasses import dataclass
from itertools import zip_longest
from math import ceil

from scorekeeper.rules.options import Ruleset
from scorekeeper.sheets.paper import LARGE_TYPE, LINE, Room, heading_height, room_on, rules_height
from scorekeeper.sheets.type_widths import BOLD, lines, width
from scorekeeper.words.rules import ChartRow, chart

_ROWS_A_TABLE = 44
# In ems, as in paper.css.
_DIE, _ROW_PADDING, _GAPS = 1.22, 0.4, 3.2
_FACE_SHARE = 0.46
"""How much of the page's height each side of a folded card gets."""

Pair = tuple[ChartRow, ChartRow | None]


@dataclass(frozen=True)
class Card:
    """What was asked for."""

    rules: Ruleset
    paper: str = "letter"
    title: str = ""


def in_two_columns(rules: Ruleset) -> list[list[Pair]]:
    """Tables that read down one side and then the other, each short enough for a page."""
    rows = chart(rules)
    parts = [rows[first : first + _ROWS_A_TABLE] for first in range(0, len(rows), _ROWS_A_TABLE)]
    return [list(zip_longest(part[: ceil(len(part) / 2)], part[ceil(len(part) / 2) :])) for part in parts]


def folds(card: Card) -> bool:
    """Whether the chart and the rules fit half a page, so that the card can stand as a tent with them on both sides."""
    page = room_on(card.paper, LARGE_TYPE)
    face = Room(page.width, page.height * _FACE_SHARE)
    words = heading_height(card.rules, card.title, face, dated=False) + rules_height(card.rules, face)
    return words + sum(_height(pairs, face) for pairs in in_two_columns(card.rules)) <= face.height


def _height(pairs: list[Pair], room: Room) -> float:
    sides = [[row for row in side if row] for side in zip(*pairs, strict=True)]
    fixed = sum(
        max(len(row.example) for row in side) * _DIE + max(width(row.worth) for row in side) * BOLD
        for side in sides
        if side
    )
    names = [max((width(row.name) for row in side), default=0) for side in sides]
    spare = room.width - fixed - _GAPS
    each = spare if sum(names) <= spare else spare / 2
    return sum(max(lines(row.name, each) for row in pair if row) * LINE + _ROW_PADDING for pair in pairs)
