"""A row or a column that adds up others, with no heading that says so. Played, it would count them twice."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from scorekeeper.game.table import Table
from scorekeeper.importing.layout import Layout, Line
from scorekeeper.importing.turns import Cell, Sheet
from scorekeeper.importing.vocabulary import figure_in
from scorekeeper.language import Message
from scorekeeper.words.formats import fill, tr

# A sum with a slip in it is taken to be this close to the true one.
_NEAR = 1 / 4
# So many turns must add up before that is no coincidence. A row that has a round's number needs more.
_ENOUGH, _PLENTY = 4, 6

_SUMS_ABOVE = Message(
    "The row of {figures:and} adds up the rounds above it. If it is a subtotal, take it out. "
    "If it is the final totals, head it “Total”."
)
_SUMS_BELOW = Message(
    "The first row, of {figures:and}, looks like the rounds below it added up. If so, head it “Total”."
)

_Points = Counter[str]


class Doubt(NamedTuple):
    what: str
    as_totals: Layout | None
    """The sheet if it is a sum, where it can be read as one."""


def could_end_in_totals(layout: Layout, sheet: Sheet) -> bool:
    """Whether its last row has no heading, and only figures."""
    if layout.finals or len(layout.rounds) < 3 or layout.rounds[-1].label:
        return False
    texts = [text for box in layout.rounds[-1].boxes for text in (box.points, box.total) if text]
    *above, last = sheet.rounds
    one_figure_each = not any(cell.steps and cell.total not in (None, cell.points) for cell in last)
    return all(map(figure_in, texts)) and one_figure_each and any(cell.points for cells in above for cell in cells)


def added_up_by_the_last_row(sheet: Sheet, before: Table) -> list[bool]:
    """For each player who has scored. `before` is the game without that row, penalties and all."""
    *above, last = sheet.rounds
    sums = _points([cell for cells in above for cell in cells])
    written = Counter({cell.player: cell.points or cell.total or 0 for cell in last})
    scorers = [name for name in sheet.names if sums[name] or written[name]]
    return [bool(sums[name]) and written[name] in (sums[name], before.total(name)) for name in scorers]


def as_finals(layout: Layout, line: Line) -> Layout:
    return layout._replace(rounds=[each for each in layout.rounds if each is not line], finals=[*layout.finals, line])


def doubtful_rows(layout: Layout, sheet: Sheet, last_adds_up: list[bool]) -> Iterator[Doubt]:
    rounds = [cells for cells in sheet.rounds if any(cell.is_turn for cell in cells)]
    lines = {box: line for line in layout.rounds for box in line.boxes}
    sums, turns = _Points(), 0
    for cells in rounds:
        line, points = lines[cells[0].box], _points(cells)
        if points == sums and turns >= (_PLENTY if line.label else _ENOUGH):
            yield _row(line, _SUMS_ABOVE, as_finals(layout, line) if cells is rounds[-1] else None)
        sums, turns = sums + points, turns + len(points)
    if last_adds_up:
        line, numbered = layout.rounds[-1], layout.rounds[-2].label
        if any(last_adds_up) or numbered or _nearly_adds_up(rounds[-1], rounds[:-1], _PLENTY):
            what = tr(
                "The last row has no heading, and may be the totals, "
                "though it does not add up the rounds for everyone. Head it “Total”, or number the rounds."
            )
            yield Doubt(what, as_finals(layout, line))
    # Under an opening, a first round is often as large as the next few.
    if rounds and not (line := lines[rounds[0][0].box]).label and _nearly_adds_up(rounds[0], rounds[1:], 2 * _PLENTY):
        yield _row(line, _SUMS_BELOW, as_finals(layout, line))


def _row(line: Line, template: Message, as_totals: Layout | None) -> Doubt:
    return Doubt(fill(template, figures=[box.points for box in line.boxes if box.points]), as_totals)


def _points(cells: list[Cell]) -> _Points:
    points = _Points()
    for cell in cells:
        points[cell.player] += cell.points
    return +points


def _nearly_adds_up(row: list[Cell], rounds: list[list[Cell]], plenty: int) -> bool:
    """It takes `plenty` of turns if no column adds up exactly."""
    others = [cell for cells in rounds for cell in cells]
    written, sums = _points(row), _points(others)
    near = all(abs(written[name] - sums[name]) <= _NEAR * sums[name] for name in written | sums)
    exact = any(written[name] == sums[name] for name in sums)
    return near and sum(cell.points > 0 for cell in others) >= (_ENOUGH if exact else plenty)


def running_totals(layout: Layout, sheet: Sheet) -> Iterator[Doubt]:
    rounds = [points for cells in sheet.rounds if (points := _points(cells))]
    with_totals = {cell.player for cell in sheet.cells if cell.box.total}
    enough = 2 if with_totals else 3  # Once one column is known to hold totals, less will do for the next.
    for player, column in permutations([name for name in layout.names if name not in with_totals], 2):
        if _mostly(list(_runs_on(rounds, player, column)), enough):
            what = tr(
                "“{column}” looks like {player}’s totals, and no player. If so, head it “{player} total”.",
                column=column,
                player=player,
            )
            yield Doubt(what, _without(layout, column, player))


def round_totals(layout: Layout, sheet: Sheet) -> Iterator[Doubt]:
    rounds = [points for cells in sheet.rounds if (points := _points(cells))]
    for column in layout.names:
        adds_up = [2 * points[column] == points.total() for points in rounds]
        if _mostly(adds_up, 3) and sum(len(points) > 2 for points in rounds) > 1:
            what = tr("“{column}” looks like each round added up, and no player. If so, take it out.", column=column)
            yield Doubt(what, _without(layout, column))


def _runs_on(rounds: list[_Points], player: str, column: str) -> Iterator[bool]:
    """For each round in which either has a figure: whether the column rose by just the player's turn."""
    total = 0
    for points in rounds:
        if points[player] or points[column]:
            yield points[column] == total + points[player]
            total = points[column] or total


def _mostly(agreeing: list[bool], enough: int) -> bool:
    return agreeing == [True, True] or sum(agreeing) >= max(enough, len(agreeing) * 2 / 3)


def _without(layout: Layout, column: str, totals_of: str = "") -> Layout:
    """The column is no player's. It may hold the totals of one."""

    def trimmed(line: Line) -> Line:
        boxes = dict(zip(layout.names, line.boxes, strict=True))
        gone = boxes.pop(column)
        if totals_of:
            boxes[totals_of] = boxes[totals_of]._replace(total=gone.points)
        return line._replace(boxes=list(boxes.values()))

    names = [name for name in layout.names if name != column]
    return layout._replace(names=names, rounds=[*map(trimmed, layout.rounds)], finals=[*map(trimmed, layout.finals)])
