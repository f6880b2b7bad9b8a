"""Who plays next, when the game ends, and who wins."""

from scorekeeper.game.table import Table
from scorekeeper.rules.words import figure, listed


def after_bank(before: Table, table: Table) -> tuple[Table, tuple[str, ...]]:
    """Apply the finish to the bank between these two states, and say what it did."""
    rules, player = table.rules, table.player
    rivals = frozenset(rival.name for rival in table.rivals)
    if table.owed is not None:
        if rules.finish == "beat_the_leader" and before.to_lead and not table.to_lead:
            return table._replace(owed=rivals), (f"{player.name} takes the lead, so the last round starts again.",)
        return table, ()
    if player.total < rules.target or (rules.exact and player.total != rules.target):
        return table, ()
    if rules.exact or rules.finish == "at_once":
        return table._replace(winners=(player.name,)), ()
    if rules.finish == "end_of_round":
        rivals &= {later.name for later in table.players[table.seat :]}
    notes = (f"{player.name} reaches {figure(rules.target)} and starts the last round.",) if rivals else ()
    return table._replace(owed=rivals), notes


def move_on(table: Table, done: str) -> Table:
    """`done` has played or left. End the game if nobody is owed a turn; otherwise pass the dice on."""
    if table.over:
        return table
    if table.owed is not None:
        table = table._replace(owed=table.owed - {done})
    if table.owed == frozenset() or not table.playing:
        return highest_wins(table)
    if table.player.name == done and table.rivals:
        return table._replace(seat=table.players.index(table.rivals[0]))
    return table


def highest_wins(table: Table) -> Table:
    level = _level_at_the_top(table)
    return table._replace(winners=tuple(level if table.rules.ties == "shared" else level[:1]))


def _level_at_the_top(table: Table) -> list[str]:
    top = max((player.total for player in table.playing), default=0)
    level = [player for player in table.playing if player.total == top]
    if table.rules.ties == "first":
        level.sort(key=lambda player: player.reached_at)
    return [player.name for player in level]


def result_words(table: Table) -> str:
    """Who won, or nothing while the game goes on."""
    if table.winners is None:
        return ""
    if not table.winners:
        return "Everyone has left, so nobody wins."
    total = table.total(table.winners[0])
    if len(table.winners) > 1:
        return f"{listed(table.winners)} share the win with {figure(total)}."
    words = f"{table.winners[0]} wins with {figure(total)}."
    level = [each.name for each in table.playing if each.total == total and each.name not in table.winners]
    if level and table.winners[0] == _level_at_the_top(table)[0]:
        rule = "the first to get there" if table.players[0].reached_at or total else "the first listed"
        words += f" Tied with {listed(level)}, and a tie goes to {rule}."
    return words
