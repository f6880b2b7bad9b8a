"""Backward induction over the running total, and the closed form that it starts from.

Every keep adds points, so the worth of rolling at one running total depends only on higher ones. Far enough up, the
best play no longer changes, and the worth of rolling is a straight line in the running total. That holds even where
the full set can never farkle, in which case its line has slope 1 and a bank is never best.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scorekeeper.errors import Unavailable
from scorekeeper.odds.rolls import Floats, Rolls, rolls_for
from scorekeeper.rules.options import Ruleset

TINY = 1e-12
# Ten million points. The presets need under 400 steps, and seven dice with both must-roll rules up to about 45,000.
MAX_HORIZON = 200_000


class Tail(NamedTuple):
    """From `horizon` up, rolling is worth `slope * running + intercept` when a farkle is worth 0.

    The slope is also the best chance of getting to a bank at all.
    """

    horizon: int
    slope: Floats
    intercept: Floats


def _settle(improve: Callable[[Floats], Floats], values: Floats) -> Floats:
    """Only a run of hot dice or forced rolls feeds a value back into itself, so this converges geometrically."""
    while True:
        values, old = improve(values), values
        if np.abs(values - old).max() <= 1e-15 * max(1, values.max()):
            return values


@lru_cache(maxsize=32)
def tail_for(rules: Ruleset) -> Tail:
    rolls = rolls_for(rules)

    def slopes(slope: Floats) -> Floats:
        return np.where(rolls.must_roll, slope[rolls.in_hand], 1.0)

    slope = _settle(lambda old: rolls.chance @ slopes(old).max(axis=0), np.zeros(rolls.dice))
    safe = slope > 1 - TINY
    choice_slope = slopes(slope)
    shortfall = choice_slope.max(axis=0) - choice_slope
    steepest = shortfall < TINY
    rolls_on = rolls.must_roll | safe[rolls.in_hand]

    def intercepts(intercept: Floats) -> Floats:
        return choice_slope * rolls.gain + np.where(rolls_on, intercept[rolls.in_hand], 0.0)

    def best(intercept: Floats) -> Floats:
        return np.asarray(np.where(steepest, intercepts(intercept), -np.inf).max(axis=0))

    intercept = _settle(lambda old: rolls.chance @ best(old), np.zeros(rolls.dice))
    # The horizon is where the last of the flatter lines is overtaken, for a keep or for a bank.
    keeps = (intercepts(intercept) - best(intercept))[~steepest] / shortfall[~steepest]
    banks = intercept[~safe] / (1 - slope[~safe])
    return Tail(int(max(keeps.max(initial=0), banks.max())) + 2, np.where(safe, 1.0, slope), intercept)


def induct(
    rolls: Rolls, horizon: int, bank: Callable[[Floats], Floats], beyond: Callable[[Floats], Floats], farkle: Floats
) -> Floats:
    """The worth of rolling, by running total below `horizon`, dice in hand, and each worth of a farkle in `farkle`.

    `bank` gives the worth of banking each running total, and `beyond` that of rolling from the horizon up.
    """
    if horizon > MAX_HORIZON:
        raise Unavailable("These rules are too extreme to solve: best play still changes past 10,000,000 in one turn.")
    running = np.arange(horizon + rolls.gain.max() + 1, dtype=np.float64)
    banks = bank(running)
    # By running total, whether a roll is forced, and dice in hand.
    worth = np.empty((len(running), 2, rolls.dice, len(farkle)))
    worth[horizon:, 1] = beyond(running[horizon:])
    worth[horizon:, 0] = np.maximum(worth[horizon:, 1], banks[horizon:, None, None])
    flat, stride = worth.reshape(-1, len(farkle)), 2 * rolls.dice
    leads_to = rolls.gain * stride + rolls.must_roll * rolls.dice + rolls.in_hand
    lost = np.outer(rolls.farkle, farkle)
    for total in range(horizon - 1, -1, -1):
        rolling = rolls.chance @ flat[total * stride :].take(leads_to, axis=0).max(axis=0) + lost
        worth[total, 1] = rolling
        worth[total, 0] = np.maximum(rolling, banks[total])
    return worth[:horizon, 1].copy()
