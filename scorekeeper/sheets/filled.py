"""Fit a game's sheet to its paper: who shares a page, and how far it is ruled on."""

from dataclasses import dataclass
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from scorekeeper.game.game import Game
from scorekeeper.reports.sheet import Box, Round, Sheet
from scorekeeper.sheets.graph import Graph, graph
from scorekeeper.sheets.paper import LARGE_TYPE, USUAL_TYPE, Room, chart_on_top, room_on
from scorekeeper.sheets.type_widths import BOLD, width
from scorekeeper.words.formats import figure
from scorekeeper.words.paper import IN_PLAY
from scorekeeper.words.rules import ChartRow

_MOST_COLUMNS = 6
_RULED_TO, _LARGE_RULED_TO, _SPARE_ROUNDS = 20, 12, 5
# In ems.
_NUMBERS, _PADDING = 3.4, 0.8
# The graph is drawn as wide as the page, so fewer units across make its type larger.
_GRAPH, _LARGE_GRAPH = (720, 130), (410, 100)


@dataclass(frozen=True)
class Filled:
    """What was asked for."""

    paper: str = "letter"
    title: str = ""
    large_print: bool = False
    record: bool = False


class Plan(NamedTuple):
    groups: list[list[str]]
    """The players of each sheet."""
    spare: range
    """Rounds to be played in pencil."""
    chart: list[list[ChartRow]]
    """Its columns, or none if it has a page of its own."""
    legend: list[tuple[str, str]]
    graph: Graph | None


def plan(game: Game, sheet: Sheet, filled: Filled) -> Plan:
    room = room_on(filled.paper, LARGE_TYPE if filled.large_print else USUAL_TYPE)
    top = chart_on_top(game.rules, room)
    return Plan(
        groups=_groups(sheet, room),
        spare=_spare(game, sheet, _LARGE_RULED_TO if filled.large_print else _RULED_TO),
        chart=top.columns if top.height < room.height * 0.4 else [],
        legend=list(dict([*sheet.legend, *([IN_PLAY] if game.in_play else [])]).items()),
        graph=graph(sheet, *(_LARGE_GRAPH if filled.large_print else _GRAPH)) if len(sheet.rounds) > 1 else None,
    )


def box_rows(played: Round, names: list[str]) -> list[tuple[Box | None, ...]]:
    """A round is one row, and another for each further box that a gift or an adjustment gives somebody."""
    return list(zip_longest(*(played.boxes.get(name, ()) for name in names))) or [(None,) * len(names)]


def _groups(sheet: Sheet, room: Room) -> list[list[str]]:
    """As many players to a sheet as leave every figure whole, spread evenly."""
    boxes = [box for each in sheet.rounds for column in each.boxes.values() for box in column]
    figures = {"00,000", *(box.points for box in boxes), *(figure(box.total or 0) for box in boxes)}
    column = 2 * (max(map(width, figures)) * BOLD + _PADDING)
    most = min(max(int((room.width - _NUMBERS) / column), 1), _MOST_COLUMNS)
    each = ceil(len(sheet.names) / ceil(len(sheet.names) / most))
    return [sheet.names[first : first + each] for first in range(0, len(sheet.names), each)]


def _spare(game: Game, sheet: Sheet, ruled_to: int) -> range:
    played = sheet.rounds[-1].number if sheet.rounds else 0
    last = game.rules.rounds or max(ruled_to, played + _SPARE_ROUNDS)
    return range(0) if game.table.over else range(played + 1, last + 1)
