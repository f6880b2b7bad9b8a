"""What a log says, before the rules judge it: today's names and rules, and each line as last corrected."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorekeeper.game.entries import ChangeRules, Correct, Entry, Play, Rename, Standing, Undo
from scorekeeper.game.names import name_key
from scorekeeper.game.steps import Line, Step, Steps
from scorekeeper.rules.options import Ruleset


class Setup(NamedTuple):
    rules: Ruleset
    names: tuple[str, ...]
    date: str = ""


class Correction(NamedTuple):
    """What a line was before it was corrected."""

    steps: Steps
    was: str
    at: str


class OldRules(NamedTuple):
    rules: Ruleset
    at: str


class Script(NamedTuple):
    setup: Setup
    lines: list[Line]
    corrections: Mapping[int, list[Correction]]
    old_rules: list[OldRules]


def standing(entries: Iterable[Entry]) -> tuple[Standing, ...]:
    """The entries that have not been undone."""
    stack: list[Standing] = []
    for entry in entries:
        if isinstance(entry, Undo):
            stack.pop()
        else:
            stack.append(entry)
    return tuple(stack)


def read_log(setup: Setup, entries: Iterable[Standing]) -> Script:
    rules, names = setup.rules, list(setup.names)
    seats = {name_key(name): seat for seat, name in enumerate(names)}
    lines: list[tuple[int, list[Step]]] = []
    corrections: dict[int, list[Correction]] = {}
    old_rules = []
    for entry in entries:
        match entry:
            case Play(number, player, steps) if number > len(lines):
                seat = seats.setdefault(name_key(player), len(names))
                if seat == len(names):
                    names.append(player)
                lines.append((seat, list(steps)))
            case Play(number, _, steps):
                lines[number - 1][1].extend(steps)
            case Correct(number, steps, was, at):
                seat, old = lines[number - 1]
                corrections.setdefault(number, []).append(Correction(tuple(old), was, at))
                lines[number - 1] = seat, list(steps)
            case ChangeRules(new_rules, at):
                old_rules.append(OldRules(rules, at))
                rules = new_rules
            case Rename(old_name, new_name):
                seat = seats.pop(name_key(old_name))
                seats[name_key(new_name)], names[seat] = seat, new_name
    today = Setup(rules, tuple(names[: len(setup.names)]), setup.date)
    return Script(today, [Line(names[seat], tuple(steps)) for seat, steps in lines], corrections, old_rules)
