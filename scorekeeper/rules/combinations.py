"""The sets of dice that score as one thing."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from math import gcd
from typing import NamedTuple

from scorekeeper.rules.dice import FACES, Dice, rising
from scorekeeper.rules.options import WIN, Ruleset


class Combination(NamedTuple):
    kind: str
    """`alike` (one face, however many), a key of PATTERNS, `own`, `no_score_bonus` or `added`."""
    dice: Dice
    points: int
    wins: bool = False


def _shapes(*counts: int) -> list[Dice]:
    """Every way to give each count a face of its own."""
    pick = combinations if len(set(counts)) == 1 else permutations
    return [
        rising(face for face, count in zip(faces, counts, strict=True) for _ in range(count))
        for faces in pick(FACES, len(counts))
    ]


# By the option that gives its value: all the dice that make it.
PATTERNS: dict[str, list[Dice]] = {
    "straight": [FACES],
    "low_straight": [FACES[:5]],
    "high_straight": [FACES[1:]],
    "three_pairs": _shapes(2, 2, 2),
    "four_and_pair": _shapes(4, 2),
    "two_triplets": _shapes(3, 3),
    "full_house": _shapes(3, 2),
}


def alike_points(rules: Ruleset, face: int, count: int) -> int:
    """What the options make of so many of one face as one combination, or 0."""
    if count < 3:
        return {1: 100, 5: 50}.get(face, 0) if count == 1 else 0
    usual = rules.three_ones if face == 1 else 100 * face
    extra = count - 3
    if not extra:
        return usual
    own = dict(rules.own).get((face,) * 3, usual)
    triple = 0 if own == WIN else int(own)
    return {
        "none": 0,
        "flat": (rules.four_of_a_kind, rules.five_of_a_kind, rules.six_of_a_kind)[min(extra, 3) - 1],
        "add": triple * (extra + 1),
        "double": triple << extra,
    }[rules.extra_dice]


def _by_the_options(rules: Ruleset) -> Iterator[Combination]:
    for face in FACES:
        for count in range(1, rules.dice + 1):
            yield Combination("alike", (face,) * count, alike_points(rules, face, count))
    for option, shapes in PATTERNS.items():
        for dice in shapes:
            yield Combination(option, dice, int(rules[option]))


@lru_cache(maxsize=128)
def combinations_in_play(rules: Ruleset) -> tuple[Combination, ...]:
    """All but the no-score bonus, which is whatever these leave out, and dice added to an earlier triple."""
    found = {each.dice: each for each in _by_the_options(rules)}
    for dice, value in rules.own:
        kind = found[dice].kind if dice in found else "own"
        found[dice] = Combination(kind, dice, 0 if value == WIN else int(value), value == WIN)
    return tuple(each for each in found.values() if (each.points or each.wins) and len(each.dice) <= rules.dice)


@lru_cache(maxsize=128)
def unit(rules: Ruleset) -> int:
    """What every total is a multiple of."""
    return gcd(50, rules.no_score_bonus, *(each.points for each in combinations_in_play(rules)))
