"""Over a hundred ways to play a whole turn, from the most timid to the most desperate.

Solving each turn of the rest of a game would take minutes. Choosing the best of these for it takes one product of
matrices, and is nearly as good.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scorekeeper.errors import Unavailable
from scorekeeper.odds.finish import least_bank
from scorekeeper.odds.induction import TINY, best_play, induct, running_totals
from scorekeeper.odds.plans import pace
from scorekeeper.odds.rolls import Floats, Hand, Rolls, rolls_for
from scorekeeper.odds.turn_ends import TurnEnds, turn_ends
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.coach import TOO_SLOW

LONGEST_TURN = 20
"""In average banks. Longer ones are too rare to tell apart."""
_NUMBERS_AT_ONCE = 3_000_000
_ALL_OR_NOTHING = 1000
# In units.
_LONGEST_LANDING = 200
_MOST_STEPS = 8000
# Keeps weighed, over every running total and tactic. This many take about ten seconds.
_MOST_WORK = 2_500_000_000


class Tactics(NamedTuple):
    running: Floats
    """Each running total that a turn may end on."""
    banks: Floats
    """The chance of that, by tactic and running total."""
    farkle: Floats
    """By tactic."""
    gaps: Floats
    """By tactic: how far from the target it is made for, or 0 if it serves anywhere."""
    least: int
    """The least that may be banked."""

    def at(self, gap: float) -> "Tactics":
        """Those for a player so far from the target."""
        nearest = self.gaps[np.where(self.gaps, np.abs(self.gaps - gap), np.inf).argmin()]
        useful = (self.gaps == 0) | (self.gaps == nearest)
        return self._replace(banks=self.banks[useful], farkle=self.farkle[useful], gaps=self.gaps[useful])


def _near_marks(rules: Ruleset) -> Floats:
    """Dice score in lumps, so a tactic for 1,050 is a poor one for 1,000. Every near mark needs its own."""
    unit = rolls_for(rules).unit
    return unit * max(pace(rules).bank // unit // 12, 1) * np.arange(1.0, 65)


def _aims(rules: Ruleset, running: Floats) -> Iterator[Floats]:
    """What each running total is worth under each tactic that serves anywhere, when a farkle is worth 0."""
    bank, unit, near = pace(rules).bank, rolls_for(rules).unit, _near_marks(rules)
    far = np.geomspace(near[-1], (LONGEST_TURN - 1) * bank, 13)[1:] // unit * unit
    for fear in (0, 0.15, 0.3, 0.5, 1, 2, 4):  # The most points, with a farkle costing so many banks.
        yield running + fear * bank
    for mark in (*near, *far):  # So many points, or nothing.
        yield (running >= mark) * (running + _ALL_OR_NOTHING * bank)
    for mark in near[1::4]:  # So many at least, and then the more the better.
        yield (running >= mark) * (running - mark + bank)
    for mark in () if rules.exact else near[1:24:2]:  # A lead over so many, each point of which adds less.
        yield 1 - np.exp((mark - running).clip(max=0) / bank / 2)


def _finishing_aims(rules: Ruleset, running: Floats, gap: float) -> Iterator[Floats]:
    """Likewise, for a player so far from the target."""
    bank = pace(rules).bank
    if rules.exact:
        yield from _landing(rules, running, gap)
    if rules.ends_by in ("at_once", "end_of_round"):  # Reach it, or else get near.
        yield from (np.where(running < gap, running + fear * bank, gap + bank) for fear in (0, -0.5))
    if rules.has_target and not rules.exact and rules.ends_by != "at_once":  # Stop short, or else go well past it.
        yield np.where(running < gap, running, running - gap)


def _landing(rules: Ruleset, running: Floats, gap: float) -> Iterator[Floats]:
    """Land on an exact target, or else leave a gap that is easier to land from; in more or less of a hurry."""
    gaps = np.abs(gap - running) // rolls_for(rules).unit
    lands = np.interp(gaps, np.arange(_LONGEST_LANDING + 1), _chances_of_landing(rules))
    for hurry in (0.1, 0.4, 1.5, _ALL_OR_NOTHING):
        # That of landing before the rival does, if they have these odds of landing each turn.
        chance = np.where(gaps > 0, lands / (lands + hurry), 1)
        overshoots = (running > gap) & rules.overshoot_ends_turn
        yield np.where(overshoots, TINY, chance - chance[0])


@lru_cache(maxsize=16)
def _chances_of_landing(rules: Ruleset) -> Floats:
    """Of banking exactly so many units in one turn."""
    rolls = rolls_for(rules, every_keep=True)
    banking = running_totals(rolls, _LONGEST_LANDING + 1)[:, None] == _LONGEST_LANDING * rolls.unit
    worth = induct(rolls, _LONGEST_LANDING + 1, 1.0 * banking, np.zeros(1), np.zeros(1))
    return worth[_LONGEST_LANDING::-1, 1, rules.dice - 1, 0]


def tactics_for(rules: Ruleset, *, on_board: bool) -> Tactics:
    return _tactics(rules, least_bank(rules, on_board=on_board))


@lru_cache(maxsize=16)
def _tactics(rules: Ruleset, least: int) -> Tactics:
    rolls, bank = rolls_for(rules), pace(rules).bank
    # The same on the board as off it, so that rules which are refused are refused before any work is done.
    steps = (LONGEST_TURN * bank + min(least_bank(rules, on_board=False), 100 * bank)) // rolls.unit
    if steps + rolls.gain.max() > _MOST_STEPS:
        raise Unavailable(TOO_SLOW)
    running = running_totals(rolls, steps)
    marks = _near_marks(rules)[: None if rules.exact else 32]
    anywhere = np.where(running >= least, list(_aims(rules, running)), -np.inf)
    # Landing on an exact target is free of the least bank.
    finishing = [
        (gap, np.where((running >= least) | (rules.exact & (running == gap)), aim, -np.inf))
        for gap in marks
        for aim in _finishing_aims(rules, running, gap)
    ]
    gaps = np.array([0] * len(anywhere) + [gap for gap, _ in finishing])
    furthest = min(int(marks[-1]) // rolls.unit + 1, steps) if rules.overshoot_ends_turn else steps
    batches = [
        (rolls, anywhere, steps),
        (rolls_for(rules, every_keep=rules.exact), np.array([aim for _, aim in finishing]), furthest),
    ]
    passes = 1 if rolls.gain.all() else 3  # A keep of no points leads back to the same running total.
    if passes * sum(each.gain.size * len(aims) * far for each, aims, far in batches) > _MOST_WORK:
        raise Unavailable(TOO_SLOW)
    ends = [end for batch in batches for end in _played(rules, *batch)]
    banks, farkle = (np.concatenate(each) for each in zip(*ends, strict=True))
    banks[:, steps] = banks[:, steps:].sum(axis=1)
    met = np.flatnonzero(banks[:, : steps + 1].any(axis=0))
    return Tactics(running[met], banks[:, met], farkle, gaps, least)


def _played(rules: Ruleset, rolls: Rolls, aims: Floats, steps: int) -> Iterator[TurnEnds]:
    at_once = 1 + _NUMBERS_AT_ONCE // (1 + 2 * len(rolls.hands) * aims.shape[-1])
    for first in range(0, len(aims), at_once):
        some = aims[first : first + at_once]
        yield turn_ends(rolls, best_play(rules, rolls, steps, some.T, np.zeros(len(some))), Hand(rules.dice), steps)
