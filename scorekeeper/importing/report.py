"""Replay a game file or a sheet turn by turn, and report what is wrong with it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from scorekeeper.game.game import Game
from scorekeeper.game.log import Enter, Setup
from scorekeeper.game.replay import Played, play_line, walk
from scorekeeper.game.steps import Bank, Kept, Rolled, Step, Total
from scorekeeper.game.table import Table
from scorekeeper.importing.engine import Replay
from scorekeeper.importing.turns import Fault
from scorekeeper.notation.game_file import GameFile
from scorekeeper.notation.lines import Remark
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.words.formats import fill, in_turn, tr
from scorekeeper.words.keeps import SUMS, keep_name
from scorekeeper.words.rules import warnings as rules_warnings
from scorekeeper.words.sentences import say


class Report(NamedTuple):
    setup: Setup
    played: list[Played]
    """Numbered by their lines in the file."""
    problems: list[Remark]
    table: Table
    warnings: Sequence[Remark] = ()
    """The reader's, such as of rules that were chosen and not used."""
    source: Sequence[str] = ()
    """The file's lines, to quote from."""
    replay: Replay | None = None
    """Of a sheet, cell by cell."""
    carried_on: "Report | None" = None
    """For a sheet that stopped before the game's end: all of it, with each illegal turn as a pass."""

    @property
    def stopped(self) -> bool:
        """Whether an illegal step cut the replay short. A wrongly written bank or total does not."""
        return bool(self.played and self.played[-1].problem)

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


def check(file: GameFile) -> Report:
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


def report_on_sheet(replay: Replay, warnings: Sequence[Remark]) -> Report:
    def problems(faults: list[Fault]) -> list[Remark]:
        return [Remark(fault.cell.box.line, fault.message) for fault in faults]

    played, faults = [each.played for each in replay.turns], replay.faults
    setup = Setup(replay.sheet.rules, replay.names)
    whole = Report(setup, played, problems(faults), replay.table, warnings, replay=replay)
    for at, (_, turn, fault) in enumerate(replay.turns):
        if fault and turn.problem and not turn.before.over:
            so_far = problems(faults[: faults.index(fault) + 1])
            return whole._replace(played=played[: at + 1], problems=so_far, table=turn.before, carried_on=whole)
    return whole


def _miswritten(played: Played) -> str:
    last, outcome = played.line.steps[-1], played.outcome
    if not (outcome and outcome.kind == "bank" and isinstance(last, Bank)):
        return ""
    if last.written is None or last.written == outcome.points:
        return ""
    turns = [after.turn for step, after in walk(played.before, played.line) if isinstance(step, Kept)]
    terms = [fill(SUMS["term"], name=keep_name(turn.keep), points=turn.keep.points) for turn in turns if turn.keep]
    if taken_over := turns[0].taken_over:
        terms.insert(0, tr("{points} taken over", points=taken_over))
    return tr(
        "{player}’s bank is written as {written}, but the rules give {points}: {working}.",
        player=outcome.player,
        written=last.written,
        points=outcome.points,
        working=in_turn(terms),
    )
