"""Read a grid: a row of names, then a row for each round. What a total says of its turn is left to the rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_STEPS
from scorekeeper.game.log import Setup
from scorekeeper.game.steps import FARKLE, LEAVES, Joins, Line, Steps, Total
from scorekeeper.notation.figures import read_points
from scorekeeper.notation.grid_rounds import LabelledRow, slips_in_numbering
from scorekeeper.notation.grid_rows import FARKLE_MARKS, ROUND_LABEL, TOTAL_HEADING, GridRows, Row, is_figure
from scorekeeper.notation.headers import names_rules
from scorekeeper.notation.lines import Remark, at_line
from scorekeeper.notation.names import clean_name
from scorekeeper.notation.roster import Roster
from scorekeeper.notation.steps import ENDINGS, TOO_MANY_STEPS, read_steps
from scorekeeper.rules.options import Ruleset
from scorekeeper.words import file_check as words
from scorekeeper.words.formats import counted, fill, quoted

Cells = Literal["turns", "totals"]

FORMULA = re.compile(r"'*[=+\-@]")
"""A spreadsheet would work out a name that starts like this, so it is written after an apostrophe."""
_NO_PLAYER = re.compile(r"(?:.* )?\(?(?:totals?|sum|running|notes?|comments?)\)?:?", re.IGNORECASE)
_IN_WORDS = re.compile(r"(?:pass|joins|leaves|adjust|keep)\b", re.IGNORECASE)
_NO_FRACTION = re.compile(r"[.,]00?$")
_NUMBERED = re.compile(r"\d")
_ROUNDS_TO_DOUBT = 3
_SLIPS_TO_TELL = 3


class Ambiguous(Unreadable):
    """The figures could be each turn's points or the totals."""


class Cell(NamedTuple):
    """What is written for one player in one round. With neither steps nor a total it is empty."""

    line: int
    round: int
    player: str
    steps: Steps = ()
    total: int | None = None

    @property
    def empty(self) -> bool:
        return not self.steps and self.total is None

    @property
    def between_turns(self) -> bool:
        return bool(self.steps) and not Line(self.player, self.steps).is_turn


class Grid(NamedTuple):
    setup: Setup
    columns: tuple[str, ...]
    """Everyone, latecomers included."""
    rows: list[list[Cell]]
    finals: list[Cell]
    """The row headed "Total"."""
    warnings: Sequence[Remark] = ()
    source: Sequence[str] = ()

    @classmethod
    def of(cls, rules: Ruleset, columns: tuple[str, ...], rows: list[list[Cell]], finals: list[Cell]) -> "Grid":
        firsts = {cell.player: cell.steps for row in reversed(rows) for cell in row if not cell.empty}
        names = tuple(name for name in columns if not any(isinstance(step, Joins) for step in firsts.get(name, ())))
        if not names:
            raise Unreadable("Somebody must be there at the start. Take “joins” out of the first player’s column.")
        grid = cls(Setup(rules, names), columns, rows, finals)
        if sum(len(cell.steps) or 1 for cell in grid.in_order()) > MAX_STEPS:
            raise Unreadable(TOO_MANY_STEPS)
        return grid

    def in_order(self) -> Iterator[Cell]:
        """The cells as they were played. An empty one is a pass if its player is there and a turn follows it."""
        present = set(self.setup.names)
        blanks: list[Cell] = []
        interrupted = False
        for row in self.rows:
            if _interrupts(row):
                blanks, interrupted = [], True
            for cell in row:
                if cell.empty:
                    if cell.player in present and not interrupted:
                        blanks.append(cell)
                    continue
                if not cell.between_turns:
                    yield from blanks
                    blanks, interrupted = [], False
                elif cell.steps[0] is LEAVES:
                    present.discard(cell.player)
                elif isinstance(cell.steps[0], Joins):
                    present.add(cell.player)
                yield cell


def _interrupts(row: list[Cell]) -> bool:
    """A row with no turn in it, such as an adjustment's, may split a round in two. Its gaps are not passes."""
    filled = [cell for cell in row if not cell.empty]
    return bool(filled) and all(cell.between_turns for cell in filled)


def read_grid(layout: GridRows, rules: Ruleset, cells: Cells | None, source: Sequence[str]) -> Grid:
    with at_line(layout.names.line):
        roster, columns = _read_names(layout)
    rows, finals = _read_rows(layout, roster, columns, cells or "turns")
    warnings = [
        Remark(row.line, fill(words.GRID_TITLE_NAMES_RULES, title=words.excerpt(" ".join(row.filled))))
        for row in layout.title
        if names_rules(" ".join(row.filled))
    ]
    if headings := [name for name in roster.names if _NO_PLAYER.fullmatch(name)]:
        warnings.append(Remark(layout.names.line, fill(words.HEADING_AS_PLAYER, heading=headings[0])))
    labelled = [_labelled(row, read, columns) for row, read in zip(layout.scores, rows, strict=False)]
    warnings += list(slips_in_numbering(labelled))[:_SLIPS_TO_TELL]
    if cells is None:
        _refuse_if_ambiguous(rows)
        warnings += doubts_about_turns(rows)
    if rows and not finals and _ends_with_sums(rows, numbered=bool(ROUND_LABEL.fullmatch(labelled[-1].label))):
        warnings.append(Remark(layout.scores[-1].line, words.LOOKS_LIKE_SUMS))
    return Grid.of(rules, tuple(roster.names), rows, finals)._replace(warnings=warnings, source=source)


def read_turn(text: str) -> Steps:
    if text.casefold() in FARKLE_MARKS:
        return (FARKLE,)
    if ending := ENDINGS.get(text.casefold()):
        return (ending,)
    if _IN_WORDS.match(text) and len(steps := read_steps(text)) == 1:
        return steps
    points = read_figure(text)
    return (Total(points) if points else FARKLE,)


def read_figure(text: str) -> int:
    if not is_figure(text):
        raise Unreadable(f"{quoted(text)} is not a score. Write points like 350, or 0 for a farkle.")
    return read_points(_NO_FRACTION.sub("", text))


def _read_names(layout: GridRows) -> tuple[Roster, list[int]]:
    """The players, and the column of each."""
    cells, roster = layout.names.cells, Roster()
    columns = [column for column in range(layout.first_column, len(cells)) if cells[column]]
    _refuse_another_shape(layout)
    for name in (cells[column] for column in columns):
        roster.seat(clean_name(name.removeprefix("'") if FORMULA.match(name) else name))
    return roster, columns


def _refuse_another_shape(layout: GridRows) -> None:
    if layout.sideways:
        raise Unreadable("This grid has a row for each player. Turn it round: the names on top, then a row a round.")
    if layout.split_by_spaces:
        raise Unreadable("Spaces do not split a grid’s cells. Put commas between them, like “Ann,Bo”.")
    if all(map(is_figure, layout.names.filled)):
        raise Unreadable("The names are missing. Put a row like “Ann,Bo” above the scores.")
    if [cell.casefold() for cell in layout.names.cells].count("total") > 1:
        raise Unreadable("Each player has one column, of points or of totals. Take out the columns headed “Total”.")


def _read_rows(
    layout: GridRows, roster: Roster, columns: list[int], cells: Cells
) -> tuple[list[list[Cell]], list[Cell]]:
    rows: list[list[Cell]] = []
    number, last_label = 0, ""
    for row in layout.scores:
        with at_line(row.line):
            if TOTAL_HEADING.fullmatch(row.filled[0]):
                if row is not layout.scores[-1]:
                    raise Unreadable("The “Total” row must be the last. Take out the rows below it.")
                return rows, list(_read_finals(row, roster, columns))
            label = row.label(columns[0])
            if label and _NUMBERED.search(last_label) and not _NUMBERED.search(label):
                raise Unreadable(f"{quoted(label)} is not a round. Give this row a number, or head it “Total”.")
            number, last_label = number + (not label or label != last_label), label
            texts = zip(roster.names, _under_the_names(row.cells, columns), strict=True)
            rows.append([_read_cell(Cell(row.line, number, name), text, cells, roster) for name, text in texts])
    return rows, []


def _labelled(row: Row, cells: list[Cell], columns: list[int]) -> LabelledRow:
    players = frozenset(cell.player for cell in cells if not (cell.empty or cell.between_turns))
    return LabelledRow(row.line, row.label(columns[0]), players)


def _under_the_names(cells: list[str], columns: list[int]) -> list[str]:
    texts = [cells[column] if column < len(cells) else "" for column in columns]
    if sum(map(bool, cells[columns[0] :])) > sum(map(bool, texts)):
        raise Unreadable(
            f"This row has more cells than the {counted(len(columns), 'name')} above it. Give each column a name, "
            'head a column of round numbers “Round”, and write 1,200 as 1200 or "1,200".'
        )
    return texts


def _read_cell(cell: Cell, text: str, cells: Cells, roster: Roster) -> Cell:
    if not text:
        return cell
    if cells == "totals" and is_figure(text):
        return cell._replace(total=read_figure(text))
    steps = read_turn(text)
    return cell._replace(steps=(Joins(roster.find(steps[0].after)),) if isinstance(steps[0], Joins) else steps)


def _read_finals(row: Row, roster: Roster, columns: list[int]) -> Iterator[Cell]:
    """With no column for the rounds, the heading pushes the totals along by one."""
    pushed = not row.label(columns[0])
    for name, text in zip(roster.names, _under_the_names(row.cells[pushed:], columns), strict=True):
        if text:
            yield Cell(row.line, 0, name, total=0 if text.casefold() in FARKLE_MARKS else read_figure(text))


def _refuse_if_ambiguous(rows: list[list[Cell]]) -> None:
    if _rounds_scored(rows) >= _ROUNDS_TO_DOUBT and all(column == sorted(column) for column in _columns(rows)):
        raise Ambiguous(
            "The figures never fall, so they could be each turn’s points or the totals after each turn.", field="cells"
        )


def doubts_about_turns(rows: list[list[Cell]]) -> list[Remark]:
    """Totals that were read as turns would give a wrong winner, with no rule broken. They may hold a slip or two."""
    falls = [later < earlier for column in _columns(rows) for earlier, later in pairwise(filter(None, column))]
    enough = _rounds_scored(rows) >= _ROUNDS_TO_DOUBT and len(falls) >= 4
    return [Remark(0, words.LOOKS_LIKE_TOTALS)] if enough and 7 * sum(falls) < len(falls) else []


def _ends_with_sums(rows: list[list[Cell]], *, numbered: bool) -> bool:
    """Whether the last row has each player's largest figure, and one is within a tenth of the sum of those above it.

    One that is `numbered` as a round is doubted only if it has two or more players' sums exactly, and nothing else.
    """
    columns = [figures for column in _columns(rows) if (figures := list(filter(None, column)))]
    if numbered and (len(columns) < 2 or any(sum(above) != last for *above, last in columns)):
        return False
    near = any(len(above) > 1 and 10 * abs(sum(above) - last) <= last for *above, last in columns)
    return near and all(column[-1] == max(column) for column in columns)


def _rounds_scored(rows: list[list[Cell]]) -> int:
    return sum(bool(list(_figures(row))) for row in rows)


def _columns(rows: list[list[Cell]]) -> list[list[int]]:
    return [list(_figures(column)) for column in zip(*rows, strict=True)]


def _figures(cells: Iterable[Cell]) -> Iterator[int]:
    for step in (step for cell in cells for step in cell.steps):
        if isinstance(step, Total) or step is FARKLE:
            yield step.points if isinstance(step, Total) else 0
