"""Dice as people remember them afterwards: whole rolls or only the dice kept, with the keeps often left unsaid."""

import re
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.facts import Fact
from scorekeeper.game.steps import Kept, Rolled, Steps
from scorekeeper.notation.figures import packed
from scorekeeper.notation.steps import read_steps
from scorekeeper.rules.dice import Dice, holds
from scorekeeper.rules.options import MOST_DICE
from scorekeeper.rules.refusals import Refused

MAX_ROLLS = 100


class Handful(NamedTuple):
    """Dice from one roll and, if anyone said, which of them were kept."""

    dice: Dice
    kept: Dice = ()


def read_handfuls(text: str) -> list[Handful]:
    """Read "115234 keep 115; 523", or the same in the game file's notation."""
    parts = [part.strip() for part in re.split(r"[;/\n]", text) if part.strip()]
    if not parts:
        raise Unreadable("Tap in the dice first.")
    handfuls: list[Handful] = []
    for step in read_steps("; ".join(f"roll {part}" if part[0].isdigit() else part for part in parts)):
        if isinstance(step, Kept) and handfuls and not handfuls[-1].kept:
            roll = handfuls.pop().dice
            if not holds(roll, step.dice):
                raise Unreadable(Fact(Refused.NOT_IN_THE_ROLL, roll=roll[:MOST_DICE], dice=step.dice[:MOST_DICE]))
            handfuls.append(Handful(roll, step.dice))
        elif isinstance(step, Rolled | Kept):
            handfuls.append(Handful(step.dice, step.dice if isinstance(step, Kept) else ()))
        else:
            raise Unreadable("Give only the dice here, like “115234 keep 115; 523”.")
    if len(handfuls) > MAX_ROLLS:
        raise Unreadable(f"A turn entered here can have {MAX_ROLLS} rolls at most.")
    return handfuls


def write_handfuls(steps: Steps) -> str:
    """The dice of a turn, as `read_handfuls` takes them."""
    parts: list[str] = []
    for previous, step in zip((None, *steps), steps, strict=False):
        if isinstance(step, Rolled | Kept):
            dice = packed(step.dice)
            if isinstance(step, Rolled):
                parts.append(dice)
            else:
                parts.append(f"{parts.pop() if isinstance(previous, Rolled) else dice} keep {dice}")
    return "; ".join(parts)
