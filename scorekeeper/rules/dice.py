"""Handfuls of dice."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)


def rising(dice: Iterable[int]) -> Dice:
    return tuple(sorted(dice))


def without(dice: Iterable[int], taken: Iterable[int]) -> Dice:
    return rising((Counter(dice) - Counter(taken)).elements())


def holds(dice: Dice, part: Dice) -> bool:
    return all(dice.count(face) >= part.count(face) for face in part)


def parts(dice: Dice) -> set[Dice]:
    """Every way to pick one or more, in the order in which they stand."""
    return {part for size in range(1, len(dice) + 1) for part in combinations(dice, size)}


def distinct_rolls(count: int) -> list[Dice]:
    return list(combinations_with_replacement(FACES, count))
