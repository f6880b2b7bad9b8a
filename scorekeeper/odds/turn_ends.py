"""How a turn that is played to a plan can end, and the chance of each end."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scorekeeper.odds.induction import TINY, tail_for
from scorekeeper.odds.plans import Goal, Plan, plan_for
from scorekeeper.odds.rolls import Floats, Hand, Ints, rolls_for

_STEPS_AT_ONCE = 64


class TurnEnds(NamedTuple):
    running: Floats
    """Each running total that may be banked, or may overshoot."""
    chance: Floats
    farkle: float

    @property
    def mean(self) -> float:
        return float(self.chance @ self.running)


def _choices(plan: Plan, first: int) -> tuple[Ints, Floats]:
    """For a block of running totals: where the best keep of each kind of roll leads, and the hands that are banked."""
    rolls, goal = rolls_for(plan.goal.rules), plan.goal
    running = rolls.unit * np.arange(first, first + _STEPS_AT_ONCE + rolls.gain.max(), dtype=np.float64)
    rolling = goal.beyond(running, np.array([plan.cost]))[:, :, 0]
    solved = plan.rolling[first : first + len(running)]
    rolling[: len(solved)] = solved
    banking = goal.bank(running)[:, None]
    worth = np.stack([np.maximum(rolling, banking), rolling], axis=1)
    offsets = 2 * len(rolls.hands) * np.arange(_STEPS_AT_ONCE)[:, None, None]
    best = worth.take(offsets + rolls.leads_to).argmax(axis=1)
    banks = banking >= rolling - 1e-10 * np.abs(rolling)
    return np.take_along_axis(rolls.leads_to, best, axis=0), banks.astype(np.float64)


def turn_ends(plan: Plan, running: int, hand: Hand, *, ignoring: float) -> TurnEnds:
    """From a roll of `hand`. Once the chance that the turn is still going is `ignoring`, it is taken to end there."""
    rules = plan.goal.rules
    rolls = rolls_for(rules)
    first, hands = running // rolls.unit, len(rolls.hands)
    last = max(len(plan.rolling), first + 1)
    # The chance of coming to each position: by running total from `first`, whether a roll is forced, and hand.
    reached = np.zeros((last - first + int(rolls.gain.max()), 2, hands))
    reached[0, 1, rolls.hands[hand]] = 1
    flat, banked, farkle, loops = reached.reshape(-1), np.zeros(len(reached)), 0.0, not rolls.gain.all()
    for block in range(0, last - first, _STEPS_AT_ONCE):
        if reached[block:].sum() < ignoring:
            break
        leads_to, banks = _choices(plan, first + block)
        for step in range(block, min(block + _STEPS_AT_ONCE, last - first)):
            while True:  # A keep of no points leads back to this running total.
                free, forced = reached[step]
                banking = free * banks[step - block]
                rolling = free + forced - banking
                reached[step] = 0
                banked[step] += banking.sum()
                farkle += rolling @ rolls.farkle
                np.add.at(flat[2 * hands * step :], leads_to[step - block], rolling @ rolls.chance)
                if not loops or reached[step].sum() < TINY:
                    break
    # Whatever is left is banked at the first opportunity, unless it has overshot and so ended already.
    forced_out = reached[:, 1] @ (1 - tail_for(rules).slope) * (not rules.overshoot_ends_turn)
    banked += reached.sum(axis=(1, 2)) - forced_out
    steps = banked.nonzero()[0]
    return TurnEnds(rolls.unit * (first + steps.astype(np.float64)), banked[steps], float(farkle + forced_out.sum()))


@lru_cache(maxsize=1024)
def fresh_turn_ends(goal: Goal, cost: float) -> TurnEnds:
    return turn_ends(plan_for(goal, cost), 0, Hand(goal.rules.dice), ignoring=1e-6)
