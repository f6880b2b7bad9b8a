"""Fit a game's sheet to its paper: who shares a page, and how far it is ruled on."""

from dataclasses import dataclass
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from scorekeeper.game.game import Game
from scorekeeper.printing.paper import (
    LARGE_TYPE,
    LINE,
    NO_CHART_ON_TOP,
    NUMBERS,
    USUAL_TYPE,
    Room,
    caption_width,
    chart_on_top,
    fit_large,
    heading_height,
    names_height,
    room_on,
    scores_widening,
)
from scorekeeper.reports.graph import Graph, graph
from scorekeeper.reports.sheet import Box, Round, Sheet, sheet_notes
from scorekeeper.reports.type_widths import BOLD, lines, width
from scorekeeper.words.formats import figure
from scorekeeper.words.paper import IN_PLAY
from scorekeeper.words.rules import ChartRow
from scorekeeper.words.turns import status_words

_MOST_COLUMNS = 6
_RULED_TO, _LARGE_RULED_TO, _SPARE_ROUNDS = 20, 12, 5
# In ems, as in paper.css.
_PADDING, _STATUS, _HEADS_AND_TOTALS, _SUBHEADING, _INDENT = 0.8, 1.3, 6.2, 2.9, 1.8
_PLAYED_ROW, _SPARE_ROW = 1.81, 2.11
# The graph is drawn as wide as the page, so fewer units across make its type larger.
_GRAPH, _LARGE_GRAPH = (720, 130), (410, 100)


@dataclass(frozen=True)
class Filled:
    """What was asked for."""

    paper: str = "letter"
    title: str = ""
    large_print: bool = False
    record: bool = False


class FilledPlan(NamedTuple):
    groups: list[list[str]]
    """The players of each sheet."""
    large_names: bool
    spare: range
    """Rounds to be played in pencil."""
    chart: list[list[ChartRow]]
    """Its columns, or none if it has a page of its own."""
    legend: list[tuple[str, str]]
    graph: Graph | None
    notes: list[str]


def plan(game: Game, sheet: Sheet, filled: Filled) -> FilledPlan:
    room = room_on(filled.paper, LARGE_TYPE if filled.large_print else USUAL_TYPE)
    top = chart_on_top(game.rules, room)
    across = room.width - NUMBERS - scores_widening()
    groups = _groups(sheet, across)
    column = across / len(groups[0])
    planned = FilledPlan(
        groups=groups,
        large_names=not filled.large_print and fit_large(sheet.names, column),
        spare=range(0),
        chart=top.columns if top.height < room.height * 0.4 else [],
        legend=list(dict([*sheet.legend, *([("…", str(IN_PLAY))] if game.in_play else [])]).items()),
        graph=graph(sheet, *(_LARGE_GRAPH if filled.large_print else _GRAPH)) if len(sheet.rounds) > 1 else None,
        notes=sheet_notes(game, sheet),
    )
    if game.table.over:
        return planned
    above = heading_height(game.rules, filled.title, room) + lines(status_words(game.table), room.width / _STATUS) * 2
    if len(groups) == 1:  # Otherwise the chart is on another sheet than the graph and the notes.
        above += top.height if planned.chart else NO_CHART_ON_TOP
    left = room.height - above - _scores_height(sheet, groups[-1], column) - _height_under_the_scores(planned, room)
    ruled_to = _LARGE_RULED_TO if filled.large_print else _RULED_TO
    return planned._replace(spare=_spare(game, sheet, ruled_to, int(left / _SPARE_ROW)))


def box_rows(played: Round, names: list[str]) -> list[tuple[Box | None, ...]]:
    """A round is one row, and another for each further box that a gift or an adjustment gives somebody."""
    return list(zip_longest(*(played.boxes.get(name, ()) for name in names))) or [(None,) * len(names)]


def _groups(sheet: Sheet, across: float) -> list[list[str]]:
    """As many players to a sheet as leave every figure and word whole, spread evenly."""
    boxes = [box for each in sheet.rounds for column in each.boxes.values() for box in column]
    totals = {figure(10_000), *(figure(box.total or 0) for box in boxes)}
    words = [*map(width, {box.points for box in boxes}), caption_width("turn"), caption_width("total")]
    column = 2 * (max(max(map(width, totals)) * BOLD, *words) + _PADDING)
    most = min(max(int(across / column), 1), _MOST_COLUMNS)
    each = ceil(len(sheet.names) / ceil(len(sheet.names) / most))
    return [sheet.names[first : first + each] for first in range(0, len(sheet.names), each)]


def _scores_height(sheet: Sheet, names: list[str], column: float) -> float:
    rows = [row for each in sheet.rounds for row in box_rows(each, names)]
    corrected = sum(any(box and box.was for box in row) for row in rows)
    return names_height(names, column) + _HEADS_AND_TOTALS + len(rows) * _PLAYED_ROW + corrected * LINE


def _height_under_the_scores(planned: FilledPlan, room: Room) -> float:
    legend = lines(" ".join(f"{mark} {words} ••" for mark, words in planned.legend), room.width) * LINE
    drawing = _SUBHEADING + room.width * planned.graph.height / planned.graph.width if planned.graph else 0
    notes = sum(lines(note, room.width - _INDENT) for note in planned.notes) * LINE
    return legend + drawing + (notes and _SUBHEADING + notes)


def _spare(game: Game, sheet: Sheet, ruled_to: int, room_for: int) -> range:
    """It stops short of `ruled_to` where that saves a page."""
    played = sheet.rounds[-1].number if sheet.rounds else 0
    usual = max(ruled_to - played, _SPARE_ROUNDS)
    count = room_for if _SPARE_ROUNDS <= room_for < usual else usual
    if game.table.extra_rounds:
        return range(played + 1, game.table.round + 1)
    return range(played + 1, (game.rules.rounds or played + count) + 1)
