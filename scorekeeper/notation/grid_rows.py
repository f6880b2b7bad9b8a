"""Find the grid in a file: what splits its cells, and which row holds the names."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_STEPS, MAX_TITLE_LINES
from scorekeeper.notation.steps import TOO_MANY_STEPS

FARKLE_MARKS = ("f", "x", "farkle", "-", "–", "—", "−", "×", "✗")
TOTAL_HEADING = re.compile(
    r"(?:(?:grand |final |game \d+ )?totals?(?: scores?| points)?|final(?: scores?)?|sum):?", re.IGNORECASE
)
BEFORE_A_ROUND_NUMBER = r"(?:round|rnd|rd|r|#)?\.? ?"
ROUND_LABEL = re.compile(BEFORE_A_ROUND_NUMBER + r"\d+[.:)]?", re.IGNORECASE)
_ROUND_HEADING = re.compile(r"(?:rounds?|rnd|rd|turns?)\.?(?: ?(?:#|no\.?|number))?:?|#", re.IGNORECASE)
_FIGURE = re.compile(r"[-+−–]? ?\d[\d,.'’ ]*")
_RULED_LINE = re.compile(r"[-=_–—]{3,}")
_DELIMITERS = "\t;,"
_ROWS_TO_LOOK_AT = MAX_TITLE_LINES + 20


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Tidied, and without the empty ones at the end."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def label(self, first_column: int) -> str:
        """Whatever stands before the first player's column."""
        return "".join(self.cells[:first_column])


class GridRows(NamedTuple):
    title: list[Row]
    names: Row
    scores: list[Row]

    @property
    def first_column(self) -> int:
        """The first that is a player's."""
        cells = self.names.cells
        start = next(column for column, cell in enumerate(cells) if cell)
        counts_rounds = [row.cells[start : start + 1] for row in self.scores[:2]] == [["1"], ["2"]]
        fits = len(self.names.filled) > 1 and all(len(row.cells) <= len(cells) for row in self.scores[:2])
        return start + (_is_headed(self.names) or (counts_rounds and fits))

    @property
    def sideways(self) -> bool:
        """Whether each player has a row, under a row of round numbers or none."""
        across = self.names.filled[1:]
        numbered = sum(bool(is_figure(cell) or ROUND_LABEL.fullmatch(cell)) for cell in across)
        if 2 * numbered <= len(across) or not self.scores:
            return False
        first = self.scores[0].filled[0]
        return not (_is_score(first) or ROUND_LABEL.fullmatch(first) or TOTAL_HEADING.fullmatch(first))

    @property
    def split_by_spaces(self) -> bool:
        """Otherwise "Ann Bo" over "500 300" would be one player with 500,300 points."""
        if len(self.names.filled) > 1 or not self.scores:
            return False
        names, scores = self.names.filled[0].split(), self.scores[0].filled[0].split()
        thousands = len(scores) == 2 and re.fullmatch("[1-9]", scores[0]) and not _ROUND_HEADING.fullmatch(names[0])
        fits = len(names) > 1 and len(names) + 1 >= len(scores) > 1
        return fits and all(map(_is_score, scores)) and not thousands


def find_layout(lines: Sequence[str]) -> GridRows | None:
    """None if nothing in these lines looks like a grid."""
    samples = {each: _lay_out(list(islice(_rows(lines, each), _ROWS_TO_LOOK_AT))) for each in _DELIMITERS}
    fits = {delimiter: _fit(layout) for delimiter, layout in samples.items() if layout}
    if not fits:
        return None
    most = MAX_STEPS + _ROWS_TO_LOOK_AT
    rows = list(islice(_rows(lines, max(fits, key=fits.__getitem__)), most + 1))
    if len(rows) > most:
        raise Unreadable(TOO_MANY_STEPS)
    return _lay_out(rows)


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def _rows(lines: Sequence[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    start = 1
    try:
        for raw in reader:
            cells = [" ".join(cell.split()) for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not _is_decoration(cells):
                yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        raise Unreadable("This is too long to be a cell. Check that its quotes match.", line=start) from None


def _is_decoration(cells: list[str]) -> bool:
    """A line ruled across the page, or the marks that a chat puts around what it quotes."""
    return cells[0].startswith("```") or all(_RULED_LINE.fullmatch(cell) for cell in cells if cell)


def _fit(layout: GridRows) -> tuple[bool, int, int]:
    """The right delimiter splits the names, and leaves the most cells that read as scores."""
    names = len(layout.names.filled)
    return names > 1, sum(_is_score(cell) for row in layout.scores for cell in row.cells), names


def _lay_out(rows: list[Row]) -> GridRows | None:
    above = rows[:_ROWS_TO_LOOK_AT]
    first = _first_scores(above)
    headed = next((index for index, row in enumerate(above[: first + 1 if first else None]) if _is_headed(row)), None)
    if headed is None and first is None:
        return None
    names = headed if headed is not None else (first or 1) - 1
    return GridRows(rows[:names], rows[names], rows[names + 1 :])


def _first_scores(rows: list[Row]) -> int | None:
    later = range(1, len(rows))
    clean = (index for index in later if _only_scores(rows[index]) and not _no_round(rows[index - 1 : index + 2]))
    spoilt = (index for index in later if len(rows[index - 1].filled) > 1 and _some_scores(rows[index]))
    first = next(clean, None) or next(spoilt, None)
    # A first round with a slip in it must not be taken for the names.
    while first and first > 1 and _some_scores(rows[first - 1]):
        if len(rows[first - 2].cells) < len(rows[first - 1].cells):
            break
        first -= 1
    return first


def _no_round(around: list[Row]) -> bool:
    """Whether the middle row of these three, below a title, is a lone "2026" or initials such as "F,X"."""
    if len(around) < 3 or len(around[0].filled) > 1:
        return False
    _, row, below = (each.filled for each in around)
    if len(row) > 1:
        return all(map(str.isalpha, row))
    return len(below) > 1 and not any(map(_is_score, below))


def _is_headed(row: Row) -> bool:
    return len(row.filled) > 1 and bool(_ROUND_HEADING.fullmatch(row.filled[0]))


def _is_score(cell: str) -> bool:
    return is_figure(cell) or cell.casefold() in FARKLE_MARKS


def _only_scores(row: Row) -> bool:
    first, *rest = row.filled
    return all(map(_is_score, rest)) and (_is_score(first) or bool(rest and ROUND_LABEL.fullmatch(first)))


def _some_scores(row: Row) -> bool:
    """A colon makes it a game file's turn, such as "Ann: 1,500"."""
    return ":" not in row.filled[0] and any(_is_score(cell) or cell[0].isdecimal() for cell in row.filled)
