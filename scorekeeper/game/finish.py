"""Who plays next, when the game ends, and who wins."""

from collections.abc import Collection

from scorekeeper.facts import Fact
from scorekeeper.game.outcomes import Ending, Note, Termination
from scorekeeper.game.table import LastRound, Table


def after_bank(before: Table, table: Table) -> Table:
    """Apply the finish to the bank between these two states."""
    rules, player = table.in_force, table.player
    reached = player.total >= rules.target
    if rules.exact and player.total == rules.target:
        return won_by(table, Termination.LANDED_ON_TARGET)
    if rules.ends_by == "at_once" and reached:
        return won_by(table, Termination.REACHED_TARGET)
    rivals = frozenset(rival.name for rival in table.rivals)
    if table.last_round:
        # A last round that was called, or fixed beforehand, never starts again.
        restarts = rules.ends_by == "beat_the_leader" and table.last_round.ends_in is Termination.LAST_ROUND_PLAYED
        if restarts and before.to_lead and not table.to_lead:
            table = table._replace(last_round=table.last_round._replace(owed=rivals))
            return table.noting(Fact(Note.RESTARTED_LAST_ROUND, player=player.name))
        return table
    if not reached or rules.exact or not rules.has_target:
        return table
    owed = rivals & table.rest_of_round if rules.ends_by == "end_of_round" else rivals
    table = table._replace(last_round=LastRound(owed, Termination.LAST_ROUND_PLAYED))
    return table.noting(Fact(Note.STARTED_LAST_ROUND, player=player.name, target=rules.target)) if owed else table


def move_on(table: Table, done: str) -> Table:
    """`done` has played or left. End the game if nobody is owed a turn; otherwise pass the dice on."""
    if table.over:
        return table
    if not table.playing:
        return table._replace(ending=Ending(Termination.EVERYONE_LEFT, ()))
    if last_round := table.last_round:
        table = table._replace(last_round=last_round._replace(owed=last_round.owed - {done}))
        if last_round.owed <= {done}:
            return highest_wins(table, last_round.ends_in)
    if table.player.name != done:
        return table
    due = [rival for rival in table.rivals if not last_round or rival.name in last_round.owed]
    seat = table.players.index(due[0]) if due else table.seat
    passed_on = table._replace(seat=seat)
    return passed_on if seat > table.seat else passed_on.in_round(table.round + 1)


def won_by(table: Table, why: Termination) -> Table:
    """The player whose turn it is has won outright."""
    return table._replace(ending=Ending(why, (table.player.name,)))


def play_on(table: Table, names: Collection[str], note: Note) -> Table:
    """One more turn for each of them, in a round of its own."""
    named = [player for player in table.players if player.name in names]
    return table._replace(
        seat=table.players.index(named[0]),
        round=table.round + table.round_begun,
        round_begun=False,
        last_round=LastRound(frozenset(names), Termination.PLAYED_ON),
        ending=None,
        extra_rounds=table.extra_rounds + 1,
    ).noting(Fact(note, players=tuple(player.name for player in named)))


def highest_wins(table: Table, why: Termination, *, may_play_on: bool = True) -> Table:
    if not table.scored:
        return table._replace(ending=Ending(why, ()))
    top = max(player.total for player in table.playing)
    level = [player for player in table.playing if player.total == top]
    names = tuple(player.name for player in level)
    if table.rules.ties == "play_on" and len(names) > 1 and may_play_on:
        return play_on(table, names, Note.TIED_AND_PLAYING_ON)
    if table.rules.ties != "first":
        return table._replace(ending=Ending(why, names))
    first = min(level, key=lambda player: player.reached_at)
    return table._replace(ending=Ending(why, (first.name,), tuple(each.name for each in level if each != first)))
