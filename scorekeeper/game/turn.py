"""The steps of a turn, and when each is allowed."""

from scorekeeper.errors import Illegal
from scorekeeper.game import endings
from scorekeeper.game.steps import FARKLE, PASS, PIGGYBACK, Bank, Kept, Rolled, Step, Total
from scorekeeper.game.table import Table, Turn
from scorekeeper.rules.keeps import dead_dice_words, dice_after, keep_table, legal_keeps, must_roll, without
from scorekeeper.rules.words import UNIT, Dice, dice_count, figure, spaced


def take_step(table: Table, step: Step) -> Table:
    """The table after the player whose turn it is takes this step."""
    match step:
        case Rolled(dice):
            return _roll(table, dice)
        case Kept(dice):
            return _keep(table, dice)
        case Total(points):
            return _total(table, points)
        case Bank():
            if refusal := bank_refusal(table):
                raise Illegal(refusal)
            return endings.bank(table, leaves_dice=True)
    if step == FARKLE:
        return _farkle(table)
    if step == PIGGYBACK:
        return _piggyback(table)
    if step == PASS and not table.turn.begun:
        return endings.pass_turn(table)
    raise Illegal(between_turns_only(table))


def between_turns_only(table: Table) -> str:
    return f"{table.player.name}’s turn is not finished. End it with a bank or a farkle first."


def bank_minimum(table: Table) -> tuple[int, str]:
    """The least that this player may bank, short of landing on an exact target, and what it is needed for."""
    rules = table.rules
    if not table.player.on_board and rules.opening >= rules.minimum_bank:
        return rules.opening, "to get on the board"
    return rules.minimum_bank, "for the minimum bank"


def keep_refusal(table: Table) -> str:
    """The must-roll rule that the latest keep has brought in, if any."""
    turn = table.turn
    return must_roll(table.rules, turn.keep, hot=turn.dice == table.rules.dice) if turn.keep else ""


def bank_refusal(table: Table) -> str:
    turn = table.turn
    if turn.roll:
        return _needs_its_keep(turn)
    if not turn.keep:
        return "Points taken over need a keep before a bank." if turn.taken_over else "There is nothing to bank yet."
    return keep_refusal(table) or _shortfall(table)


def _shortfall(table: Table) -> str:
    least, purpose = bank_minimum(table)
    running = table.turn.running
    if running >= least or running == table.to_land:
        return ""
    return f"{figure(running)} is too little: {table.player.name} needs {figure(least)} {purpose}."


def _needs_its_keep(turn: Turn) -> str:
    return f"The roll {spaced(turn.roll)} needs its keep first."


def _overshoots(table: Table) -> bool:
    return table.rules.overshoot_ends_turn and table.player.total + table.turn.running > table.rules.target


def _roll(table: Table, dice: Dice) -> Table:
    turn = table.turn
    if turn.roll:
        raise Illegal(_needs_its_keep(turn))
    if len(dice) != turn.dice:
        raise Illegal(f"{table.player.name} has {dice_count(turn.dice)} in hand, but the roll has {len(dice):,}.")
    if not legal_keeps(table.rules, dice):
        return endings.farkle(table, leaves_dice=True)
    return table._replace(turn=turn._replace(begun=True, roll=dice))


def _keep(table: Table, dice: Dice) -> Table:
    rules, turn = table.rules, table.turn
    if len(dice) > turn.dice:
        raise Illegal(f"{table.player.name} has {dice_count(turn.dice)} in hand, but the keep has {len(dice):,}.")
    keep = keep_table(rules).get(tuple(sorted(dice)))
    if turn.roll and keep not in legal_keeps(rules, turn.roll) and without(dice, turn.roll):
        raise Illegal(f"The roll {spaced(turn.roll)} does not hold {spaced(dice)}.")
    if keep is None:
        raise Illegal(dead_dice_words(rules, dice))
    hot_dice = turn.hot_dice + (len(dice) == turn.dice)
    in_hand = dice_after(rules, turn.dice, keep)
    table = table._replace(turn=Turn(in_hand, turn.running + keep.points, turn.taken_over, True, (), keep, hot_dice))
    return endings.overshoot(table) if _overshoots(table) else table


def _total(table: Table, points: int) -> Table:
    turn = table.turn
    if turn.roll:
        raise Illegal(_needs_its_keep(turn))
    if turn.keep:
        raise Illegal(f"A total stands alone, and this turn has dice. They make {figure(turn.running)}: bank that.")
    if points == 0:
        return endings.farkle(table, leaves_dice=False)
    if points < 0 or points % UNIT:
        raise Illegal(f"No dice score {figure(points)}. A total must be a positive multiple of 50.")
    if points <= turn.taken_over:
        raise Illegal(f"A total includes the {figure(turn.taken_over)} taken over, so it must be more than that.")
    table = table._replace(turn=turn._replace(running=points))
    if _overshoots(table):
        return endings.overshoot(table)
    if refusal := _shortfall(table):
        raise Illegal(refusal)
    return endings.bank(table, leaves_dice=False)


def _farkle(table: Table) -> Table:
    if roll := table.turn.roll:
        best = legal_keeps(table.rules, roll)[0]
        raise Illegal(f"The roll {spaced(roll)} is no farkle: {spaced(best.dice)} scores {figure(best.points)}.")
    return endings.farkle(table, leaves_dice=True)


def _piggyback(table: Table) -> Table:
    if offer := table.piggyback:
        return table._replace(turn=Turn(offer.dice, offer.points, taken_over=offer.points, begun=True))
    if table.rules.piggyback == "no":
        raise Illegal("These rules have no piggybacking.")
    if table.turn.begun:
        raise Illegal("Piggybacking must be the first step of a turn.")
    if table.offer:
        raise Illegal(f"{table.player.name} must be on the board to piggyback.")
    raise Illegal("There is nothing to piggyback on: the last turn was not a bank with its dice entered.")
