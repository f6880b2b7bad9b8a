"""Who is at the table, and what happens between turns: joining, leaving, adjusting, ending and playing on."""

import unicodedata

from scorekeeper.errors import Illegal
from scorekeeper.facts import Fact
from scorekeeper.game.finish import highest_wins, move_on, play_on
from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.game.outcomes import Note, Rule, Termination
from scorekeeper.game.steps import END, END_OF_ROUND, Adjust, Joins, PlayOn, Step
from scorekeeper.game.table import LastRound, Player, Table, Turn
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.refusals import Refused

_STRAIGHT_APOSTROPHES = str.maketrans("\u2019\u2018\u02bc", "'''")


def name_key(name: str) -> str:
    """What two names must share to be the same name."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return folded.translate(_STRAIGHT_APOSTROPHES)


def known(table: Table, name: str) -> Player:
    if player := table.find(name):
        return player
    raise Illegal(Fact(Refused.UNKNOWN_PLAYER, name=name, players=tuple(each.name for each in table.players)))


def seated(table: Table, name: str) -> Player:
    player = known(table, name)
    if player.left:
        raise Illegal(Fact(Refused.HAS_LEFT, player=name))
    return player


def between_turns(table: Table, name: str, step: Step) -> Table:
    if isinstance(step, Joins):
        return _join(table, name, step.after)
    if isinstance(step, Adjust):
        return _adjust(table, seated(table, name), step)
    if isinstance(step, PlayOn):
        return _play_on(table, step.players)
    if step is END:
        return _end_now(table, may_play_on=False)
    if step is END_OF_ROUND:
        return _end_with_this_round(table)
    table = table.with_player(seated(table, name)._replace(left=True))
    return move_on(table.ending_line("leaves", name).noting(Fact(Note.LEFT, player=name)), name)


def _join(table: Table, name: str, after: str) -> Table:
    old = table.find(name)
    if old and not old.left:
        raise Illegal(Fact(Refused.NAME_TAKEN, name=name))
    if table.last_round:
        raise Illegal(Fact(Refused.JOIN_IN_LAST_ROUND))
    seat = table.players.index(known(table, after)) + 1 if after else len(table.players)
    table = table.ending_line("joins", name)
    if old:
        return table.with_player(old._replace(left=False)).noting(Fact(Note.CAME_BACK, player=name, total=old.total))
    if len(table.players) >= MAX_PLAYERS:
        raise Illegal(Fact(Refused.TOO_MANY_PLAYERS, most=MAX_PLAYERS))
    players = (*table.players[:seat], Player(name, reached_at=table.lines), *table.players[seat:])
    table = table._replace(players=players, seat=table.seat + (seat <= table.seat))
    return table.noting(Fact(Note.JOINED, player=name))


def _adjust(table: Table, player: Player, step: Adjust) -> Table:
    rules, total = table.in_force, player.total + step.points
    if not step.points or step.points % unit(rules):
        raise Illegal(Fact(Refused.ADJUSTMENT_OFF_THE_UNIT, unit=unit(rules)))
    if rules.has_target and (total == rules.target or player.total < rules.target < total):
        raise Illegal(Fact(Refused.ADJUSTMENT_REACHES_TARGET, player=player.name, target=rules.target))
    table = table.ending_line("adjust", player.name, step.points)
    return table.crediting(player, step.points, Rule.ADJUSTED, by=step.points, reason=step.reason)


def _play_on(table: Table, names: tuple[str, ...]) -> Table:
    if not names:
        raise Illegal(Fact(Refused.NOBODY_TO_PLAY_ON))
    named = frozenset(seated(table, name).name for name in names)
    if table.over:
        return play_on(table.ending_line("play_on", ""), named, Note.PLAYING_ON)
    # A tie may have started this very round already.
    if table.last_round == (named, Termination.PLAYED_ON) and not table.round_begun:
        return table.ending_line("play_on", "").noting(Fact(Note.PLAYING_ON, players=names))
    raise Illegal(Fact(Refused.NOT_OVER_YET))


def _end_now(table: Table, *, may_play_on: bool) -> Table:
    """A turn in play counts for nothing."""
    table = table._replace(turn=Turn(table.rules.dice), offer=None).ending_line("end", "")
    return highest_wins(table.noting(Fact(Note.CALLED_THE_END)), Termination.ENDED_EARLY, may_play_on=may_play_on)


def _end_with_this_round(table: Table) -> Table:
    if table.last_round:
        raise Illegal(Fact(Refused.ALREADY_LAST_ROUND))
    if not table.round_begun:
        return _end_now(table, may_play_on=True)
    table = table._replace(last_round=LastRound(table.rest_of_round, Termination.ENDED_EARLY))
    return table.ending_line("end_of_round", "").noting(Fact(Note.CALLED_THE_LAST_ROUND))
