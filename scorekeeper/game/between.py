"""Life at the table: joining, leaving, adjusting a total and ending early. None of these is a turn."""

from scorekeeper.errors import Illegal
from scorekeeper.game.finish import highest_wins, move_on
from scorekeeper.game.names import check_room_for
from scorekeeper.game.steps import END, JOINS, Adjust, Step
from scorekeeper.game.table import Change, Outcome, Player, Table
from scorekeeper.game.totals import credit
from scorekeeper.game.turn import between_turns_only
from scorekeeper.rules.words import UNIT, figure, signed, unknown


def between_turns(table: Table, name: str, step: Step) -> Table:
    if table.turn.begun:
        raise Illegal(between_turns_only(table))
    if step == END:
        table, outcome = highest_wins(table), Outcome("end", "")
    elif step == JOINS:
        table, outcome = _join(table, name), Outcome("joins", name)
    elif isinstance(step, Adjust):
        table, outcome = _adjust(table, seated(table, name), step)
    else:
        table = move_on(table.with_player(seated(table, name)._replace(left=True)), name)
        outcome = Outcome("leaves", name)
    return table._replace(lines=table.lines + 1, outcome=outcome)


def seated(table: Table, name: str) -> Player:
    player = table.find(name)
    if player is None:
        raise Illegal(unknown(name, "a player in this game", (each.name for each in table.players)))
    if player.left:
        raise Illegal(f"{name} has left the game.")
    return player


def _join(table: Table, name: str) -> Table:
    if table.find(name):
        raise Illegal(f"There is already a player called {name}.")
    if table.owed is not None:
        raise Illegal("Nobody can join in the last round.")
    check_room_for(len(table.players) + 1)
    return table._replace(players=(*table.players, Player(name, reached_at=table.lines + 1)))


def _adjust(table: Table, player: Player, step: Adjust) -> tuple[Table, Outcome]:
    target, total = table.rules.target, player.total + step.points
    if not step.points or step.points % UNIT:
        raise Illegal("An adjustment must be a multiple of 50 other than 0, such as 100 or −500.")
    if total == target or player.total < target < total:
        raise Illegal(f"An adjustment cannot take {player.name} to {figure(target)} or up past it. Only a bank can.")
    why = f"{player.name}’s total is adjusted by {signed(step.points)} (“{step.reason}”)."
    table, changes = credit(table, Change(player.name, step.points, "adjust", why))
    return table, Outcome("adjust", player.name, step.points, changes)
