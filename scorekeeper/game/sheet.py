"""A game laid out by rounds, for the screen and for paper."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.game.explain import outcome_words, typed, when
from scorekeeper.game.game import Game
from scorekeeper.game.notation import write_steps
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import PIGGYBACK
from scorekeeper.rules.spelling import write_rules
from scorekeeper.rules.words import figure, signed

# Letters, so that they print in any font and need no colour.
LEGEND = {
    "P": "penalty for a third farkle in a row",
    "B": "got on the board",
    "T": "includes points taken over",
    "G": "gift from an overshoot",
    "S": "subtracted while over the target",
    "Z": "total stopped at 0",
    "A": "adjustment",
    "R": "started the last round",
    "L": "last round",
    "C": "corrected",
    "X": "not counting",
    "*": "typed total, no dice entered",
}
_RULE_MARKS = {"penalty": "P", "gift": "G", "subtracted": "S", "floor": "Z", "adjust": "A"}
_KIND_WORDS = {"farkle": "Farkle", "overshoot": "Overshot", "pass": "Pass", "joins": "Joins", "leaves": "Leaves"}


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
        return [("Farkle", "scored nothing"), *((mark, words) for mark, words in LEGEND.items() if mark in used)]


def lay_out(game: Game, *, latest: int = 0) -> Sheet:
    """Every round, or only the `latest` ones."""
    names = game.names
    seats = {name: seat for seat, name in enumerate(names)}
    by_round: list[list[Played]] = []
    round_of = {}
    last_seat = -1
    for played in game.played:
        is_turn = played.line.is_turn
        if not by_round or (is_turn and seats[played.line.player] <= last_seat):
            by_round.append([])
        if is_turn:
            last_seat = seats[played.line.player]
        by_round[-1].append(played)
        round_of[played.number] = len(by_round)
    rounds = [_round(game, number, lines) for number, lines in list(enumerate(by_round, 1))[-latest:]]
    return Sheet(names, rounds, round_of)


def _round(game: Game, number: int, lines: list[Played]) -> Round:
    boxes: dict[str, list[Box]] = {}
    for played in lines:
        for name, box in _boxes(game, played):
            boxes.setdefault(name, []).append(box)
    return Round(number, boxes, {player.name: player.total for player in lines[-1].after.players})


def points_shown(played: Played) -> str:
    outcome = played.outcome
    if played.problem:
        return "Void"
    if outcome is None:
        return f"{figure(played.after.turn.running)}…"
    own = [each.points for each in outcome.changes if each.player == outcome.player and each.rule != "floor"]
    if own:
        return signed(sum(own)) if outcome.kind == "adjust" else figure(sum(own))
    return _KIND_WORDS.get(outcome.kind, "")


def _boxes(game: Game, played: Played) -> Iterator[tuple[str, Box]]:
    name, outcome = played.line.player, played.outcome
    if not name:
        return
    corrections = game.corrections.get(played.number)
    marks = _marks(played) | ({"C"} if corrections else set())
    in_order = "".join(mark for mark in LEGEND if mark in marks)
    total = played.after.total(name) if outcome else None
    yield name, Box(played.number, points_shown(played), total, in_order, corrections[-1].was if corrections else "")
    for change in outcome.changes if outcome else ():
        if change.player != name:
            total = played.after.total(change.player)
            yield change.player, Box(played.number, signed(change.points), total, _RULE_MARKS[change.rule])


def _marks(played: Played) -> set[str]:
    before, outcome, line = played.before, played.outcome, played.line
    if played.problem:
        return {"X"}
    if outcome is None:
        return set()
    marks = {_RULE_MARKS.get(each.rule, "") for each in outcome.changes if each.player == line.player}
    banked = outcome.kind == "bank"
    applies = {
        "B": banked and before.rules.opening and not before.player.on_board,
        "T": banked and (before.turn.taken_over or PIGGYBACK in line.steps),
        "R": played.starts_last_round,
        "L": line.is_turn and before.owed is not None,
        "*": banked and typed(played),
    }
    return marks | {mark for mark, holds in applies.items() if holds}


def sheet_notes(game: Game, sheet: Sheet) -> list[str]:
    """What a mark alone cannot say: the old values and when they changed, and the reasons."""
    notes = [f"{when(old.at)}: the rules were changed. They were: {write_rules(old.rules)}." for old in game.old_rules]
    for played in game.played:
        name, outcome = played.line.player, played.outcome
        where = f"Round {sheet.round_of[played.number]}"
        for old in game.corrections.get(played.number, ()):
            notes.append(f"{where}: {name}’s turn was corrected on {when(old.at)}. It was {old.was}.")
        if played.problem:
            notes.append(
                f"{where}: “{name or 'End'}: {write_steps(played.line.steps)}” is not counting. {played.problem}"
            )
        elif outcome and outcome.kind in ("adjust", "end"):
            notes.append(f"{where}: {' '.join(outcome_words(outcome))}")
    return notes
