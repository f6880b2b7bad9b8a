"""Every roll, against a second scorer that shares no code with the product's."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.dice import distinct_rolls
from scorekeeper.rules.keeps import legal_keeps
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.keeps import keep_parts
from tests.support.games import EVERYTHING_ON


def as_one_combination(rules, dice):
    shape = sorted(Counter(dice).values(), reverse=True)
    if len(dice) == 1:
        return {1: 100, 5: 50}.get(dice[0], 0)
    if len(shape) == 1 and len(dice) >= 3:
        triple = rules.three_ones if dice[0] == 1 else dice[0] * 100
        flat = [triple, rules.four_of_a_kind, rules.five_of_a_kind, rules.six_of_a_kind, rules.six_of_a_kind]
        times = {"none": [1, 0, 0, 0, 0], "add": [1, 2, 3, 4, 5], "double": [1, 2, 4, 8, 16]}
        return flat[len(dice) - 3] if rules.extra_dice == "flat" else triple * times[rules.extra_dice][len(dice) - 3]
    runs = {"123456": rules.straight, "12345": rules.low_straight, "23456": rules.high_straight}
    sets = {"222": rules.three_pairs, "42": rules.four_and_pair, "33": rules.two_triplets, "32": rules.full_house}
    return runs.get("".join(map(str, dice))) or sets.get("".join(map(str, shape)), 0)


def parts(dice):
    return {part for size in range(1, len(dice) + 1) for part in combinations(dice, size)}


@cache
def worth(rules, dice):
    if not dice:
        return 0
    splits = [
        points + worth(rules, tuple(sorted((Counter(dice) - Counter(part)).elements())))
        for part in parts(dice)
        if (points := as_one_combination(rules, part))
    ]
    return max(splits, default=float("-inf"))


@pytest.mark.parametrize("spelling", [*PRESETS, "boxed, extra_dice=add, full_house=1500, dice=7", EVERYTHING_ON])
def test_every_keep_of_every_roll(spelling):
    rules = read_rules(spelling)
    rolls = [roll for count in range(1, rules.dice + 1) for roll in distinct_rolls(count)]
    assert len(rolls) == {5: 461, 6: 923, 7: 1715}[rules.dice]
    scoring, seen = {dice: points for dice in rolls if (points := worth(rules, dice)) > 0}, set()
    for roll in rolls:
        expected = {part: scoring[part] for part in parts(roll) if part in scoring}
        if not expected and len(roll) == rules.dice and rules.no_score_bonus:
            expected = {roll: rules.no_score_bonus}
        keeps = legal_keeps(rules, roll)
        assert {keep.dice: keep.points for keep in keeps} == expected
        assert [keep.points for keep in keeps] == sorted(expected.values(), reverse=True)
        seen.update(keeps)
    assert all(sum(points for _, points in keep_parts(keep)) == keep.points for keep in seen)


@pytest.mark.parametrize(("spelling", "with_six"), [("traditional", 1080), ("ten-thousand", 1440), ("zilch", 0)])
def test_farkles_among_all_ordered_rolls(spelling, with_six):
    rules = read_rules(spelling)
    counts = [sum(not legal_keeps(rules, roll) for roll in product(range(1, 7), repeat=n)) for n in range(1, 7)]
    assert counts == [4, 16, 60, 204, 600, with_six]
