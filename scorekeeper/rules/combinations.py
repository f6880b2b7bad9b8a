"""The sets of dice that score as one thing."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.words import COUNTS, FACES, Dice


class Combination(NamedTuple):
    name: str
    dice: Dice
    points: int


def alike_points(rules: Ruleset, face: int, count: int) -> int:
    """What three or more of one face are worth as one combination, or 0."""
    triple = rules.three_ones if face == 1 else 100 * face
    extra = count - 3
    if not extra:
        return triple
    return {
        "none": 0,
        "flat": (rules.four_of_a_kind, rules.five_of_a_kind, rules.six_of_a_kind)[min(extra, 3) - 1],
        "add": triple * (extra + 1),
        "double": triple << extra,
    }[rules.extra_dice]


def _shapes(*counts: int) -> list[Dice]:
    """Every way to give each count a face of its own."""
    pick = combinations if len(set(counts)) == 1 else permutations
    return [
        tuple(sorted(face for face, count in zip(faces, counts, strict=True) for _ in range(count)))
        for faces in pick(FACES, len(counts))
    ]


# By option: the name, an example for the chart, and all the dice that make it.
PATTERNS: dict[str, tuple[str, Dice, list[Dice]]] = {
    "straight": ("a straight", FACES, [FACES]),
    "low_straight": ("a low straight", FACES[:5], [FACES[:5]]),
    "high_straight": ("a high straight", FACES[1:], [FACES[1:]]),
    "three_pairs": ("three pairs", (2, 2, 3, 3, 4, 4), _shapes(2, 2, 2)),
    "four_and_pair": ("four and a pair", (3, 3, 3, 3, 6, 6), _shapes(4, 2)),
    "two_triplets": ("two triplets", (2, 2, 2, 4, 4, 4), _shapes(3, 3)),
    "full_house": ("a full house", (3, 3, 3, 4, 4), _shapes(3, 2)),
}


def combinations_in_play(rules: Ruleset) -> list[Combination]:
    """All but the no-score bonus, which is whatever these leave out."""
    return [each for each in _combinations(rules) if each.points and len(each.dice) <= rules.dice]


def _combinations(rules: Ruleset) -> Iterator[Combination]:
    yield Combination("a 1", (1,), 100)
    yield Combination("a 5", (5,), 50)
    for face in FACES:
        for count in range(3, rules.dice + 1):
            yield Combination(f"{COUNTS[count]} {face}s", (face,) * count, alike_points(rules, face, count))
    for option, (name, _, shapes) in PATTERNS.items():
        for dice in shapes:
            yield Combination(name, dice, int(rules[option]))
