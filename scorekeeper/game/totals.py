"""The one way in which a total changes, so that every change has its reason."""

from scorekeeper.game.table import Change, Table


def credit(table: Table, change: Change) -> tuple[Table, tuple[Change, ...]]:
    player = next(player for player in table.players if player.name == change.player)
    total = player.total + change.points
    changes: tuple[Change, ...] = (change,)
    if total < 0 and not table.rules.negative_totals:
        changes += (Change(player.name, -total, "floor", "A total stops at 0."),)
        total = 0
    if total != player.total:
        table = table.with_player(player._replace(total=total, reached_at=table.lines + 1))
    return table, changes
