"""A ruleset's odds and best banking points."""

import numpy as np

from scorekeeper.odds.induction import tail_for
from scorekeeper.odds.plans import Plan, long_run
from scorekeeper.odds.results import Summary
from scorekeeper.odds.rolls import UNIT, rolls_for
from scorekeeper.rules.options import Ruleset


def summarise(rules: Ruleset) -> Summary:
    rolls, plan = rolls_for(rules), long_run(rules)[0]
    in_hand = range(1, rules.dice + 1)
    return Summary(
        points_per_turn=plan.fresh,
        farkle_chance=dict(zip(in_hand, rolls.farkle.tolist(), strict=True)),
        hot_dice_chance=dict(zip(in_hand, rolls.hot_dice.tolist(), strict=True)),
        bank_at={dice: _bank_at(plan, dice) for dice in in_hand},
    )


def _bank_at(plan: Plan, dice: int) -> int | None:
    rules = plan.goal.rules
    if tail_for(rules).slope[dice - 1] == 1 or (dice == rules.dice and rules.roll_hot_dice):
        return None
    banks = plan.goal.bank(np.arange(len(plan.rolling), dtype=np.float64))
    roll_is_best = plan.rolling[:, dice - 1] > banks + 1e-9
    return UNIT * (int(roll_is_best.nonzero()[0][-1]) + 1)
