"""Play a sheet's cells through the engine, and compare what was written with what the rules give."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.facts import Fact
from scorekeeper.game.limits import MAX_STEPS
from scorekeeper.game.outcomes import Rule
from scorekeeper.game.replay import Played, play_line, replay
from scorekeeper.game.steps import END, END_OF_ROUND, FARKLE, JOINS, PASS, Joins, Line, PlayOn, Step, Steps, Total
from scorekeeper.game.table import Table
from scorekeeper.game.turn import pass_turn
from scorekeeper.importing.turns import Cell, Fault, Sheet
from scorekeeper.importing.vocabulary import Part
from scorekeeper.language import Message
from scorekeeper.notation.steps import TOO_MANY_STEPS
from scorekeeper.rules.refusals import Refused
from scorekeeper.words.formats import fill, tr
from scorekeeper.words.sentences import say


class Judged(NamedTuple):
    cell: Cell
    played: Played
    """Numbered by its line in the file."""
    fault: Fault | None


class Replay(NamedTuple):
    """To the end of the game, and one cell further if there is one. A turn that breaks a rule counts as a pass."""

    sheet: Sheet
    names: tuple[str, ...]
    turns: list[Judged]
    table: Table
    wrong_finals: list[Fault]

    @property
    def faults(self) -> list[Fault]:
        in_rounds = [*self.sheet.misnumbered, *(each.fault for each in self.turns if each.fault)]
        return [*sorted(in_rounds, key=lambda fault: fault.cell.row), *self.wrong_finals]

    @property
    def runs_over(self) -> bool:
        return bool(self.turns) and self.turns[-1].played.problem == Fact(Refused.GAME_OVER)

    @property
    def result(self) -> tuple[object, ...]:
        return [player.total for player in self.table.players], self.table.winners

    def by_round(self) -> Iterator[tuple[int, list[list[tuple[Cell, Played | None, Fault | None]]]]]:
        """Each player's cells in each round that has any, with what came of them. The final totals are round 0."""
        played = {each.cell: each.played for each in self.turns}
        faults = {fault.cell: fault for fault in self.faults}
        for cells in [*self.sheet.rounds, self.sheet.finals]:
            if any(cell in played or not cell.empty for cell in cells):
                shown = [(cell, played.get(cell), faults.get(cell)) for cell in cells]
                yield cells[0].round, [[each for each in shown if each[0].player == name] for name in self.sheet.names]


def replay_sheet(sheet: Sheet, names: tuple[str, ...], cells: list[Cell], blank: Step) -> Replay:
    table = Table.start(sheet.rules, names)
    turns: list[Judged] = []
    # How far each column is from the true total. A slip is carried down the page, and is only wrong where it was made.
    carried: Counter[str] = Counter()
    # The latest rule to have a say in each total since it was last written down.
    rulings: dict[str, Fact] = {}
    # Columns that fell for no reason, and are still down. Carrying such a fall would score the same points twice.
    fallen: set[str] = set()
    for cell in cells:
        name = cell.player
        # What is left of the row in which a game ended is no part of an extra round.
        if cell.empty and (
            table.over or table.player.name != name or (table.extra_rounds and cell.round < table.round)
        ):
            continue
        if len(turns) >= MAX_STEPS:
            raise Unreadable(TOO_MANY_STEPS)
        line = Line(name, (blank,)) if cell.empty else _line(table, cell, carried[name], sheet.names)
        played = _play(table, line)._replace(number=cell.box.line)
        falls = _falls(cell, played, carried[name])
        if falls and name in fallen:
            turns.append(Judged(cell, _play(table, Line(name, (PASS,)))._replace(number=cell.box.line), None))
        else:
            rulings.update(_rulings(played))
            turns.append(Judged(cell, played, _fault(cell, played, carried[name], rulings.get(name))))
        if table.over and played.problem:
            break
        table = played.after
        if falls:
            fallen.add(name)
        elif cell.total is not None:
            fallen.discard(name)
            carried[name] = cell.total - table.total(name)
            rulings.pop(name, None)
    return Replay(sheet, names, turns, table, list(_wrong_finals(sheet, table, carried)))


def _wrong_finals(sheet: Sheet, table: Table, carried: Counter[str]) -> Iterator[Fault]:
    if table.over:
        template = Message("{player}’s total is written as {written}, but was {total} when the game ended.")
    else:
        template = Message("{player}’s total is written as {written}, but the turns come to {total}.")
    for cell in sheet.finals:
        total = table.total(cell.player)
        if cell.total not in (total, total + carried[cell.player]):
            yield Fault(cell, "total", fill(template, player=cell.player, written=cell.total, total=total))


def _play(table: Table, line: Line) -> Played:
    """A cell is a whole turn, so none is left in play. Anyone whose turn was skipped passes first."""
    *_, played = replay(table, [line])
    if played.in_play:
        return played._replace(problem=Fact(Refused.CORRECTION_UNFINISHED), after=pass_turn(played.before))
    return played


def _line(table: Table, cell: Cell, carried: int, columns: list[str]) -> Line:
    match cell.steps:
        case (step,) if step is END or step is END_OF_ROUND or isinstance(step, PlayOn):
            return Line("", cell.steps)
        case (step,) if step == JOINS and not table.find(cell.player):  # A latecomer sits where their column is.
            left = [name for name in columns[: columns.index(cell.player)] if table.find(name)]
            if left and left[-1] != table.players[-1].name:
                return Line(cell.player, (Joins(left[-1]),))
        case (Total(points),) if points < 0:
            return Line(cell.player, _turn_that_changes(table, cell.player, points))
        case () if cell.total is not None:
            change = cell.total - carried - table.total(cell.player)
            return Line(cell.player, _turn_that_changes(table, cell.player, change))
    return Line(cell.player, cell.steps)


def _turn_that_changes(table: Table, name: str, change: int) -> Steps:
    """A fall may be a farkle's penalty, or a bank that is subtracted. Any other is left for the engine to refuse."""
    if change >= 0:
        return (Total(change) if change else FARKLE,)
    total = table.total(name) + change
    total = total if table.rules.negative_totals else max(total, 0)
    for step in (FARKLE, Total(-change)):
        if play_line(table, Line(name, (step,))).after.total(name) == total:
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
    part: Part = "points" if (played.problem and cell.steps) or not cell.box.total else "total"
    return Fault(
        cell, part, tr("Round {round}, {player}: {problem}", round=cell.round, player=cell.player, problem=what)
    )


def _falls(cell: Cell, played: Played, carried: int) -> bool:
    """Whether a total, written with no points beside it, is lower than the rules can make it."""
    if not played.problem or played.before.over or cell.steps or cell.total is None:
        return False
    return cell.total < played.before.total(cell.player) + carried


def _broken_rule(cell: Cell, played: Played, carried: int) -> str:
    if _falls(cell, played, carried):
        return tr(
            "The total falls from {before} to {written}, and nothing in these rules explains that. Check both figures: "
            "until one is mended, only what passes {before} is counted.",
            before=played.before.total(cell.player) + carried,
            written=cell.total,
        )
    return say(played.problem) if played.problem else ""


def _slip(cell: Cell, played: Played, carried: int, ruling: Fact | None) -> str:
    before, after = played.before.total(cell.player), played.after.total(cell.player)
    if cell.total is None or cell.total in (after, after + carried):
        return ""
    figures = {"written": cell.total, "before": before + carried, "points": after - before, "total": after + carried}
    if ruling:
        return tr("The total is written as {written}, but the rules give {total}. {why}", why=say(ruling), **figures)
    if after == before:
        return tr("The total is written as {written}, but a farkle leaves it at {total}.", **figures)
    return tr("The total is written as {written}, but {before} and {points} make {total}.", **figures)
