"""Write a game as a sheet, in CSV. Read back, it gives the same totals and the same winner."""

from collections.abc import Sequence

from scorekeeper.game.game import Game
from scorekeeper.game.outcomes import Outcome
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import JOINS, PASS, Kept, Steps, Total
from scorekeeper.importing.vocabulary import is_heading
from scorekeeper.notation.export import fitted, with_short_reason
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.notation.spreadsheets import write_csv
from scorekeeper.notation.steps import write_steps


def export_csv(game: Game) -> str:
    return fitted(lambda longest_reason: write_csv(_rows(game, longest_reason)))


def _rows(game: Game, longest_reason: int | None) -> list[Sequence[object]]:
    """Whatever happened between turns has a row of its own, so that everything stays in the order of play."""
    names = [player.name for player in game.table.players]
    rows: list[list[str]] = []
    number, last_column = 1, len(names)
    for played in (each for each in game.played if each.outcome):
        line = played.line
        column = names.index(line.player) if line.player else 0
        number = played.before.round if line.is_turn else number
        if column <= last_column or not line.is_turn or rows[-1][0] != str(number):
            rows.append([str(number), *[""] * len(names)])
        rows[-1][1 + column] = write_steps(_steps(played, longest_reason))
        last_column = column if line.is_turn else len(names)
    heading = ["Round", *(f"'{name}" if is_heading(name.lstrip("'")) else name for name in names)]
    totals = ["Total", *(player.total for player in game.table.players)]
    return [heading, *rows, totals, ["Rules", write_rules(game.rules)]]


def _steps(played: Played, longest_reason: int | None) -> Steps:
    match played.outcome:
        case Outcome(kind="pass"):
            return (PASS,)
        case Outcome(kind="farkle"):
            return (Total(0),)
        case Outcome(kind="bank" | "overshoot", points=points):
            return (Total(points),)
        case Outcome(kind="win"):
            return tuple(step for step in played.line.steps if isinstance(step, Kept))[-1:]
        case Outcome(kind="joins") if played.before.find(played.line.player):  # They come back to their own seat.
            return (JOINS,)
    return with_short_reason(played.line, longest_reason).steps
