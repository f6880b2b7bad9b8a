"""Best play for one turn, and the plans that score the most points."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from scorekeeper.odds.induction import induct, tail_for
from scorekeeper.odds.rolls import Floats, Hand, rolls_for
from scorekeeper.rules.options import Ruleset

# A turn's worth is linear in the cost of a farkle between changes of play, so a nudge reads off the chance of one.
_NUDGE = 1e-3


class Goal(Protocol):
    """What a turn is played for. Running totals are in points, and a `cost` is minus the worth of a farkle."""

    @property
    def rules(self) -> Ruleset: ...

    def bank(self, running: Floats) -> Floats:
        """What banking is worth, or minus infinity where it is not allowed."""

    def horizon(self, cost: float) -> int:
        """The running total from which `beyond` holds."""

    def beyond(self, running: Floats, costs: Floats) -> Floats:
        """What rolling is worth, by running total, hand and cost."""

    def __hash__(self) -> int: ...


class Points(NamedTuple):
    """The most points, which near the end means the most progress towards a bank that wins."""

    rules: Ruleset
    least: int
    """The least that may be banked."""
    to_win: int | None = None
    """The bank that wins at once. Only under an exact finish is more too much."""
    prize: float = 0
    """What that bank is worth beyond its points."""

    def bank(self, running: Floats) -> Floats:
        allowed = running >= max(self.least, 1)
        room = self.to_win
        if room is None:
            return np.where(allowed, running, -np.inf)
        won = room + self.prize
        if not self.rules.exact:
            return np.where(allowed, np.where(running >= room, won, running), -np.inf)
        worth = np.where(running == room, won, np.where(allowed, room - np.abs(room - running), -np.inf))
        return np.where(running > room, 0.0, worth) if self.rules.overshoot_ends_turn else worth

    def horizon(self, cost: float) -> int:
        if self.to_win is None:
            return max(tail_for(self.rules).horizon, self.least)
        if not self.rules.exact:
            return max(self.to_win, self.least)
        if self.rules.overshoot_ends_turn:
            return self.to_win + 1
        return int(2 * self.to_win + cost) + 1  # From there, a bank is worse than a farkle.

    def beyond(self, running: Floats, costs: Floats) -> Floats:
        tail = tail_for(self.rules)
        if self.to_win is None:
            return tail.slope[:, None] * (running[:, None, None] + costs) + tail.intercept[:, None] - costs
        if not self.rules.exact:
            return tail.slope[:, None] * (self.bank(running)[:, None, None] + costs) - costs
        return np.zeros((len(running), len(tail.slope), 1)) - costs * (not self.rules.overshoot_ends_turn)


class Plan(NamedTuple):
    goal: Goal
    cost: float
    rolling: Floats
    """By running total and hand."""
    farkle_chance: float
    """That a fresh turn ends in one."""

    def roll(self, running: int, hand: Hand) -> float:
        """The mean worth of rolling on."""
        rolls = rolls_for(self.goal.rules)
        step, index = running // rolls.unit, rolls.hands[hand]
        if step < len(self.rolling):
            return float(self.rolling[step, index])
        return float(self.goal.beyond(np.array([float(running)]), np.array([self.cost]))[0, index, 0])

    def bank(self, running: int) -> float:
        return _bank(self.goal, running)

    @property
    def fresh(self) -> float:
        return self.roll(0, Hand(self.goal.rules.dice))


@lru_cache(maxsize=4096)
def _bank(goal: Goal, running: int) -> float:
    """Weighing a roll's keeps asks for the same few totals again and again, and NumPy is slow on one number."""
    return float(goal.bank(np.array([float(running)]))[0])


def _solve(goal: Goal, costs: Sequence[float]) -> list[Plan]:
    nudged = np.array([cost + nudge for cost in costs for nudge in (0, _NUDGE)])
    horizon, full_set = max(goal.horizon(max(costs)), 1), goal.rules.dice - 1
    worth = induct(rolls_for(goal.rules), horizon, goal.bank, lambda running: goal.beyond(running, nudged), -nudged)
    farkle_chances = (worth[0, full_set, ::2] - worth[0, full_set, 1::2]) / _NUDGE
    return [Plan(goal, cost, worth[:, :, 2 * index], float(farkle_chances[index])) for index, cost in enumerate(costs)]


@lru_cache(maxsize=256)
def plan_for(goal: Goal, cost: float) -> Plan:
    return _solve(goal, [cost])[0]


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
    goal, early = Points(rules, rules.minimum_bank), rules.farkles_in_a_row - 1
    if not penalty_points(rules):
        return (plan_for(goal, 0),) * (early + 1)
    free, last = _solve(goal, [0, penalty_points(rules)])
    plans = [*[free] * early, last]
    for _ in range(50):
        costs, fresh, chances = np.array([(plan.cost, plan.fresh, plan.farkle_chance) for plan in plans]).T
        errors = costs[:-1] - fresh[0] + fresh[1:]
        if np.abs(errors).max(initial=0) < 1e-6:
            break
        slopes = np.eye(early) - np.diag(chances[1:-1], 1)
        slopes[:, 0] += chances[0]
        plans = [*_solve(goal, np.maximum(costs[:-1] - np.linalg.solve(slopes, errors), 0).tolist()), last]
    return tuple(plans)


def points_plan(goal: Points, farkles: int) -> Plan:
    """For a player with so many farkles behind them."""
    usual = long_run(goal.rules)[farkles]
    return usual if goal == usual.goal else plan_for(goal, usual.cost)


def race_for(rules: Ruleset, least: int, to_win: int | None) -> Points:
    """However little is left to get, it takes another turn. So a winning bank is worth a turn more than its points."""
    return Points(rules, least) if to_win is None else Points(rules, least, to_win, max(long_run(rules)[0].fresh, 1))
