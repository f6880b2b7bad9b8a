"""The few rows of a grid that show where it first went wrong."""

from typing import NamedTuple

from scorekeeper.game.steps import FARKLE, Total
from scorekeeper.importing.report import Report
from scorekeeper.notation.grid import Cell, Grid
from scorekeeper.notation.steps import write_steps
from scorekeeper.words.formats import figure
from scorekeeper.words.sheet import BOXES

_ROWS_ABOVE = 2


class Shown(NamedTuple):
    text: str
    wrong: bool


class ShownRow(NamedTuple):
    round: int
    """0 for the row headed "Total"."""
    cells: list[Shown]


def around_the_first_fault(grid: Grid, report: Report) -> list[ShownRow]:
    if not report.faults:
        return []
    wrong = report.faults[0].cell
    finals = {cell.player: cell for cell in grid.finals}
    total_row = [finals.get(name, Cell(0, 0, name)) for name in grid.columns]
    rows = [*grid.rows, total_row] if finals else grid.rows
    at = next(index for index, row in enumerate(rows) if wrong in row)
    near = rows[max(0, at - _ROWS_ABOVE) : at + 2]
    return [ShownRow(row[0].round, [Shown(_text(cell), cell == wrong) for cell in row]) for row in near]


def _text(cell: Cell) -> str:
    match cell.steps:
        case (Total(points),):
            return figure(points)
        case (step,) if step is FARKLE:
            return BOXES["farkle"]
    return write_steps(cell.steps) if cell.total is None else figure(cell.total)
