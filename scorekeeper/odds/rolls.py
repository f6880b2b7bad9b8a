"""Every roll from every position, boiled down to the choices that it leaves."""

from collections import Counter
from functools import lru_cache
from math import factorial, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from scorekeeper.errors import Unavailable
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.dice import FACES, Dice, distinct_rolls
from scorekeeper.rules.keeps import Keep, dice_after, keep_table, must_roll, triples_after
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.odds import NO_BEST_PLAY

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.intp]


class Hand(NamedTuple):
    """The dice in hand, and the kept dice that they can be added to."""

    dice: int
    triples: Dice = ()

    def after(self, rules: Ruleset, keep: Keep) -> "Hand":
        hot = len(keep.dice) == self.dice
        return Hand(dice_after(rules, self.dice, keep), triples_after(rules, self.triples, keep, hot=hot))


class Rolls(NamedTuple):
    """Rolls that leave the same choices are one kind."""

    unit: int
    hands: dict[Hand, int]
    """The index of each. Those with no triples come first, from 0 for one die."""
    chance: Floats
    """By hand and kind."""
    gain: Ints
    """In units, by choice and kind. A kind with fewer choices repeats its first."""
    hand_after: Ints
    must_roll: Ints
    farkle: Floats
    """By hand."""
    hot_dice: Floats

    @property
    def leads_to(self) -> Ints:
        """Each choice as an offset into an array by running total, whether a roll is forced, and hand."""
        return (2 * self.gain + self.must_roll) * len(self.hands) + self.hand_after


# The index of the hand after a keep and whether it must be rolled; then the keep's points.
_Choice = tuple[tuple[int, bool], int]


def ways_to_roll(roll: Dice) -> int:
    return factorial(len(roll)) // prod(factorial(roll.count(face)) for face in set(roll))


def _holds(wholes: list[Dice], parts: list[Dice]) -> NDArray[np.bool_]:
    whole, part = (
        np.array([[dice.count(face) for face in FACES] for dice in each], dtype=np.int8).reshape(-1, len(FACES))
        for each in (wholes, parts)
    )
    return np.asarray((whole[:, None] >= part).all(axis=2))


@lru_cache(maxsize=16)
def keeps_by_roll(rules: Ruleset, hand: Hand) -> tuple[list[Keep], Counter[tuple[int, ...]]]:
    """The keeps that fit a hand, the most points last; and the ways to roll each choice of them, by their indexes."""
    fitting = (keep for keep in keep_table(rules, hand.triples).values() if len(keep.dice) <= hand.dice)
    keeps = sorted(fitting, key=lambda keep: (keep.points, len(keep.dice)))
    rolls, kept = distinct_rolls(hand.dice), [keep.dice for keep in keeps]
    legal = _holds(rolls, kept)
    if rules.keep_all:
        legal &= ~(legal @ (_holds(kept, kept) & ~np.eye(len(kept), dtype=bool)))
    ways: Counter[tuple[int, ...]] = Counter()
    for roll, held in zip(rolls, legal, strict=True):
        ways[tuple(held.nonzero()[0].tolist())] += ways_to_roll(roll)
    return keeps, ways


def _kinds(rules: Ruleset, hand: Hand, hands: dict[Hand, int], *, every_keep: bool) -> Counter[tuple[_Choice, ...]]:
    """The ways to roll each kind. Hands not met before are added to `hands`."""
    keeps, ways = keeps_by_roll(rules, hand)
    choices = []
    for keep in keeps:
        forced = must_roll(rules, keep, hot=len(keep.dice) == hand.dice) is not None
        choices.append(((hands.setdefault(hand.after(rules, keep), len(hands)), forced), keep.points))
    kinds: Counter[tuple[_Choice, ...]] = Counter()
    for indexes, count in ways.items():
        found = [choices[index] for index in indexes]
        kinds[tuple(sorted(set(found) if every_keep else dict(found).items()))] += count
    return kinds


@lru_cache(maxsize=32)
def rolls_for(rules: Ruleset, *, every_keep: bool = False) -> Rolls:
    """Of keeps that leave the same position, only the most points count, unless `every_keep`."""
    hands = {Hand(count): count - 1 for count in range(1, rules.dice + 1)}
    by_hand: list[Counter[tuple[_Choice, ...]]] = []
    while len(by_hand) < len(hands):
        by_hand.append(_kinds(rules, list(hands)[len(by_hand)], hands, every_keep=every_keep))
    kinds = list(dict.fromkeys(kind for counted in by_hand for kind in counted if kind))
    widest, step = max(map(len, kinds)), unit(rules)
    padded = [kind + kind[:1] * (widest - len(kind)) for kind in kinds]
    table = np.array([[(points // step, hand, forced) for (hand, forced), points in kind] for kind in padded]).T
    gain, hand_after, forced = np.ascontiguousarray(table)
    outcomes = np.array([6.0**hand.dice for hand in hands])
    ways_by_kind = np.array([[counted.get(kind, 0) for kind in kinds] for counted in by_hand])
    farkle = np.array([counted[()] for counted in by_hand]) / outcomes
    hot_dice = ways_by_kind @ (hand_after == rules.dice - 1).any(axis=0) / outcomes
    rolls = Rolls(step, hands, ways_by_kind / outcomes[:, None], gain, hand_after, forced, farkle, hot_dice)
    if _never_need_farkle(rolls):
        raise Unavailable(NO_BEST_PLAY)
    return rolls


def _never_need_farkle(rolls: Rolls) -> bool:
    """Whether some hands cannot farkle, and every roll of them can be kept so as to leave another of them."""
    safe = rolls.farkle == 0
    for _ in rolls.hands:
        safe &= rolls.chance @ ~safe[rolls.hand_after].any(axis=0) == 0
    return bool(safe.any())
