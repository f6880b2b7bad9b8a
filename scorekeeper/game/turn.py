"""A turn: which steps are legal, what each does, and the ways in which it ends."""

from scorekeeper.errors import Illegal
from scorekeeper.facts import Fact
from scorekeeper.game.finish import after_bank, move_on, won_by
from scorekeeper.game.outcomes import Kind, Note, Rule, Termination
from scorekeeper.game.steps import FARKLE, PASS, PIGGYBACK, Bank, Kept, Rolled, Step, Total
from scorekeeper.game.table import Banks, Offer, Player, Table, Turn
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.dice import Dice, holds, rising, without
from scorekeeper.rules.keeps import Keep, dice_after, keep_table, keeps_within, legal_keeps, must_roll, triples_after
from scorekeeper.rules.refusals import Refused

# What is legal


def keeps_of(table: Table, roll: Dice) -> tuple[Keep, ...]:
    """What this player could keep of a roll, given the turn so far."""
    return legal_keeps(table.rules, roll, table.turn.triples)


def find_keep(table: Table, dice: Dice) -> Keep | None:
    """What exactly these dice are worth, given the turn so far."""
    return keep_table(table.rules, table.turn.triples).get(rising(dice))


def bank_minimum(table: Table) -> tuple[int, Refused]:
    """The least that this player may bank, short of landing on an exact target, and why less is refused."""
    rules = table.rules
    if not table.player.on_board and rules.opening >= rules.minimum_bank:
        return rules.opening, Refused.UNDER_OPENING
    return rules.minimum_bank, Refused.UNDER_MINIMUM


def refusal(table: Table, step: Step) -> Fact | None:
    """Why the player whose turn it is may not take this step."""
    turn, name = table.turn, table.player.name
    if turn.roll and isinstance(step, Rolled | Total | Bank):
        return Fact(Refused.NEEDS_ITS_KEEP, roll=turn.roll)
    match step:
        case Rolled(dice) if len(dice) != turn.dice:
            return Fact(Refused.WRONG_NUMBER_ROLLED, player=name, in_hand=turn.dice, count=len(dice))
        case Rolled():
            return None
        case Kept(dice):
            return _keep_refusal(table, dice)
        case Total(points):
            return _total_refusal(table, points)
        case Bank():
            return _bank_refusal(table)
    if step is FARKLE:
        return _farkle_refusal(table)
    if step is PIGGYBACK:
        return _piggyback_refusal(table)
    return None if step is PASS and not turn.begun else Fact(Refused.TURN_NOT_FINISHED, player=name)


def _keep_refusal(table: Table, dice: Dice) -> Fact | None:
    turn = table.turn
    if len(dice) > turn.dice:
        return Fact(Refused.TOO_MANY_KEPT, player=table.player.name, in_hand=turn.dice, count=len(dice))
    if turn.roll and not holds(turn.roll, dice):
        return Fact(Refused.NOT_IN_THE_ROLL, roll=turn.roll, dice=dice)
    keep = find_keep(table, dice)
    if keep is None:
        return _not_scoring(table, dice)
    if turn.roll and keep not in (keeps := keeps_of(table, turn.roll)):
        return Fact(Refused.MUST_KEEP_ALL, keep=next(each.dice for each in keeps if holds(each.dice, dice)))
    return None


def _not_scoring(table: Table, dice: Dice) -> Fact:
    keeps = keeps_within(table.rules, dice, table.turn.triples)
    if not keeps:
        return Fact(Refused.NOTHING_SCORES, dice=dice)
    most = max(keeps, key=lambda keep: len(keep.dice)).dice
    spare = without(dice, most)
    if set(spare) & set(most):
        why = Refused.EXTRA_DIE_DOES_NOT_SCORE if len(spare) == 1 else Refused.EXTRA_DICE_DO_NOT_SCORE
    else:
        why = Refused.DIE_DOES_NOT_SCORE if len(spare) == 1 else Refused.DICE_DO_NOT_SCORE
    return Fact(why, spare=spare, keep=most)


def _bank_refusal(table: Table) -> Fact | None:
    turn = table.turn
    if not turn.keep:
        return Fact(Refused.TAKEN_OVER_NEEDS_A_KEEP if turn.taken_over else Refused.NOTHING_TO_BANK)
    if why := must_roll(table.rules, turn.keep, hot=turn.dice == table.rules.dice):
        return Fact(why)
    return _shortfall(table, turn.running)


def _shortfall(table: Table, points: int) -> Fact | None:
    least, why = bank_minimum(table)
    if points >= least or points == table.to_land:
        return None
    return Fact(why, player=table.player.name, points=points, least=least, short=least - points)


def _total_refusal(table: Table, points: int) -> Fact | None:
    turn = table.turn
    if turn.keep:
        return Fact(Refused.TOTAL_AFTER_DICE, running=turn.running)
    if points < 0 or points % unit(table.rules):
        return Fact(Refused.TOTAL_OFF_THE_UNIT, points=points, unit=unit(table.rules))
    if 0 < points <= turn.taken_over:
        return Fact(Refused.TOTAL_UNDER_TAKEN_OVER, taken_over=turn.taken_over)
    return None if points == 0 or _overshoots(table, points) else _shortfall(table, points)


def _farkle_refusal(table: Table) -> Fact | None:
    if not table.turn.roll:
        return None
    best = keeps_of(table, table.turn.roll)[0]
    return Fact(Refused.NO_FARKLE, roll=table.turn.roll, keep=best.dice, points=best.points)


def _piggyback_refusal(table: Table) -> Fact | None:
    if table.piggyback:
        return None
    if table.rules.piggyback == "no":
        return Fact(Refused.NO_PIGGYBACKING)
    if table.turn.begun:
        return Fact(Refused.PIGGYBACK_NOT_FIRST)
    if not table.offer:
        return Fact(Refused.NOTHING_ON_OFFER)
    return Fact(Refused.PIGGYBACK_OFF_THE_BOARD, player=table.player.name)


def _overshoots(table: Table, points: int) -> bool:
    return table.in_force.overshoot_ends_turn and table.player.total + points > table.rules.target


# What a step does


def take_step(table: Table, step: Step) -> Table:
    """The table after the player whose turn it is takes this step."""
    if why := refusal(table, step):
        raise Illegal(why)
    turn = table.turn
    match step:
        case Rolled(dice) if keeps_of(table, dice):
            return table._replace(turn=turn._replace(begun=True, roll=dice))
        case Kept(dice):
            return _keep(table, keep_table(table.rules, turn.triples)[rising(dice)])
        case Bank():
            return _bank(table, leaves_dice=True)
        case Total(0):
            return _farkle(table, leaves_dice=False)
        case Total(points):
            table = table._replace(turn=turn._replace(running=points))
            return _overshoot(table) if _overshoots(table, points) else _bank(table, leaves_dice=False)
    if step is PIGGYBACK and (offer := table.piggyback):
        return table._replace(turn=Turn(offer.dice, offer.points, taken_over=offer.points, begun=True))
    return pass_turn(table) if step is PASS else _farkle(table, leaves_dice=True)


def _keep(table: Table, keep: Keep) -> Table:
    rules, turn = table.rules, table.turn
    hot = len(keep.dice) == turn.dice
    turn = turn._replace(
        dice=dice_after(rules, turn.dice, keep),
        running=turn.running + keep.points,
        begun=True,
        roll=(),
        keep=keep,
        hot_dice=turn.hot_dice + hot,
        triples=triples_after(rules, turn.triples, keep, hot=hot),
    )
    table = table._replace(turn=turn)
    if keep.wins:
        note = Fact(Note.KEPT_WINNING_DICE, player=table.player.name, dice=keep.dice)
        return won_by(_end_turn(table, "win").noting(note), Termination.WINNING_DICE)
    return _overshoot(table) if _overshoots(table, turn.running) else table


# How a turn ends


def _end_turn(table: Table, kind: Kind) -> Table:
    """The same player is still in the seat, until `move_on`."""
    turn, player = table.turn, table.player
    farkles = player.farkles if kind in ("farkle", "pass") else 0
    table = table.with_player(player._replace(farkles=farkles, turns=player.turns + 1))
    table = table.ending_line(kind, player.name, turn.running, turn.hot_dice)
    return table._replace(turn=Turn(table.rules.dice), offer=None, round_begun=True)


def _bank(before: Table, *, leaves_dice: bool) -> Table:
    rules, turn, table = before.rules, before.turn, _end_turn(before, "bank")
    player = table.player._replace(on_board=True, banks=table.player.banks.plus(turn.running))
    if table.in_force.ends_by == "exact_subtract" and player.total > rules.target:
        table = table.crediting(player, -turn.running, Rule.SUBTRACTED, target=rules.target)
    else:
        table = table.crediting(player, turn.running, Rule.BANKED)
    if rules.opening and not before.player.on_board:
        table = table.noting(Fact(Note.ON_THE_BOARD, player=player.name))
    if rules.knock_back:
        table = _knock_back(table)
    table = move_on(after_bank(before, table), player.name)
    if leaves_dice and rules.piggyback != "no" and _hands_on(before, table):
        return table._replace(offer=Offer(turn.running, turn.dice))
    return table


def _hands_on(before: Table, after: Table) -> bool:
    """Whether anybody can take over from this turn. An extra round starts afresh."""
    return not after.over and after.extra_rounds == before.extra_rounds


def _knock_back(table: Table) -> Table:
    """Whoever is landed on loses their last bank, and may then land on somebody else. Nobody is knocked back twice."""
    landed = [table.player.name]
    for name in landed:
        total = table.total(name)
        for rival in table.rivals:
            if rival.total == total > 0 and rival.name not in landed:
                table = _lose_last_bank(table, rival, Rule.KNOCKED_BACK, by=name, total=total)
                landed.append(rival.name)
    return table


def _farkle(before: Table, *, leaves_dice: bool) -> Table:
    rules, turn, player = before.rules, before.turn, before.player
    note = Fact(Note.FARKLED_AND_LOST if turn.running else Note.FARKLED, player=player.name, points=turn.running)
    table = _end_turn(before, "farkle").noting(note)
    table = table.with_player(table.player._replace(farkles=(player.farkles + 1) % rules.farkles_in_a_row))
    table = move_on(_penalise(table) if before.penalty_due else table, player.name)
    if leaves_dice and rules.carry_on_farkle and _hands_on(before, table):
        return table._replace(turn=Turn(turn.dice, turn.running, taken_over=turn.running))
    return table


def _penalise(table: Table) -> Table:
    rules, player, farkles = table.rules, table.player, table.rules.farkles_in_a_row
    if rules.penalty_takes == "points":
        return table.crediting(player, -rules.farkle_penalty, Rule.PENALTY, farkles=farkles)
    if rules.penalty_takes == "last_bank":
        return _lose_last_bank(table, player, Rule.PENALTY_LAST_BANK, farkles=farkles)
    player = player._replace(banks=Banks())
    if player.total <= 0:
        return table.with_player(player)
    return table.crediting(player, -player.total, Rule.PENALTY_EVERYTHING, farkles=farkles)


def _lose_last_bank(table: Table, player: Player, rule: Rule, **values: object) -> Table:
    if not player.banks.last:
        return table
    return table.crediting(player._replace(banks=player.banks.without_last()), -player.banks.last, rule, **values)


def _overshoot(before: Table) -> Table:
    rules, points, name = before.rules, before.turn.running, before.player.name
    table = _end_turn(before, "overshoot").noting(Fact(Note.OVERSHOT, player=name, points=points, target=rules.target))
    if rules.ends_by == "exact_give" and table.rivals:
        lowest = min(table.rivals, key=lambda rival: rival.total)
        if lowest.total + points < rules.target:
            table = table.crediting(lowest, points, Rule.GIFT, giver=name)
        else:
            table = table.noting(Fact(Note.GIFT_DROPPED, player=lowest.name))
    return move_on(table, name)


def pass_turn(table: Table) -> Table:
    name = table.player.name
    table = _end_turn(table._replace(turn=Turn(table.rules.dice)), "pass")
    return move_on(table.noting(Fact(Note.PASSED, player=name)), name)
