"""Play lines against the rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorekeeper.errors import Illegal
from scorekeeper.facts import Fact
from scorekeeper.game.outcomes import Outcome
from scorekeeper.game.players import between_turns, seated
from scorekeeper.game.steps import END, FARKLE, PASS, Bank, Line, PlayOn, Rolled, Step
from scorekeeper.game.table import Table
from scorekeeper.game.turn import pass_turn, take_step
from scorekeeper.rules.refusals import Refused


class Played(NamedTuple):
    """A line, with the table on either side of it."""

    line: Line
    before: Table
    after: Table
    problem: Fact | None = None
    number: int = 0
    """Its place in the game, from 1. A pass that replay had to put in has none."""

    @property
    def outcome(self) -> Outcome | None:
        """None for a turn still in play, and for a line that changed nothing."""
        return self.after.outcome if self.after.lines > self.before.lines else None

    @property
    def starts_last_round(self) -> bool:
        """Or starts it again: either way, someone is newly owed a turn. An extra round is not meant."""
        before, after = self.before.last_round, self.after.last_round
        newly_owed = after and after.owed - (before.owed if before else frozenset())
        return bool(newly_owed) and not self.after.extra_rounds

    @property
    def in_play(self) -> bool:
        return not self.problem and self.outcome is None


def walk(table: Table, line: Line) -> Iterator[tuple[Step, Table]]:
    """Each step of a line that does something, with the table after it. Raises at the first illegal one."""
    if table.over and not isinstance(line.steps[0], PlayOn):
        raise Illegal(Fact(Refused.GAME_OVER))
    if table.turn.begun and line.steps[0] is not END:
        raise Illegal(Fact(Refused.TURN_NOT_FINISHED, player=table.player.name))
    if not line.is_turn:
        yield line.steps[0], between_turns(table, line.player, line.steps[0])
        return
    if seated(table, line.player).name != table.player.name:
        raise Illegal(Fact(Refused.OUT_OF_TURN, due=table.player.name, player=line.player))
    start = table.lines
    for index, step in enumerate(line.steps):
        if table.lines == start:
            table = take_step(table, step)
            yield step, table
        elif table.outcome and not _only_confirms(table.outcome, line.steps[index - 1], step):
            raise Illegal(Fact(Refused.TURN_ALREADY_ENDED, player=line.player))


def _only_confirms(outcome: Outcome, previous: Step, step: Step) -> bool:
    """People write "farkle" after a roll that is one, and "bank" after an overshoot or a winning keep."""
    if outcome.kind == "farkle":
        return step is FARKLE and isinstance(previous, Rolled)
    return outcome.kind in ("overshoot", "win") and isinstance(step, Bank) and not isinstance(previous, Bank)


def play_line(table: Table, line: Line, number: int = 0) -> Played:
    """If a step is illegal, `after` is the table just before that step."""
    after = table
    try:
        for _, reached in walk(table, line):
            after = reached
    except Illegal as error:
        return Played(line, table, after, error.cause, number)
    return Played(line, table, after, None, number)


def replay(table: Table, lines: Sequence[Line], done: int = 0) -> Iterator[Played]:
    """Play a game that corrections may have upset, to its last line. A turn that is now illegal counts as a pass.

    `table` is as the first `done` lines left it.
    """
    for number, line in enumerate(lines[done:], done + 1):
        # A latecomer whom a correction let in after all has no turns on record.
        while _is_due(table, line) and table.player.name != line.player:
            filler = Played(Line(table.player.name, (PASS,)), table, pass_turn(table))
            yield filler
            table = filler.after
        played = play_line(table, line, number)
        if played.in_play and number < len(lines) and lines[number].steps == (END,):
            played = played._replace(problem=Fact(Refused.CUT_SHORT), after=table)
        elif played.problem or (played.in_play and number < len(lines)):
            after = pass_turn(table) if _is_due(table, line) else table
            played = played._replace(problem=played.problem or Fact(Refused.NO_LONGER_ENDS), after=after)
        yield played
        table = played.after


def _is_due(table: Table, line: Line) -> bool:
    return line.is_turn and table.has_a_turn_coming(line.player)
