"""Best play for the player whose turn it is."""

from math import inf
from typing import NamedTuple

import numpy as np

from scorekeeper.facts import Fact
from scorekeeper.game.advice import Call, Reason
from scorekeeper.game.steps import FARKLE, PIGGYBACK, Bank, Kept, Step
from scorekeeper.game.table import Offer, Table, Turn
from scorekeeper.game.turn import bank_minimum, find_keep, keeps_of, refusal, take_step
from scorekeeper.odds.chase import LastTurn, chance_of_gaining
from scorekeeper.odds.plans import Plan, Points, long_run, penalty_points, plan_for, points_plan, race_for
from scorekeeper.odds.results import Advice
from scorekeeper.odds.rolls import Hand, rolls_for
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import Keep, must_roll
from scorekeeper.rules.options import Ruleset


class Position(NamedTuple):
    """A moment of a turn at which the choice is to bank or to roll."""

    running: int
    hand: Hand
    keep: Keep | None = None

    @classmethod
    def of(cls, turn: Turn) -> "Position":
        return cls(turn.running, Hand(turn.dice, turn.triples), turn.keep)

    @classmethod
    def taking(cls, offer: Offer) -> "Position":
        return cls(offer.points, Hand(offer.dice))

    def after(self, rules: Ruleset, keep: Keep) -> "Position":
        return Position(self.running + keep.points, self.hand.after(rules, keep), keep)

    def rolling(self, plan: Plan) -> float:
        return plan.roll(self.running, self.hand)

    def banking(self, plan: Plan) -> float:
        rules = plan.goal.rules
        if self.keep is None or must_roll(rules, self.keep, hot=self.hand.dice == rules.dice):
            return -inf
        return plan.bank(self.running)

    def worth(self, plan: Plan) -> float:
        return max(self.rolling(plan), self.banking(plan))


def races_to_the_target(table: Table, name: str) -> bool:
    """Whether this player wins as soon as they bank the target, with nobody owed a turn."""
    ends_by, playing = table.rules.ends_by, table.playing
    if not table.rules.has_target:
        return False
    plays_last = ends_by == "end_of_round" and name == playing[-1].name
    return table.rules.exact or ends_by == "at_once" or plays_last or len(playing) == 1


class Coach:
    """For one turn. It plays by `plan`, whose worths on a last turn are chances of winning.

    `points_plan` plays for points alone, with no prize for winning.
    """

    def __init__(self, table: Table) -> None:
        rules, player = table.rules, table.player
        self.rules, self.to_land = rules, table.to_land
        self.penalty = _farkle_takes(table)
        self.last_turn = LastTurn.at(table) if table.last_round and table.rivals else None
        self.to_win = None if self.last_turn else _winning_bank(table)
        least, _ = bank_minimum(table)

        def for_points(goal: Points) -> Plan:
            if table.penalty_due and self.penalty != penalty_points(rules):
                return plan_for(goal, self.penalty)
            return points_plan(goal, player.farkles)

        self.points_plan = for_points(Points(rules, least, _winning_bank(table) if rules.exact else None))
        if self.last_turn:
            farkled = self.last_turn.chance_from(np.array([float(player.total - self.penalty)]))
            self.plan = plan_for(self.last_turn, -float(farkled[0]))
        else:
            self.plan = for_points(race_for(rules, least, self.to_win))

    def overshoots(self, position: Position) -> bool:
        return self.to_land is not None and position.running > self.to_land

    def wins(self, position: Position) -> bool:
        """With the keep itself, or with a bank now."""
        if position.keep and position.keep.wins:
            return True
        if self.last_turn:
            return position.banking(self.plan) == 1
        reached = self.to_win is not None and position.running >= self.to_win and not self.overshoots(position)
        return reached and position.banking(self.plan) > -inf

    def banks(self, position: Position) -> bool:
        bank, roll = position.banking(self.plan), position.rolling(self.plan)
        if self.last_turn and bank <= 0:
            return False
        return bank >= roll - 1e-10 * abs(roll)

    def best_keep(self, table: Table, roll: Dice) -> Keep:
        before = Position.of(table.turn)

        def merit(keep: Keep) -> tuple[bool, bool, bool, float]:
            after = before.after(self.rules, keep)
            return keep.wins, self.wins(after), not self.overshoots(after), after.worth(self.plan)

        return max(keeps_of(table, roll), key=merit)

    def takes_over(self, offer: Offer) -> bool:
        if self.to_land is not None and offer.points >= self.to_land:
            return False
        return Position.taking(offer).rolling(self.plan) > self.plan.fresh

    def next_step(self, table: Table) -> Step | None:
        """What it would do now, or None if that is to roll."""
        turn = table.turn
        if turn.roll:
            return Kept(self.best_keep(table, turn.roll).dice)
        if table.piggyback and self.takes_over(table.piggyback):
            return PIGGYBACK
        return Bank() if turn.keep and self.banks(Position.of(turn)) and not refusal(table, Bank()) else None


def _farkle_takes(table: Table) -> int:
    """From the player's total, if this turn ends in one."""
    if not table.penalty_due:
        return 0
    farkled = take_step(table._replace(turn=Turn(table.rules.dice)), FARKLE)
    return table.player.total - farkled.total(table.player.name)


def _winning_bank(table: Table) -> int | None:
    """The bank that would win at once, if there is one and it is within reach."""
    rules = table.rules
    if not races_to_the_target(table, table.player.name):
        return None
    to_win = abs(rules.target - table.player.total)
    return to_win if chance_of_gaining(rules, to_win - table.turn.running, Hand(rules.dice)) else None


def advise(table: Table, roll: Dice = (), kept: Dice = ()) -> Advice:
    """What to do with `roll`; or, where only the dice kept are known, after `kept`; or else as the turn stands."""
    coach, position, roll = Coach(table), Position.of(table.turn), roll or table.turn.roll
    if roll and not keeps_of(table, roll):
        return Advice((), Call.FARKLE, Fact(Reason.NO_KEEP, keep=()))
    if keep := coach.best_keep(table, roll) if roll else find_keep(table, kept):
        best = keep.dice if roll else ()
        position = position.after(table.rules, keep)
        after = take_step(table, Kept(keep.dice))
        if after.lines > table.lines:
            call, reason = (Call.BANK, Reason.DICE_WIN) if keep.wins else (Call.OVERSHOOT, Reason.KEEP_OVERSHOOTS)
            return Advice(best, call, Fact(reason, keep=keep.dice))
        return Advice(best, *_bank_or_roll(coach, position, best))
    if offer := table.piggyback:
        if coach.takes_over(offer):
            return Advice((), Call.TAKE_OVER, Fact(Reason.OFFER_IS_BETTER, keep=(), **offer._asdict()))
        return Advice((), Call.START_AFRESH, Fact(Reason.AFRESH_IS_BETTER, keep=(), **offer._asdict()))
    return Advice((), *_bank_or_roll(coach, position, ()))


def _bank_or_roll(coach: Coach, position: Position, keep: Dice) -> tuple[Call, Fact]:
    rolls, banks = rolls_for(coach.rules), coach.banks(position)
    risk = float(rolls.farkle[rolls.hands[position.hand]])
    values: dict[str, object] = {"keep": keep, "running": position.running, "dice": position.hand.dice, "risk": risk}
    if coach.last_turn:
        needs = max(coach.last_turn.to_lead, coach.last_turn.least)
        values |= {"rolling": position.rolling(coach.plan), "banking": position.banking(coach.plan), "needs": needs}
    elif coach.to_win:
        values["short"] = abs(coach.to_win - position.running)
    reason = _why_bank(coach, position) if banks else _why_roll(coach, position, risk)
    return Call.BANK if banks else Call.ROLL, Fact(reason, **values)


def _why_bank(coach: Coach, position: Position) -> Reason:
    if coach.wins(position):
        return Reason.BANK_WINS
    if coach.last_turn:
        return Reason.BANK_LEADS
    if coach.overshoots(position):
        return Reason.PAST_THE_TARGET
    if coach.penalty:
        return Reason.PENALTY_LOOMS
    usual = long_run(coach.rules)[0]
    usually_rolls = position.rolling(usual) > position.banking(usual)
    return Reason.MAY_OVERSHOOT if usually_rolls and coach.to_land and coach.to_win else Reason.TOO_RISKY


def _why_roll(coach: Coach, position: Position, risk: float) -> Reason:
    last_turn, banking = coach.last_turn, position.banking(coach.plan)
    if position.keep is None:
        return Reason.FIRST_ROLL_TO_LEAD if last_turn and last_turn.to_lead > 0 else Reason.FIRST_ROLL
    if banking == -inf:
        return Reason.CANNOT_BANK
    if last_turn:
        return Reason.LEAD_TOO_SMALL if banking else Reason.BANK_LOSES
    if coach.overshoots(position):
        return Reason.FARKLE_IS_BETTER
    if not risk:
        return Reason.NO_RISK
    if coach.penalty:
        return Reason.WORTH_THE_PENALTY
    usually_banks = position.banking(coach.points_plan) >= position.rolling(coach.points_plan)
    return Reason.WIN_IN_REACH if usually_banks and position.running < (coach.to_win or 0) else Reason.WORTH_THE_RISK
