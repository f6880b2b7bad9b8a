"""What a correction would change, so that the table can agree before it is made."""

from typing import NamedTuple

from scorekeeper.game.finish import result_words
from scorekeeper.game.game import Game
from scorekeeper.game.replay import Played
from scorekeeper.game.sheet import lay_out, points_shown
from scorekeeper.rules.words import figure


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
    consequences, turns, illegal = _board(old, new), [], []
    for played in new.played:
        if not played.number:
            continue
        was = old_lines[played.number]
        which = f"{played.line.player or 'Ending early'}, round {round_of[played.number]}"
        if played.problem and not was.problem:
            illegal.append(f"{which} ({points_shown(was) or 'the end'}): {played.problem}")
        elif was.problem and not played.problem:
            turns.append(f"{which} counts again: {points_shown(played) or 'the end'}.")
        elif points_shown(was) != points_shown(played):
            turns.append(f"{which}: {points_shown(was)} becomes {points_shown(played)}.")
        if _penalty(was) != _penalty(played):
            now = f"becomes {figure(_penalty(played))}" if _penalty(was) else "now applies"
            consequences.append(
                f"{which}: the three-farkle penalty {now if _penalty(played) else 'no longer applies'}."
            )
    if (began := _last_round(new, round_of)) != _last_round(old, round_of):
        consequences.append(f"The last round now begins after {began}." if began else "There is no last round yet.")
    if result_words(old.table) != result_words(new.table):
        now = result_words(new.table) or f"The game is no longer over: it is {new.table.player.name}’s turn."
        consequences.append(f"{now} Before: {result_words(old.table) or 'the game was still going.'}")
    return Preview(totals, consequences, turns, illegal)


def _board(old: Game, new: Game) -> list[str]:
    if not (old.rules.opening or new.rules.opening):
        return []
    return [
        f"{player.name} is {'now' if player.on_board else 'no longer'} on the board."
        for player in new.table.players
        if (was := old.table.find(player.name)) and was.on_board != player.on_board
    ]


def _penalty(played: Played) -> int:
    return -sum(each.points for each in played.outcome.changes if each.rule == "penalty") if played.outcome else 0


def _last_round(game: Game, round_of: dict[int, int]) -> str:
    first = next((played for played in game.played if played.starts_last_round), None)
    return f"{first.line.player}’s turn in round {round_of[first.number]}" if first else ""
