"""What a correction would change, so that the table can agree before it is made."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.game.game import Game
from scorekeeper.game.outcomes import PENALTIES
from scorekeeper.game.replay import Played
from scorekeeper.reports.sheet import lay_out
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
        if (before := _penalty(was)) != (after := _penalty(played)):
            change = words.PENALTY_CHANGES if before else words.PENALTY_COMES
            consequences.append(fill(change if after else words.PENALTY_GOES, **values, points=after))
    return Preview(totals, [*consequences, *_finish(old, new, round_of)], turns, illegal)


def _board(old: Game, new: Game) -> Iterator[str]:
    for player in new.table.players if old.rules.opening or new.rules.opening else ():
        was = old.table.find(player.name)
        if was and was.on_board != player.on_board:
            yield fill(words.NOW_ON_THE_BOARD if player.on_board else words.OFF_THE_BOARD, player=player.name)


def _penalty(played: Played) -> int:
    changes = played.outcome.changes if played.outcome else ()
    return -sum(each.points for each in changes if each.why.code in PENALTIES)


def _finish(old: Game, new: Game, round_of: dict[int, int]) -> Iterator[str]:
    was, now = (next((each for each in game.played if each.starts_last_round), None) for game in (old, new))
    if now and now.line.is_turn and (was is None or was.number != now.number):
        yield fill(words.LAST_ROUND_MOVES, player=now.line.player, round=round_of[now.number])
    elif was and not now:
        yield words.NO_LAST_ROUND
    before, after = result_words(old.table), result_words(new.table)
    if before != after:
        template = words.NOW_OVER if not old.table.over else words.NEW_RESULT if new.table.over else words.REOPENED
        yield fill(template, before=before, now=after, player=new.table.player.name)
