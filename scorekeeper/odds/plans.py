"""Best play for one turn, for the most points or for the best chance of reaching a total."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scorekeeper.odds.induction import TINY, induct, tail_for
from scorekeeper.odds.rolls import UNIT, Floats, rolls_for
from scorekeeper.rules.options import Ruleset

# A turn's worth is linear in the cost of a farkle between changes of play, so a nudge reads off the chance of one.
_NUDGE = 1e-4


class Goal(NamedTuple):
    """What a turn is played for, in points."""

    rules: Ruleset
    least: int
    """The least that may be banked."""
    to_land: int | None = None

    def bank(self, running: Floats) -> Floats:
        """What banking is worth. Under an exact finish, that is how much nearer the target it leaves the player."""
        allowed = running >= max(self.least // UNIT, 1)
        if self.to_land is None:
            return np.where(allowed, running, -np.inf)
        room = self.to_land // UNIT
        worth = np.where(allowed | (running == room), room - np.abs(room - running), -np.inf)
        return np.where(running > room, 0.0, worth) if self.rules.overshoot_ends_turn else worth

    def beyond(self, running: Floats, costs: Floats) -> Floats:
        """What rolling is worth from the horizon up."""
        if self.to_land is not None:
            return np.zeros((len(running), self.rules.dice, 1)) - costs * (not self.rules.overshoot_ends_turn)
        tail = tail_for(self.rules)
        return tail.slope[:, None] * (running[:, None, None] + costs) + tail.intercept[:, None] - costs

    def solve(self, costs: Sequence[float]) -> list["Plan"]:
        """A plan for each cost of a farkle."""
        units = np.array([cost / UNIT + nudge for cost in costs for nudge in (0, _NUDGE)])
        if self.to_land is None:
            horizon = max(tail_for(self.rules).horizon, self.least // UNIT)
        elif self.rules.overshoot_ends_turn:
            horizon = self.to_land // UNIT + 1
        else:
            horizon = int(2 * self.to_land // UNIT + units.max()) + 2  # From there, a bank is worse than a farkle.
        worth = induct(rolls_for(self.rules), horizon, self.bank, lambda running: self.beyond(running, units), -units)
        return [
            Plan(
                self,
                cost,
                worth[:, :, 2 * index],
                float(worth[0, -1, 2 * index] - worth[0, -1, 2 * index + 1]) / _NUDGE,
            )
            for index, cost in enumerate(costs)
        ]


class Plan(NamedTuple):
    goal: Goal
    cost: float
    """Of a farkle, beyond the running total."""
    rolling: Floats
    farkle_chance: float
    """That a fresh turn ends in one."""

    def roll(self, running: int, dice: int) -> float:
        """The mean worth of rolling on, in points."""
        index = running // UNIT
        if index < len(self.rolling):
            return UNIT * float(self.rolling[index, dice - 1])
        return UNIT * float(self.goal.beyond(np.array([float(index)]), np.array([self.cost / UNIT]))[0, dice - 1, 0])

    def bank(self, running: int) -> float:
        return UNIT * float(self.goal.bank(np.array([running / UNIT]))[0])

    @property
    def fresh(self) -> float:
        return self.roll(0, self.goal.rules.dice)


@lru_cache(maxsize=256)
def plan_for(goal: Goal, cost: float) -> Plan:
    return goal.solve([cost])[0]


@lru_cache(maxsize=32)
def long_run(rules: Ruleset) -> tuple[Plan, ...]:
    """The plans with no, one and two farkles behind you, for a player on the board and far from the target.

    A first or second farkle costs nothing now, but brings the penalty nearer. With F(c) the worth of a turn in which a
    farkle costs c, the most points per turn come from c0 = F(c0) - F(c1) and c1 = F(c0) - F(penalty), and are F(c0).
    F is piecewise linear, so Newton's method lands on the answer in a few steps.
    """
    goal = Goal(rules, rules.minimum_bank)
    if not rules.farkle_penalty:
        return (plan_for(goal, 0),) * 3
    first, third = goal.solve([0, rules.farkle_penalty])
    second = first
    for _ in range(50):
        errors = (first.cost - first.fresh + second.fresh, second.cost - first.fresh + third.fresh)
        if max(map(abs, errors)) < 1e-6:
            break
        p0, p1 = first.farkle_chance, second.farkle_chance
        step = (errors[0] + p1 * errors[1]) / (1 + p0 + p0 * p1)
        first, second = goal.solve([max(first.cost - step, 0), max(second.cost - errors[1] + p0 * step, 0)])
    return first, second, third


@lru_cache(maxsize=32)
def _chances(rules: Ruleset, furthest: int) -> Floats:
    """The best chance of getting to bank `furthest`, by running total and dice in hand."""
    slope = tail_for(rules).slope[None, :, None]
    worth = induct(
        rolls_for(rules),
        furthest,
        lambda running: np.where(running >= furthest, 1.0, 0.0),
        lambda _: slope,
        np.zeros(1),
    )
    return worth[:, :, 0]


def chance_of_gaining(rules: Ruleset, points: int, dice: int) -> float:
    """The best chance that rolling on adds `points` or more and gets them banked. Under one in a trillion is 0."""
    short = -(-points // UNIT)
    if short <= 0:
        return float(tail_for(rules).slope[dice - 1])
    furthest = 256
    while furthest < short:
        if _chances(rules, furthest)[0].max() < TINY:
            return 0.0
        furthest *= 2
    return float(_chances(rules, furthest)[furthest - short, dice - 1])
