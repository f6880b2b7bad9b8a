"""Replay a game file turn by turn, and report what is wrong with it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from scorekeeper.game.game import Game
from scorekeeper.game.log import Enter, Setup
from scorekeeper.game.replay import Played, play_line
from scorekeeper.game.steps import Bank, Kept, Rolled, Step, Total
from scorekeeper.game.table import Table
from scorekeeper.notation.game_file import GameFile
from scorekeeper.reports.working import throws
from scorekeeper.words.formats import figure
from scorekeeper.words.keeps import keep_name
from scorekeeper.words.sentences import say


class Problem(NamedTuple):
    line: int
    message: str


class Report(NamedTuple):
    setup: Setup
    played: list[Played]
    """Numbered by their lines in the file."""
    problems: list[Problem]
    table: Table

    @property
    def stopped(self) -> bool:
        """Whether an illegal step cut the replay short. A wrongly written bank does not."""
        return bool(self.played and self.played[-1].problem)

    def as_json(self) -> dict[str, Any]:
        table = self.table
        return {
            "status": table.status,
            "next": None if table.over else table.player.name,
            "winners": list(table.winners or ()),
            "problems": [problem._asdict() for problem in self.problems],
            "players": [{"name": each.name, "total": each.total, "on_board": each.on_board} for each in table.players],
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
            problems.append(Problem(number, problem))
        if played.problem:
            break
    return Report(file.setup, all_played, problems, table)


def _miswritten(played: Played) -> str:
    last, outcome = played.line.steps[-1], played.outcome
    if not (outcome and outcome.kind == "bank" and isinstance(last, Bank)):
        return ""
    if last.written is None or last.written == outcome.points:
        return ""
    terms = []
    for throw in throws(played):
        if throw.taken_over:
            terms.append(f"{figure(throw.taken_over)} taken over")
        elif throw.keep:
            terms.append(f"{keep_name(throw.keep)} ({figure(throw.keep.points)})")
    return (
        f"{outcome.player}’s bank is written as {figure(last.written)}, "
        f"but the rules give {figure(outcome.points)}: {', then '.join(terms)}."
    )
