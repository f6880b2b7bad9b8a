"""A line of a game with the working shown."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from scorekeeper.errors import Illegal
from scorekeeper.game.entries import ChangeRules, Correct, Rename, Standing
from scorekeeper.game.finish import result_words
from scorekeeper.game.replay import Played, walk
from scorekeeper.game.steps import END, FARKLE, JOINS, LEAVES, PASS, PIGGYBACK, Adjust, Bank, Kept, Rolled, Total
from scorekeeper.game.table import Outcome, Table
from scorekeeper.rules.keeps import Keep, keep_table
from scorekeeper.rules.words import Dice, figure


class Throw(NamedTuple):
    """One roll and its keep, either of which may be missing; or the points that a turn took over."""

    running: int
    roll: Dice = ()
    keep: Keep | None = None
    hot: bool = False
    taken_over: int = 0


def throws(played: Played) -> list[Throw]:
    """As far as the line is legal."""
    if not played.line.is_turn:
        return []
    table = played.before
    found = [Throw(table.turn.running, taken_over=table.turn.running)] if table.turn.running else []
    with suppress(Illegal):
        for step, after in walk(table, played.line):
            turn = table.turn
            if step == PIGGYBACK:
                found.append(Throw(after.turn.running, taken_over=after.turn.running))
            elif isinstance(step, Rolled):
                found.append(Throw(turn.running, step.dice))
            elif isinstance(step, Kept):
                if turn.roll:
                    found.pop()
                keep = keep_table(table.rules)[tuple(sorted(step.dice))]
                found.append(Throw(turn.running + keep.points, turn.roll, keep, len(keep.dice) == turn.dice))
            table = after
    return found


def typed(played: Played) -> bool:
    return any(isinstance(step, Total) for step in played.line.steps)


def roll_by_roll(played: Played) -> bool:
    """Whether every roll of the turn is on record."""
    steps = played.line.steps
    return any(isinstance(step, Rolled) for step in steps) and all(
        index and isinstance(steps[index - 1], Rolled)
        for index, step in enumerate(steps)
        if isinstance(step, Kept) or step == FARKLE
    )


def how_entered(played: Played) -> str:
    if not played.line.is_turn or played.line.steps == (PASS,):
        return ""
    if typed(played):
        return "Typed as a total. No dice were entered, so nothing backs it up."
    if roll_by_roll(played):
        return "Entered roll by roll, so every roll and keep was checked."
    if any(isinstance(step, Kept) for step in played.line.steps):
        return "Entered by the dice kept. The keeps were checked, but not every roll is on record."
    return "Called as a farkle, with no dice entered."


def outcome_words(outcome: Outcome) -> list[str]:
    """What happened, then each rule that had a say."""
    name, points = outcome.player, figure(outcome.points)
    opening = {
        "farkle": f"{name} farkles and loses {points}." if outcome.points else f"{name} farkles.",
        "overshoot": f"{name} overshoots with {points}.",
        "pass": f"{name} passes.",
        "joins": f"{name} joins at 0.",
        "leaves": f"{name} leaves.",
        "end": "The game is ended early.",
    }.get(outcome.kind)
    return [*([opening] if opening else []), *(change.why for change in outcome.changes), *outcome.notes]


def line_words(played: Played) -> list[str]:
    if played.problem:
        return [f"Not counting. {played.problem}"]
    if played.outcome:
        return outcome_words(played.outcome)
    return [f"{played.line.player}’s turn is still in play, at {figure(played.after.turn.running)}."]


def entry_words(entry: Standing) -> str:
    """An entry in a word or two, for the Undo button."""
    match entry:
        case Correct():
            return "correction"
        case ChangeRules():
            return "new rules"
        case Rename():
            return "rename"
    match entry.steps[-1]:
        case Bank() | Total():
            return "bank"
        case Adjust():
            return "adjustment"
        case Rolled() | Kept():
            return "roll"
        case step:
            return {JOINS: "joining", LEAVES: "leaving", END: "ending"}.get(step, step.value)


def when(stamp: str) -> str:
    """An ISO date, or date and time, as people read it."""
    moment = datetime.fromisoformat(stamp)
    return f"{moment.day} {moment:%b %Y}" + (f", {moment:%H:%M}" if "T" in stamp else "")


def status_words(table: Table) -> str:
    last_round = "Last round. " if table.owed is not None else ""
    return result_words(table) or f"{last_round}It is {table.player.name}’s turn."
