"""Best play for the player whose turn it is."""

from math import inf

from scorekeeper.game.table import Offer, Table
from scorekeeper.game.turn import bank_minimum
from scorekeeper.odds.plans import Goal, chance_of_gaining, long_run, plan_for
from scorekeeper.odds.results import Advice
from scorekeeper.odds.rolls import rolls_for
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import Keep, dice_after, keep_table, legal_keeps, must_roll
from scorekeeper.words.formats import capital, figure, percent


class Coach:
    """For one turn. Worths are in points; `chase` is the running total that would pass the leader."""

    def __init__(self, table: Table) -> None:
        rules, player = table.rules, table.player
        least, _ = bank_minimum(table)
        self.rules, self.to_land = rules, table.to_land
        self.chase = max(table.to_lead, least) if table.to_lead else None
        self.penalty = rules.farkle_penalty if player.farkles == 2 else 0
        if not rules.negative_totals:
            self.penalty = min(self.penalty, player.total)
        usual = long_run(rules)[player.farkles]
        in_reach = self.to_land is not None and chance_of_gaining(rules, self.to_land - table.turn.running, rules.dice)
        goal = Goal(rules, least, self.to_land if in_reach else None)
        cost = self.penalty if player.farkles == 2 else usual.cost
        self.plan = usual if (goal, cost) == (usual.goal, usual.cost) else plan_for(goal, cost)

    def chance(self, running: int, dice: int) -> float:
        """Of passing the leader by rolling on; 0 outside the last round."""
        return chance_of_gaining(self.rules, self.chase - running, dice) if self.chase else 0

    def overshoots(self, running: int) -> bool:
        return self.to_land is not None and running > self.to_land

    def bank_worth(self, running: int, dice: int, keep: Keep) -> float:
        forced = must_roll(self.rules, keep, hot=dice == self.rules.dice)
        return -inf if forced else self.plan.bank(running)

    def worth(self, running: int, dice: int, keep: Keep) -> float:
        """Of the position after a keep, played on for the most points."""
        return max(self.plan.roll(running, dice), self.bank_worth(running, dice, keep))

    def banks(self, running: int, dice: int, keep: Keep) -> bool:
        bank = self.bank_worth(running, dice, keep)
        if self.chase:
            return bank >= self.chase
        return bank >= self.plan.roll(running, dice) - 1e-7

    def best_keep(self, running: int, roll: Dice) -> Keep:
        def merit(keep: Keep) -> tuple[bool, bool, float, float]:
            total, dice = running + keep.points, dice_after(self.rules, len(roll), keep)
            banks = self.banks(total, dice, keep)
            chance = 1 if self.chase and banks else self.chance(total, dice)
            return not self.overshoots(total), banks and total == self.to_land, chance, self.worth(total, dice, keep)

        return max(legal_keeps(self.rules, roll), key=merit)

    def takes_over(self, offer: Offer) -> bool:
        if self.to_land is not None and offer.points >= self.to_land:
            return False
        fresh = (0, self.rules.dice)
        return (self.chance(*offer), self.plan.roll(*offer)) > (self.chance(*fresh), self.plan.roll(*fresh))


def advise(table: Table, roll: Dice = (), kept: Dice = ()) -> Advice:
    """Mark the best keep of `roll`, and call what to do after `kept`. Both must be legal, and either may be empty."""
    coach, turn = Coach(table), table.turn
    best = coach.best_keep(turn.running, roll).dice if roll else ()
    if kept:
        keep = keep_table(table.rules)[tuple(sorted(kept))]
        return Advice(best, *_call(coach, turn.running + keep.points, dice_after(table.rules, turn.dice, keep), keep))
    if offer := table.piggyback:
        return Advice(best, *_call_piggyback(coach, offer))
    return Advice(best, *_call(coach, turn.running, turn.dice, turn.keep))


def _call_piggyback(coach: Coach, offer: Offer) -> tuple[str, str]:
    fresh = (0, coach.rules.dice)
    if coach.chase:
        reason = f"{percent(coach.chance(*offer))} to lead by taking over, {percent(coach.chance(*fresh))} afresh."
    else:
        reason = f"taking over averages {figure(coach.plan.roll(*offer))}, afresh {figure(coach.plan.roll(*fresh))}."
    return "Take over" if coach.takes_over(offer) else "Start afresh", capital(reason)


def _call(coach: Coach, running: int, dice: int, keep: Keep | None) -> tuple[str, str]:
    if coach.overshoots(running) and coach.rules.overshoot_ends_turn:
        return "Overshoot", "This keep ends the turn with nothing."
    banks = keep is not None and coach.banks(running, dice, keep)
    risk = f"{percent(float(rolls_for(coach.rules).farkle[dice - 1]))} to farkle"
    if banks and running == coach.to_land:
        reason = "it lands on the target and wins."
    elif coach.chase:
        reason = (
            "it passes the leader." if banks else f"{risk}, {percent(coach.chance(running, dice))} to pass the leader."
        )
    else:
        in_hand = coach.bank_worth(running, dice, keep) if keep else -inf
        against = f" against {figure(in_hand)}" if in_hand > -inf else ", and you cannot bank yet"
        reason = f"{risk}; rolling averages {figure(coach.plan.roll(running, dice))}{against}."
    return "Bank" if banks else "Roll", capital(reason)
