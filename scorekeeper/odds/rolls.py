"""Every roll of every number of dice, boiled down to the choices that it leaves."""

from collections import Counter
from functools import lru_cache
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scorekeeper.rules.dice import FACES, Dice, distinct_rolls
from scorekeeper.rules.keeps import dice_after, keep_table, must_roll
from scorekeeper.rules.options import Ruleset

UNIT = 50
Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
# The dice in hand after a keep, and whether they must be rolled.
Position = tuple[int, bool]


class Rolls(NamedTuple):
    """Rolls that leave the same choices are one kind. Anything by dice in hand is indexed from 0 for one die."""

    dice: int
    chance: Floats
    """By dice in hand and kind."""
    gain: Ints
    """By choice and kind. A kind with fewer choices repeats its first."""
    in_hand: Ints
    must_roll: Ints
    farkle: Floats
    hot_dice: Floats


def _counts(all_dice: list[Dice]) -> Ints:
    return np.array([[dice.count(face) for face in FACES] for dice in all_dice], dtype=np.intp)


@lru_cache(maxsize=32)
def rolls_for(rules: Ruleset) -> Rolls:
    keeps = sorted(keep_table(rules).values(), key=lambda keep: keep.points)
    keep_counts = _counts([keep.dice for keep in keeps])
    kinds: dict[tuple[tuple[Position, int], ...], Counter[int]] = {}
    farkle, hot_dice = [0] * rules.dice, [0] * rules.dice
    for count in range(1, rules.dice + 1):
        choices = [
            ((dice_after(rules, count, keep), bool(must_roll(rules, keep, hot=len(keep.dice) == count))), keep.points)
            for keep in keeps
        ]
        counts = _counts(distinct_rolls(count))
        holds = np.asarray((counts[:, None] >= keep_counts).all(axis=2))
        for faces, held in zip(counts.tolist(), holds, strict=True):
            ways = factorial(count) // prod(map(factorial, faces))
            # More points in the same position are better, unless they can overshoot.
            found = [choices[index] for index in held.nonzero()[0].tolist()]
            kind = tuple(sorted(set(found) if rules.exact else dict(found).items()))
            if kind:
                kinds.setdefault(kind, Counter())[count] += ways
            farkle[count - 1] += ways * (not kind)
            hot_dice[count - 1] += ways * any(in_hand == rules.dice for (in_hand, _), _ in kind)
    widest = max(map(len, kinds))
    padded = [kind + kind[:1] * (widest - len(kind)) for kind in kinds]
    table = np.array([[(points // UNIT, left - 1, must) for (left, must), points in kind] for kind in padded]).T
    outcomes = 6.0 ** np.arange(1, rules.dice + 1)
    ways_by_kind = np.array([[ways[count] for ways in kinds.values()] for count in range(1, rules.dice + 1)])
    gain, in_hand, must = np.ascontiguousarray(table)
    return Rolls(
        rules.dice, ways_by_kind / outcomes[:, None], gain, in_hand, must, farkle / outcomes, hot_dice / outcomes
    )
