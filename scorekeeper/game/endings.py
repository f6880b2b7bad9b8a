"""The four ways in which a turn ends: a bank, a farkle, an overshoot and a pass."""

from scorekeeper.game.finish import after_bank, move_on
from scorekeeper.game.table import Change, Kind, Offer, Outcome, Table, Turn
from scorekeeper.game.totals import credit
from scorekeeper.rules.words import figure


def bank(before: Table, *, leaves_dice: bool) -> Table:
    rules, turn, player = before.rules, before.turn, before.player
    change = Change(player.name, turn.running, "bank", f"{player.name} banks {figure(turn.running)}.")
    if rules.finish == "exact_subtract" and player.total > rules.target:
        why = f"{player.name} is over {figure(rules.target)}, so the bank of {figure(turn.running)} is subtracted."
        change = Change(player.name, -turn.running, "subtracted", why)
    table, changes = credit(before.with_player(player._replace(on_board=True, farkles=0)), change)
    table, notes = after_bank(before, table)
    if rules.opening and not player.on_board:
        notes = (f"{player.name} is on the board.", *notes)
    table = _end_turn(table, "bank", changes, notes)
    if leaves_dice and rules.piggyback != "no" and not table.over:
        return table._replace(offer=Offer(turn.running, turn.dice))
    return table


def farkle(table: Table, *, leaves_dice: bool) -> Table:
    rules, turn, player = table.rules, table.turn, table.player
    third = player.farkles == 2
    table = table.with_player(player._replace(farkles=0 if third else player.farkles + 1))
    changes: tuple[Change, ...] = ()
    if third and rules.farkle_penalty:
        why = f"Three farkles in a row cost {player.name} {figure(rules.farkle_penalty)}."
        table, changes = credit(table, Change(player.name, -rules.farkle_penalty, "penalty", why))
    table = _end_turn(table, "farkle", changes)
    if leaves_dice and rules.carry_on_farkle and not table.over:
        return table._replace(turn=Turn(turn.dice, turn.running, taken_over=turn.running))
    return table


def overshoot(table: Table) -> Table:
    rules, points = table.rules, table.turn.running
    table = table.with_player(table.player._replace(farkles=0))
    changes: tuple[Change, ...] = ()
    notes = [f"Only exactly {figure(rules.target)} wins, so the turn scores nothing."]
    if rules.finish == "exact_give" and table.rivals:
        lowest = min(table.rivals, key=lambda rival: rival.total)
        if lowest.total + points < rules.target:
            why = f"{table.player.name}’s overshoot gives {figure(points)} to {lowest.name}, the lowest other player."
            table, changes = credit(table, Change(lowest.name, points, "gift", why))
        else:
            notes.append(f"The gift is dropped, as it would take {lowest.name} to the target or past it.")
    return _end_turn(table, "overshoot", changes, tuple(notes))


def pass_turn(table: Table) -> Table:
    return _end_turn(table._replace(turn=Turn(table.rules.dice)), "pass")


def _end_turn(table: Table, kind: Kind, changes: tuple[Change, ...] = (), notes: tuple[str, ...] = ()) -> Table:
    name = table.player.name
    outcome = Outcome(kind, name, table.turn.running, changes, notes, table.turn.hot_dice)
    fresh = table._replace(turn=Turn(table.rules.dice), offer=None, lines=table.lines + 1, outcome=outcome)
    return move_on(fresh, name)
