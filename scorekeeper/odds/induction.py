"""Backward induction over the running total, and the closed form that it starts from.

No keep takes points off, so the worth of rolling at one running total depends on no lower one. Far enough up, the
best play no longer changes, and the worth of rolling is a straight line in the running total. That holds even where
the full set can never farkle, in which case its line has slope 1 and a bank is never best.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from scorekeeper.errors import Unavailable
from scorekeeper.odds.rolls import Floats, Rolls, rolls_for
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.odds import TOO_EXTREME

TINY = 1e-12
# In units. The presets need under 400, and seven dice with both must-roll rules up to about 45,000.
MAX_HORIZON = 200_000
_MAX_NUMBERS = 12_000_000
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
        return np.asarray(choice_slope * rolls.gain + np.where(rolls_on, intercept[rolls.hand_after], 0.0))

    def best(intercept: Floats) -> Floats:
        return np.asarray(np.where(steepest, intercepts(intercept), -np.inf).max(axis=0))

    intercept = _settle(lambda old: rolls.chance @ best(old), np.zeros(len(rolls.hands)))
    # The horizon is where the last of the flatter lines is overtaken, for a keep or for a bank.
    keeps = (intercepts(intercept) - best(intercept))[~steepest] / shortfall[~steepest]
    banks = intercept[~safe] / (1 - slope[~safe])
    horizon = int(max(keeps.max(initial=0), banks.max())) + 2
    return Tail(horizon * rolls.unit, np.where(safe, 1.0, slope), intercept * rolls.unit)


def induct(rolls: Rolls, steps: int, banking: Floats, beyond: Floats, farkle: Floats) -> Floats:
    """What each position is worth, by running total, whether a roll is forced, hand and aim. Aims are solved together.

    `banking` is the worth of a bank at each of `running_totals`, or minus infinity, by aim. `beyond` is that of rolling
    from `steps` up, by hand too.
    """
    hands, aims = len(rolls.hands), len(farkle)
    if len(banking) * 2 * hands * aims > _MAX_NUMBERS:
        raise Unavailable(TOO_EXTREME)
    worth = np.zeros((len(banking), 2, hands, aims))
    worth[steps:, 1] = beyond
    worth[steps:, 0] = np.maximum(beyond, banking[steps:, None])
    flat, leads_to, lost = worth.reshape(-1, aims), rolls.leads_to, np.outer(rolls.farkle, farkle)

    def improve(step: int, rolling: Floats) -> Floats:
        worth[step, 1] = rolling
        np.maximum(rolling, banking[step], out=worth[step, 0])
        return roll_from(step)

    def roll_from(step: int) -> Floats:
        return np.asarray(rolls.chance @ flat[step * 2 * hands :].take(leads_to, axis=0).max(axis=0) + lost)

    # A winning set may be worth no points, and so lead back to the running total that is being worked out.
    loops = not rolls.gain.all()
    for step in range(steps - 1, -1, -1):
        if loops:
            guess = 2 * worth[step + 1, 1] - worth[min(step + 2, len(worth) - 1), 1]
            worth[step, 1] = _settle(partial(improve, step), guess, 1e-10)
        else:
            worth[step, 1] = roll_from(step)
        np.maximum(worth[step, 1], banking[step], out=worth[step, 0])
    return worth


def running_totals(rolls: Rolls, steps: int) -> Floats:
    """In points: so many steps from 0, and then as far as one more keep can go."""
    if steps > MAX_HORIZON:
        raise Unavailable(TOO_EXTREME)
    return rolls.unit * np.arange(steps + rolls.gain.max() + 1, dtype=np.float64)


def best_play(rules: Ruleset, rolls: Rolls, steps: int, banking: Floats, farkle: Floats) -> Floats:
    """As `induct`, for a turn that is banked at the first opportunity once it has gone so many steps."""
    beyond = farkle + tail_for(rules).slope[:, None] * (banking[steps:, None] - farkle).clip(0)
    return induct(rolls, steps, banking, beyond, farkle)
