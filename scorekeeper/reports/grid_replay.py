"""Play a grid's cells through the engine, and compare what was written with what the rules give."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from scorekeeper.facts import Fact
from scorekeeper.game.outcomes import Rule
from scorekeeper.game.replay import Played, play_line, replay
from scorekeeper.game.steps import END, END_OF_ROUND, FARKLE, PASS, Line, Steps, Total
from scorekeeper.game.table import Table
from scorekeeper.game.turn import pass_turn
from scorekeeper.notation.grid import Cell, Grid
from scorekeeper.rules.refusals import Why
from scorekeeper.words import file_check as words
from scorekeeper.words.formats import fill
from scorekeeper.words.sentences import say


class Fault(NamedTuple):
    cell: Cell
    part: Literal["points", "total"]
    """Which of the cell's figures is wrong."""
    message: str


class Judged(NamedTuple):
    played: Played
    """Numbered by its line in the file."""
    fault: Fault | None


def replay_grid(grid: Grid) -> Iterator[Judged]:
    """To the end of the game. A turn that breaks a rule counts as a pass."""
    table = Table.start(grid.setup.rules, grid.setup.names)
    # How far each column is from the true total. A slip is carried down the page, and is only wrong where it was made.
    carried: Counter[str] = Counter()
    # The latest rule to have a say in each total since it was last written down.
    rulings: dict[str, Fact] = {}
    # Columns that fell for no reason, and are still down. Carrying such a fall would score the same points twice.
    fallen: set[str] = set()
    for cell in grid.in_order():
        if cell.empty and (table.over or table.player.name != cell.player):
            continue
        played = _play(table, _line(table, cell, carried[cell.player]))._replace(number=cell.line)
        falls = _falls(cell, played, carried[cell.player])
        if falls and cell.player in fallen:
            yield Judged(_play(table, Line(cell.player, (PASS,)))._replace(number=cell.line), None)
        else:
            rulings.update(_rulings(played))
            yield Judged(played, _fault(cell, played, carried[cell.player], rulings.get(cell.player)))
        if table.over:
            return
        table = played.after
        if falls:
            fallen.add(cell.player)
        elif cell.total is not None:
            fallen.discard(cell.player)
            carried[cell.player] = cell.total - table.total(cell.player)
            rulings.pop(cell.player, None)


def wrong_finals(grid: Grid, table: Table) -> Iterator[Fault]:
    for cell in grid.finals:
        if cell.total != (total := table.total(cell.player)):
            yield Fault(
                cell, "total", fill(words.WRONG_FINAL_TOTAL, player=cell.player, written=cell.total, total=total)
            )


def _play(table: Table, line: Line) -> Played:
    """A cell is a whole turn, so none is left in play. Anyone whose turn was skipped passes first."""
    *_, played = replay(table, [line])
    if played.in_play:
        return played._replace(problem=Fact(Why.CORRECTION_UNFINISHED), after=pass_turn(played.before))
    return played


def _line(table: Table, cell: Cell, carried: int) -> Line:
    match cell.steps:
        case (step,) if step is END or step is END_OF_ROUND:
            return Line("", cell.steps)
        case (Total(points),) if points < 0:
            return Line(cell.player, _turn_that_changes(table, cell.player, points))
        case () if cell.total is not None:
            change = cell.total - carried - table.total(cell.player)
            return Line(cell.player, _turn_that_changes(table, cell.player, change))
    return Line(cell.player, cell.steps or (PASS,))


def _turn_that_changes(table: Table, name: str, change: int) -> Steps:
    """A fall may be a farkle's penalty, or a bank that is subtracted. Any other is left for the engine to refuse."""
    if change >= 0:
        return (Total(change) if change else FARKLE,)
    for step in (FARKLE, Total(-change)):
        if play_line(table, Line(name, (step,))).after.total(name) == table.total(name) + change:
            return (step,)
    return (Total(change),)


def _rulings(played: Played) -> Iterator[tuple[str, Fact]]:
    outcome = played.outcome
    if outcome and outcome.kind == "overshoot":
        yield outcome.player, outcome.facts[0]
    for change in outcome.changes if outcome else ():
        if change.why.code not in (Rule.BANKED, Rule.FLOOR):
            yield change.player, change.why


def _fault(cell: Cell, played: Played, carried: int, ruling: Fact | None) -> Fault | None:
    what = _broken_rule(cell, played, carried) or _slip(cell, played, carried, ruling)
    if not what:
        return None
    part: Literal["points", "total"] = "points" if played.problem and cell.steps else "total"
    return Fault(cell, part, fill(words.IN_CELL, round=cell.round, player=cell.player, what=what))


def _falls(cell: Cell, played: Played, carried: int) -> bool:
    """Whether a total, written with no points beside it, is lower than the rules can make it."""
    if not played.problem or played.before.over or cell.steps or cell.total is None:
        return False
    return cell.total < played.before.total(cell.player) + carried


def _broken_rule(cell: Cell, played: Played, carried: int) -> str:
    if _falls(cell, played, carried):
        return fill(words.UNEXPLAINED_FALL, before=played.before.total(cell.player) + carried, written=cell.total)
    return say(played.problem) if played.problem else ""


def _slip(cell: Cell, played: Played, carried: int, ruling: Fact | None) -> str:
    before, after = played.before.total(cell.player), played.after.total(cell.player)
    if cell.total is None or cell.total in (after, after + carried):
        return ""
    figures = {"written": cell.total, "before": before + carried, "points": after - before, "total": after + carried}
    if ruling:
        return fill(words.RULE_MISSED, why=say(ruling), **figures)
    return fill(words.MISADDED if after != before else words.FARKLE_MISADDED, **figures)
