"""Backward induction over the running total, and the closed form that it starts from.

No keep takes points off, so the worth of rolling at one running total depends on no lower one. Far enough up, the
best play no longer changes, and the worth of rolling is a straight line in the running total. That holds even where
the full set can never farkle, in which case its line has slope 1 and a bank is never best.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from math import prod
from typing import NamedTuple

import numpy as np

from scorekeeper.errors import Unavailable
from scorekeeper.odds.rolls import Floats, Rolls, rolls_for
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.odds import TOO_EXTREME

TINY = 1e-12
# In units. The presets need under 400, and seven dice with both must-roll rules up to about 45,000.
MAX_HORIZON = 200_000
_MAX_NUMBERS = 40_000_000
_MAX_PASSES = 20_000


class Tail(NamedTuple):
    """From `horizon` points up, rolling a hand is worth `slope * running + intercept` when a farkle is worth 0.

    The slope is also the best chance of getting to a bank at all.
    """

    horizon: int
    slope: Floats
    intercept: Floats


def _settle(improve: Callable[[Floats], Floats], values: Floats, within: float = 1e-14) -> Floats:
    """Only hot dice, forced rolls and keeps of no points feed a value back into itself, so this converges fast."""
    for _ in range(_MAX_PASSES):
        values, old = improve(values), values
        if np.abs(values - old).max() <= within * np.abs(values).max():
            return values
    raise Unavailable(TOO_EXTREME)


@lru_cache(maxsize=32)
def tail_for(rules: Ruleset) -> Tail:
    rolls = rolls_for(rules)

    def slopes(slope: Floats) -> Floats:
        return np.where(rolls.must_roll, slope[rolls.hand_after], 1.0)

    slope = _settle(lambda old: rolls.chance @ slopes(old).max(axis=0), np.zeros(len(rolls.hands)))
    safe = slope > 1 - TINY
    choice_slope = slopes(slope)
    shortfall = choice_slope.max(axis=0) - choice_slope
    steepest = shortfall < TINY
    rolls_on = rolls.must_roll | safe[rolls.hand_after]

    def intercepts(intercept: Floats) -> Floats:
        return choice_slope * rolls.gain + np.where(rolls_on, intercept[rolls.hand_after], 0.0)

    def best(intercept: Floats) -> Floats:
        return np.asarray(np.where(steepest, intercepts(intercept), -np.inf).max(axis=0))

    intercept = _settle(lambda old: rolls.chance @ best(old), np.zeros(len(rolls.hands)))
    # The horizon is where the last of the flatter lines is overtaken, for a keep or for a bank.
    keeps = (intercepts(intercept) - best(intercept))[~steepest] / shortfall[~steepest]
    banks = intercept[~safe] / (1 - slope[~safe])
    horizon = int(max(keeps.max(initial=0), banks.max())) + 2
    return Tail(horizon * rolls.unit, np.where(safe, 1.0, slope), intercept * rolls.unit)


def induct(
    rolls: Rolls, horizon: int, bank: Callable[[Floats], Floats], beyond: Callable[[Floats], Floats], farkle: Floats
) -> Floats:
    """The worth of rolling, by running total below `horizon` points, hand, and each worth of a farkle in `farkle`.

    `bank` gives the worth of banking each running total, and `beyond` that of rolling from the horizon up.
    """
    steps, hands = -(-horizon // rolls.unit), len(rolls.hands)
    # By running total, whether a roll is forced, and hand.
    shape = (steps + int(rolls.gain.max()) + 1, 2, hands, len(farkle))
    if steps > MAX_HORIZON or prod(shape) > _MAX_NUMBERS:
        raise Unavailable(TOO_EXTREME)
    running = rolls.unit * np.arange(shape[0], dtype=np.float64)
    banks, worth = bank(running), np.zeros(shape)
    worth[steps:, 1] = beyond(running[steps:])
    worth[steps:, 0] = np.maximum(worth[steps:, 1], banks[steps:, None, None])
    flat, leads_to, lost = worth.reshape(-1, len(farkle)), rolls.leads_to, np.outer(rolls.farkle, farkle)

    def improve(step: int, rolling: Floats) -> Floats:
        worth[step, 1] = rolling
        np.maximum(rolling, banks[step], out=worth[step, 0])
        return roll_from(step)

    def roll_from(step: int) -> Floats:
        return np.asarray(rolls.chance @ flat[step * 2 * hands :].take(leads_to, axis=0).max(axis=0) + lost)

    # A winning set may be worth no points, and so lead back to the running total that is being worked out.
    loops = not rolls.gain.all()
    for step in range(steps - 1, -1, -1):
        if loops:
            guess = 2 * worth[step + 1, 1] - worth[min(step + 2, len(worth) - 1), 1]
            worth[step, 1] = _settle(partial(improve, step), guess, TINY)
        else:
            worth[step, 1] = roll_from(step)
        np.maximum(worth[step, 1], banks[step], out=worth[step, 0])
    return worth[:steps, 1].copy()
