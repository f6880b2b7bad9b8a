"""What a correction would change, so that the table can agree before it is made."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.game.game import Game
from scorekeeper.game.outcomes import PENALTIES, Change, Rule, Termination
from scorekeeper.game.replay import Played
from scorekeeper.game.steps import Adjust, Total
from scorekeeper.game.table import Table
from scorekeeper.reports.sheet import lay_out
from scorekeeper.rules.combinations import unit
from scorekeeper.words import preview as words
from scorekeeper.words.formats import fill
from scorekeeper.words.sentences import say
from scorekeeper.words.sheet import points_shown
from scorekeeper.words.turns import result_words


class Preview(NamedTuple):
    totals: list[tuple[str, int, int]]
    """Each player, before and after."""
    consequences: list[str]
    turns: list[str]
    """Those that would score differently."""
    illegal: list[str]


class _Wording(NamedTuple):
    comes: str
    changes: str
    goes: str


_PENALTY = _Wording(words.PENALTY_COMES, words.PENALTY_CHANGES, words.PENALTY_GOES)
_TO_ANOTHER: dict[StrEnum, _Wording] = {
    Rule.KNOCKED_BACK: _Wording(words.KNOCK_COMES, words.KNOCK_CHANGES, words.KNOCK_GOES),
    Rule.GIFT: _Wording(words.GIFT_COMES, words.GIFT_CHANGES, words.GIFT_GOES),
}
_ANY_OTHER_RULE = _Wording(words.CHANGE_COMES, words.CHANGE_CHANGES, words.CHANGE_GOES)


def preview(old: Game, new: Game) -> Preview:
    totals = [(name, old.table.total(name), new.table.total(name)) for name in new.names]
    round_of = lay_out(new, latest=1).round_of
    old_lines = {played.number: played for played in old.played}
    consequences, turns, illegal = list(_board(old, new)), [], []
    for played in new.played:
        if not played.number:
            continue
        was = old_lines[played.number]
        values = {
            "player": played.line.player or words.ENDING_EARLY,
            "round": round_of[played.number],
            "was": points_shown(was) or words.THE_END,
            "now": points_shown(played) or words.THE_END,
        }
        if played.problem and not was.problem:
            illegal.append(fill(words.WOULD_NOT_COUNT, **values, why=say(played.problem)))
        elif was.problem and not played.problem:
            turns.append(fill(words.COUNTS_AGAIN, **values))
        elif values["was"] != values["now"]:
            turns.append(fill(words.SCORES_DIFFERENTLY, **values))
        consequences += _side_effects(was, played, round_of[played.number])
    return Preview(
        totals, [*consequences, *_typed_in_another_unit(old, new), *_finish(old, new, round_of)], turns, illegal
    )


def _board(old: Game, new: Game) -> Iterator[str]:
    for player in new.table.players if old.rules.opening or new.rules.opening else ():
        was = old.table.find(player.name)
        if was and was.on_board != player.on_board:
            yield fill(words.NOW_ON_THE_BOARD if player.on_board else words.OFF_THE_BOARD, player=player.name)


def _typed_in_another_unit(old: Game, new: Game) -> Iterator[str]:
    """As when a table switches to scoring in tens: dice are scored again, and figures that were typed cannot be."""
    typed = any(isinstance(step, Total | Adjust) for played in new.played for step in played.line.steps)
    if typed and unit(old.rules) != unit(new.rules):
        yield words.TYPED_FIGURES_STAY


def _by_rule(played: Played) -> dict[tuple[_Wording, str], Change]:
    """What a line did to anybody's total, beyond its own points."""
    found = {}
    for change in played.outcome.changes if played.outcome else ():
        if change.why.code in PENALTIES:
            found[_PENALTY, change.player] = change
        elif change.player != played.line.player and change.why.code is not Rule.FLOOR:
            found[_TO_ANOTHER.get(change.why.code, _ANY_OTHER_RULE), change.player] = change
    return found


def _side_effects(was: Played, now: Played, round_number: int) -> Iterator[str]:
    old, new = _by_rule(was), _by_rule(now)
    for wording, other in old | new:
        before, after = old.get((wording, other)), new.get((wording, other))
        values = {"player": now.line.player, "round": round_number, "other": other}
        values["before"] = abs(before.points) if before else 0
        if after is None:
            yield fill(wording.goes, **values)
        elif before is None or before.points != after.points:
            template = wording.changes if before else wording.comes
            yield fill(template, **values, points=abs(after.points), why=say(after.why))


def _finish(old: Game, new: Game, round_of: dict[int, int]) -> Iterator[str]:
    was, now = (next((each for each in game.played if each.starts_last_round), None) for game in (old, new))
    if now and now.line.is_turn and (was is None or was.number != now.number):
        yield fill(words.LAST_ROUND_MOVES, player=now.line.player, round=round_of[now.number])
    elif was and not (new.table.last_round or new.table.over):
        yield words.NO_LAST_ROUND
    if _result(old.table) != _result(new.table):
        template = words.NOW_OVER if not old.table.over else words.NEW_RESULT if new.table.over else words.REOPENED
        yield fill(template, before=result_words(old.table), now=result_words(new.table), player=new.table.player.name)


def _result(table: Table) -> tuple[tuple[str, ...], tuple[str, ...], int | None] | None:
    """Who won, who lost a tie with them, and on what total. Winning dice need none."""
    if table.ending is None:
        return None
    why, winners, tied = table.ending
    return winners, tied, table.total(winners[0]) if winners and why is not Termination.WINNING_DICE else None
