"""A turn roll by roll, with its running total."""

from contextlib import suppress
from typing import NamedTuple

from scorekeeper.errors import Illegal
from scorekeeper.game.replay import Played, walk
from scorekeeper.game.steps import PIGGYBACK, Kept, Rolled
from scorekeeper.game.turn import find_keep
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import Keep


class Throw(NamedTuple):
    """One roll and its keep, either of which may be missing; or the points that a turn took over."""

    running: int
    roll: Dice = ()
    keep: Keep | None = None
    hot: bool = False
    taken_over: int = 0
    farkle: bool = False


def throws(played: Played) -> list[Throw]:
    """As far as the line is legal."""
    if not played.line.is_turn:
        return []
    table = played.before
    found = [Throw(table.turn.running, taken_over=table.turn.running)] if table.turn.running else []
    with suppress(Illegal):
        for step, after in walk(table, played.line):
            turn = table.turn
            if step is PIGGYBACK:
                found.append(Throw(after.turn.running, taken_over=after.turn.running))
            elif isinstance(step, Rolled):
                found.append(Throw(turn.running, step.dice, farkle=not after.turn.roll))
            elif isinstance(step, Kept) and (keep := find_keep(table, step.dice)):
                if turn.roll:
                    found.pop()
                found.append(Throw(turn.running + keep.points, turn.roll, keep, len(keep.dice) == turn.dice))
            table = after
    return found
