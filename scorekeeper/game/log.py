"""A game's log, and what it says before the rules judge it. Entries are only ever added: an undo is one too."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.game.steps import END, END_OF_ROUND, Joins, Line, PlayOn, Step, Steps
from scorekeeper.rules.options import Ruleset


class Setup(NamedTuple):
    rules: Ruleset
    names: tuple[str, ...]
    date: str = ""


@dataclass(frozen=True, slots=True)
class Enter:
    """Steps that start line `number`, or go on with it."""

    number: int
    player: str
    steps: Steps
    afresh: bool = False
    """They stand in place of the turn's steps so far, as a total does that is typed in the middle of one."""


@dataclass(frozen=True, slots=True)
class Correct:
    number: int
    steps: Steps
    at: str


@dataclass(frozen=True, slots=True)
class ChangeRules:
    rules: Ruleset
    at: str


@dataclass(frozen=True, slots=True)
class Rename:
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back the latest entry that still stands."""


Standing = Enter | Correct | ChangeRules | Rename
Entry = Standing | Undo


class Correction(NamedTuple):
    """What a line was before it was corrected."""

    steps: Steps
    at: str


class OldRules(NamedTuple):
    rules: Ruleset
    at: str


class Transcript(NamedTuple):
    """Today's names and rules, and each line as last corrected."""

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


def winds_up(entry: Entry) -> bool:
    """Whether it undoes or ends play, which a game at its limits must still allow."""
    return isinstance(entry, Undo) or (isinstance(entry, Enter) and entry.steps in ((END,), (END_OF_ROUND,)))


def read_log(setup: Setup, entries: Iterable[Standing]) -> Transcript:
    rules, names = setup.rules, setup.names
    lines: list[tuple[str, list[Step]]] = []
    corrections: dict[int, list[Correction]] = {}
    old_rules = []
    entries = tuple(entries)
    first, *later = _todays_names(entries)
    for entry, today in zip(entries, later, strict=True):
        match entry:
            case Enter(number, player, steps, afresh) if afresh or number > len(lines):
                lines[number - 1 :] = [(today.get(player, player), [renamed(step, today) for step in steps])]
            case Enter(number, _, steps):
                lines[number - 1][1].extend(steps)
            case Correct(number, steps, at):
                player, old = lines[number - 1]
                corrections.setdefault(number, []).append(Correction(tuple(old), at))
                lines[number - 1] = player, list(steps)
            case ChangeRules(new_rules, at):
                old_rules.append(OldRules(rules, at))
                rules = new_rules
    setup = Setup(rules, tuple(first.get(name, name) for name in names), setup.date)
    return Transcript(setup, [Line(player, tuple(steps)) for player, steps in lines], corrections, old_rules)


def _todays_names(entries: tuple[Standing, ...]) -> list[dict[str, str]]:
    """At the start, and after each entry: the names in use then that have been changed since, and to what."""
    found: list[dict[str, str]] = [{}]
    for entry in reversed(entries):
        today = found[-1]
        if isinstance(entry, Rename):
            today = dict(today)
            today[entry.old] = today.pop(entry.new, entry.new)
        found.append(today)
    return found[::-1]


def renamed(step: Step, today: Mapping[str, str]) -> Step:
    if isinstance(step, PlayOn):
        return PlayOn(tuple(today.get(name, name) for name in step.players))
    return Joins(today.get(step.after, step.after)) if isinstance(step, Joins) else step
