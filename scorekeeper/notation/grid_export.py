"""Write a game as a grid, in CSV. Read under the same rules, it gives the same totals and the same winner."""

import csv
import io
from collections.abc import Iterator

from scorekeeper.game.game import Game
from scorekeeper.game.outcomes import Outcome
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import JOINS, PASS, Kept, Steps, Total
from scorekeeper.notation.export import fitted, with_short_reason
from scorekeeper.notation.grid import FORMULA
from scorekeeper.notation.steps import write_steps


def export_grid(game: Game) -> str:
    def write(longest_reason: int | None) -> str:
        file = io.StringIO()
        file.write("\ufeff")  # Without it, Excel garbles every name that is not plain ASCII.
        csv.writer(file).writerows(_rows(game, longest_reason))
        return file.getvalue()

    return fitted(write)


def _rows(game: Game, longest_reason: int | None) -> list[list[str]]:
    """Whatever happened between turns has a row of its own, so that everything stays in the order of play."""
    names = [player.name for player in game.table.players]
    rows: list[list[str]] = []
    number, last_column = 1, len(names)
    for played, outcome in _finished(game):
        line = played.line
        column = names.index(line.player) if line.player else 0
        number = played.before.round if line.is_turn else number
        if column <= last_column or not line.is_turn or rows[-1][0] != str(number):
            rows.append([str(number), *[""] * len(names)])
        steps = _turn(played, outcome) if line.is_turn else _between_turns(played, longest_reason)
        rows[-1][1 + column] = write_steps(steps)
        last_column = column if line.is_turn else len(names)
    heading = ["Round", *map(as_text, names)]
    return [heading, *rows, ["Total", *(str(player.total) for player in game.table.players)]]


def _finished(game: Game) -> Iterator[tuple[Played, Outcome]]:
    return ((played, played.outcome) for played in game.played if played.outcome)


def _turn(played: Played, outcome: Outcome) -> Steps:
    if outcome.kind == "pass":
        return (PASS,)
    if outcome.kind == "win":
        return tuple(step for step in played.line.steps if isinstance(step, Kept))[-1:]
    return (Total(0 if outcome.kind == "farkle" else outcome.points),)


def _between_turns(played: Played, longest_reason: int | None) -> Steps:
    comes_back = played.outcome and played.outcome.kind == "joins" and played.before.find(played.line.player)
    return (JOINS,) if comes_back else with_short_reason(played.line, longest_reason).steps


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if FORMULA.match(cell) else cell
