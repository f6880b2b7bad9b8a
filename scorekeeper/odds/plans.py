"""The plans that score the most points per turn in the long run."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from scorekeeper.odds.induction import induct, running_totals, tail_for
from scorekeeper.odds.rolls import Floats, Hand, rolls_for
from scorekeeper.odds.turn_ends import turn_ends
from scorekeeper.rules.options import Ruleset

# A turn's worth is linear in the cost of a farkle between changes of play, so a nudge reads off the chance of one.
_NUDGE = 1e-3


class Plan(NamedTuple):
    rules: Ruleset
    cost: float
    """Of a farkle."""
    worth: Floats
    """In points, by running total, whether a roll is forced, and hand."""
    farkle_chance: float
    """That a fresh turn ends in one."""

    @property
    def fresh(self) -> float:
        return float(self.worth[0, 1, self.rules.dice - 1])


def _solve(rules: Ruleset, costs: Sequence[float]) -> list[Plan]:
    rolls, tail = rolls_for(rules), tail_for(rules)
    nudged = np.array([cost + nudge for cost in costs for nudge in (0, _NUDGE)])
    steps = max(tail.horizon, rules.minimum_bank) // rolls.unit
    running = running_totals(rolls, steps)[:, None]
    banking = np.where(running >= max(rules.minimum_bank, 1), running, -np.inf)
    beyond = tail.slope[:, None] * (running[steps:, None] + nudged) + tail.intercept[:, None] - nudged
    worth = induct(rolls, steps, banking, beyond, -nudged)
    fresh = worth[0, 1, rules.dice - 1]
    chances = (fresh[::2] - fresh[1::2]) / _NUDGE
    return [Plan(rules, cost, worth[..., 2 * aim].copy(), float(chances[aim])) for aim, cost in enumerate(costs)]


def penalty_points(rules: Ruleset) -> int:
    """A penalty that takes a bank or a whole total is left out."""
    return rules.farkle_penalty if rules.penalty_takes == "points" else 0


@lru_cache(maxsize=32)
def long_run(rules: Ruleset) -> tuple[Plan, ...]:
    """The plan for each number of farkles behind you, for a player on the board and far from the target.

    An early farkle costs nothing now, but brings the penalty nearer. With F(c) the worth of a turn in which a farkle
    costs c, the most points per turn come from c[k] = F(c[0]) - F(c[k + 1]), where the last c is the penalty, and are
    F(c[0]). F is piecewise linear, so Newton's method lands on the answer in a few steps.
    """
    early = rules.farkles_in_a_row - 1
    if not penalty_points(rules):
        return tuple(_solve(rules, [0])) * (early + 1)
    plans = _solve(rules, [*[0] * early, penalty_points(rules)])
    for _ in range(50):
        costs, fresh, chances = np.array([(plan.cost, plan.fresh, plan.farkle_chance) for plan in plans]).T
        errors = costs[:-1] - fresh[0] + fresh[1:]
        if np.abs(errors).max(initial=0) < 1e-6:
            break
        slopes = np.eye(early) - np.diag(chances[1:-1], 1)
        slopes[:, 0] += chances[0]
        plans = [*_solve(rules, np.maximum(costs[:-1] - np.linalg.solve(slopes, errors), 0).tolist()), plans[-1]]
    return tuple(plans)


class Pace(NamedTuple):
    """What a turn adds to a total."""

    mean: float
    spread: float
    """Its standard deviation."""
    bank: int
    """About an average bank, in whole units: the scale on which to lay things out, even where the mean is a loss."""


@lru_cache(maxsize=32)
def pace(rules: Ruleset) -> Pace:
    plan, rolls = long_run(rules)[0], rolls_for(rules)
    (banks,), _ = turn_ends(rolls, plan.worth[..., None], Hand(rules.dice))
    points = rolls.unit * np.arange(len(banks))
    mean = banks @ points
    return Pace(plan.fresh, float(np.sqrt(banks @ points**2 - mean**2)), rolls.unit * ceil(max(mean, 1) / rolls.unit))
