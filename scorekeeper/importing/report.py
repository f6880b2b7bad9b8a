"""Replay a game file or a grid turn by turn, and report what is wrong with it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from scorekeeper.game.game import Game
from scorekeeper.game.log import Enter, Setup
from scorekeeper.game.replay import Played, play_line
from scorekeeper.game.steps import Bank, Kept, Rolled, Step, Total
from scorekeeper.game.table import Table
from scorekeeper.notation.game_file import GameFile
from scorekeeper.notation.grid import Grid
from scorekeeper.notation.lines import Remark
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.reports.grid_replay import Fault, Judged, replay_grid, wrong_finals
from scorekeeper.reports.working import throws
from scorekeeper.words import file_check as words
from scorekeeper.words.formats import fill
from scorekeeper.words.keeps import keep_name
from scorekeeper.words.rules import warnings as rules_warnings
from scorekeeper.words.sentences import say


class Report(NamedTuple):
    setup: Setup
    played: list[Played]
    """Numbered by their lines in the file."""
    problems: list[Remark]
    table: Table
    misreadings: Sequence[Remark] = ()
    """The reader's warnings, such as of a title that it skipped."""
    faults: Sequence[Fault] = ()
    """For a grid, the cell of each problem."""
    carried_on: "Report | None" = None
    """For a grid that stopped before the game's end: all of it, with each illegal turn as a pass."""

    @property
    def stopped(self) -> bool:
        """Whether an illegal step cut the replay short. A wrongly written bank or total does not."""
        return bool(self.played and self.played[-1].problem)

    @property
    def huge_turns(self) -> list[Remark]:
        return list(_huge_turns(self.played))

    @property
    def warnings(self) -> list[Remark]:
        """All that may have been misread. Warnings about the ruleset itself are not among them."""
        return [*self.misreadings, *self.huge_turns]

    def as_json(self) -> dict[str, Any]:
        table = self.table
        return {
            "status": table.status,
            "next": None if table.over else table.player.name,
            "winners": list(table.winners or ()),
            "problems": [problem._asdict() for problem in self.problems],
            "players": [{"name": each.name, "total": each.total, "on_board": each.on_board} for each in table.players],
            "rules": write_rules(table.rules),
            "warnings": [*rules_warnings(table.rules), *(warning.message for warning in self.warnings)],
        }

    def game(self) -> Game:
        """The game with the rules' own figures, to play on from."""
        return Game.from_log(self.setup, self._entries())

    def _entries(self) -> Iterator[Enter]:
        """One entry for each roll, as the scoring screen makes them, so that Undo goes back as it does there."""
        for number, played in enumerate(self.played, 1):
            steps: list[Step] = []
            for step in played.line.steps:
                if steps and isinstance(step, Rolled | Kept | Total) and not isinstance(steps[-1], Rolled):
                    yield Enter(number, played.line.player, tuple(steps))
                    steps = []
                steps.append(Bank() if isinstance(step, Bank) else step)
            yield Enter(number, played.line.player, tuple(steps))


def check(file: GameFile | Grid) -> Report:
    return _check_grid(file) if isinstance(file, Grid) else _check_file(file)


def _check_file(file: GameFile) -> Report:
    table = Table.start(file.setup.rules, file.setup.names)
    all_played, problems = [], []
    for number, line in file.lines:
        played = play_line(table, line, number)
        all_played.append(played)
        table = played.after
        if problem := say(played.problem) if played.problem else _miswritten(played):
            problems.append(Remark(number, problem))
        if played.problem:
            break
    return Report(file.setup, all_played, problems, table, file.warnings)


def _check_grid(grid: Grid) -> Report:
    judged = list(replay_grid(grid))
    table = judged[-1].played.after if judged else Table.start(grid.setup.rules, grid.setup.names)
    whole = _grid_report(grid, judged, table, *wrong_finals(grid, table))
    stop = next((index for index, each in enumerate(judged) if each.played.problem), None)
    if stop is None:
        return whole
    before = judged[stop].played.before
    return _grid_report(grid, judged[: stop + 1], before)._replace(carried_on=None if before.over else whole)


def _grid_report(grid: Grid, judged: list[Judged], table: Table, *finals: Fault) -> Report:
    played = [each.played for each in judged]
    faults = [*(each.fault for each in judged if each.fault), *finals]
    problems = [Remark(fault.cell.line, fault.message) for fault in faults]
    return Report(grid.setup, played, problems, table, grid.warnings, faults)


def _huge_turns(lines: list[Played]) -> Iterator[Remark]:
    """A turn and its total, written "350 450", read as one number."""
    for played in lines:
        outcome, target = played.outcome, played.before.rules.target
        if outcome and outcome.kind in ("bank", "overshoot") and outcome.points > 2 * target:
            message = fill(words.HUGE_TURN, player=outcome.player, points=outcome.points, target=target)
            yield Remark(played.number, message)


def _miswritten(played: Played) -> str:
    last, outcome = played.line.steps[-1], played.outcome
    if not (outcome and outcome.kind == "bank" and isinstance(last, Bank)):
        return ""
    if last.written is None or last.written == outcome.points:
        return ""
    terms = []
    for throw in throws(played):
        if throw.taken_over:
            terms.append(fill(words.TAKEN_OVER, points=throw.taken_over))
        elif throw.keep:
            terms.append(fill(words.KEPT, keep=keep_name(throw.keep), points=throw.keep.points))
    working = words.THEN.join(terms)
    return fill(
        words.MISWRITTEN_BANK, player=outcome.player, written=last.written, points=outcome.points, working=working
    )
