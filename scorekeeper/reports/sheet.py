"""A game laid out by rounds, for the screen and for paper."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.game.game import Game
from scorekeeper.game.outcomes import Rule
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import PIGGYBACK
from scorekeeper.words.formats import fill, signed
from scorekeeper.words.rules import rule_changes
from scorekeeper.words.sentences import say
from scorekeeper.words.sheet import (
    BOXES,
    LEGEND,
    NEEDS_A_NOTE,
    NOTES,
    RULE_MARKS,
    not_counting_note,
    points_shown,
    was_shown,
)


class Box(NamedTuple):
    """One thing written in a player's column."""

    number: int
    points: str
    total: int | None
    marks: str
    was: str = ""


class Round(NamedTuple):
    number: int
    boxes: dict[str, list[Box]]
    totals: dict[str, int]


class Sheet(NamedTuple):
    names: list[str]
    rounds: list[Round]
    round_of: dict[int, int]
    """By line number."""

    @property
    def legend(self) -> list[tuple[str, str]]:
        used = {mark for each in self.rounds for boxes in each.boxes.values() for box in boxes for mark in box.marks}
        farkle = str(BOXES["farkle"]), str(NOTES["farkle"])
        return [farkle, *((mark, str(meaning)) for mark, meaning in LEGEND.items() if mark in used)]


def lay_out(game: Game) -> Sheet:
    """What happens between rounds is written in the earlier one."""
    names = game.names
    by_round: dict[int, list[Played]] = {}
    round_of = {}
    number, last_seat = 1, -1
    for played in game.played:
        if played.line.is_turn:
            seat = names.index(played.line.player)
            # The engine counts no rounds for the turns that a correction has left after the end.
            number = number + (seat <= last_seat) if played.before.over else max(number, played.before.round)
            last_seat = seat
        by_round.setdefault(number, []).append(played)
        round_of[played.number] = number
    return Sheet(names, [_round(game, *each) for each in by_round.items()], round_of)


def _round(game: Game, number: int, lines: list[Played]) -> Round:
    boxes: dict[str, list[Box]] = {}
    for played in lines:
        for name, box in _boxes(game, played):
            boxes.setdefault(name, []).append(box)
    return Round(number, boxes, {player.name: player.total for player in lines[-1].after.players})


def _boxes(game: Game, played: Played) -> Iterator[tuple[str, Box]]:
    name, outcome = played.line.player, played.outcome
    if not name:
        return
    corrections = game.corrections.get(played.number)
    marks = _in_order(_marks(played) | _rule_marks(played, name) | ({"C"} if corrections else set()))
    total = played.after.total(name) if outcome else None
    was = was_shown(played, corrections[-1].steps) if corrections else ""
    yield name, Box(played.number, points_shown(played), total, marks, was)
    for change in outcome.changes if outcome else ():
        other = change.player
        if other != name and change.why.code is not Rule.FLOOR:
            marks = _in_order(_rule_marks(played, other))
            yield other, Box(played.number, signed(change.points), played.after.total(other), marks)


def _in_order(marks: set[str]) -> str:
    return "".join(mark for mark in LEGEND if mark in marks)


def _rule_marks(played: Played, name: str) -> set[str]:
    changes = played.outcome.changes if played.outcome else ()
    return {RULE_MARKS[each.why.code] for each in changes if each.player == name}


def _marks(played: Played) -> set[str]:
    before, outcome, line = played.before, played.outcome, played.line
    if played.problem:
        return {"X"}
    if outcome is None:
        return set()
    banked = outcome.kind == "bank"
    applies = {
        "B": banked and before.rules.opening and not before.player.on_board,
        "T": banked and (before.turn.taken_over or PIGGYBACK in line.steps),
        "R": played.starts_last_round and not before.rules.rounds,
        "L": line.is_turn and before.last_round and not before.extra_rounds,
        "E": line.is_turn and before.extra_rounds,
        "*": banked and line.is_typed,
    }
    return {mark for mark, holds in applies.items() if holds}


def sheet_notes(game: Game, sheet: Sheet) -> list[str]:
    """What a mark alone cannot say: the old values and when they changed, the reasons, and who lost what."""
    rulesets = [*(old.rules for old in game.old_rules), game.rules]
    notes = [
        fill(NOTES["rules_changed"], at=old.at, changes=" ".join(rule_changes(old.rules, new)))
        for old, new in zip(game.old_rules, rulesets[1:], strict=True)
    ]
    for played in game.played:
        number = sheet.round_of[played.number]
        for old in game.corrections.get(played.number, ()):
            was = was_shown(played, old.steps)
            notes.append(fill(NOTES["corrected"], round=number, player=played.line.player, at=old.at, was=was))
        if played.problem:
            notes.append(not_counting_note(number, played.line, say(played.problem)))
        for fact in played.outcome.facts if played.outcome else ():
            if fact.code in NEEDS_A_NOTE:
                notes.append(fill(NOTES["in_round"], round=number, what=say(fact)))
    return notes
