"""An own value stands, even where its parts add up to more."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given

from scorekeeper.notation.figures import read_dice
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.combinations import combinations_in_play
from scorekeeper.rules.dice import holds, rising, without
from scorekeeper.rules.keeps import as_first_scored, keep_table
from scorekeeper.rules.options import WIN
from scorekeeper.words.rules import warnings
from tests.support.games import play, random_rules, rngs


@pytest.mark.parametrize(
    ("rules", "dice", "points"),
    [
        ("ten-thousand, 666666=900", "666666", 900),
        ("ten-thousand, 666666=900, split_own_values=yes", "666666", 1200),
        ("ten-thousand, 666666=0", "666666", 1200),
        ("1111=1000", "11115", 1050),
        ("1111=1000, extra_dice=none", "11111", 1100),
        ("15=100", "155", 150),
        ("15=100", "1115", 1050),
        ("11=50, three_ones=0", "111", 150),
    ],
)
def test_no_split_takes_an_own_value_apart(rules, dice, points):
    assert keep_table(read_rules(rules))[read_dice(dice)].points == points


def test_dice_added_to_a_triple_bring_it_to_the_own_value():
    rules = "ten-thousand, add_to_triple=yes, 666666=900"
    assert play(rules, "Ann: keep 666; keep 666; bank").total("Ann") == 1200  # A second triple in a roll of its own.
    assert play(f"{rules}, 6666=700, 66666=800", "Ann: keep 666; keep 6; keep 66; bank").total("Ann") == 900


def test_an_added_die_and_a_single_one_do_not_take_an_own_value_apart():
    assert play("add_to_triple=yes, 11=50, 1111=1500, 11111=1600", "Ann: keep 111; keep 11; bank").total("Ann") == 1600
    assert play("add_to_triple=yes, 15=50, extra_dice=add", "Ann: keep 111; keep 15; bank").total("Ann") == 1050


def every_split(rules, dice):
    if not dice:
        yield ()
    for each in combinations_in_play(rules) if dice else ():
        if each.dice[0] == dice[0] and holds(dice, each.dice):
            yield from ((each, *rest) for rest in every_split(rules, without(dice, each.dice)))


@given(rngs)
def test_a_keep_is_worth_the_best_split_that_leaves_own_values_whole(rng):
    rules = replace(random_rules(rng), no_score_bonus=0, split_own_values=False)
    standing = {dice for dice, value in rules.own if value not in (0, WIN)}

    def allowed(split):
        groups = (group for size in range(2, len(split) + 1) for group in combinations(split, size))
        return not any(rising(face for each in group for face in each.dice) in standing for group in groups)

    keeps = list(keep_table(rules).values())
    for keep in rng.sample(keeps, min(len(keeps), 30)):
        splits = filter(allowed, every_split(rules, keep.dice))
        assert keep.points == max(sum(each.points for each in split) for split in splits)


@pytest.mark.parametrize(
    ("rules", "differs"),
    [
        ("traditional", False),
        ("3333=900, 1=10, 111111=win", False),
        ("ten-thousand, 666666=900", True),
        ("15=150, extra_dice=add", False),
        ("15=150, extra_dice=add, add_to_triple=yes", True),
    ],
)
def test_older_rules_go_on_splitting_only_where_that_changes_a_keep(rules, differs):
    assert as_first_scored(read_rules(rules)) == replace(read_rules(rules), split_own_values=differs)


@pytest.mark.parametrize(
    ("rules", "warned"),
    [
        ("ten-thousand", True),
        ("ten-thousand, 4444=1400", False),
        ("ten-thousand, 44444=1400", False),
        ("ten-thousand, 4444=400", True),
        ("traditional", False),
        ("four_of_a_kind=0, five_of_a_kind=0, six_of_a_kind=0", True),
    ],
)
def test_adding_to_a_triple_is_warned_of_only_where_more_alike_score_nothing_extra(rules, warned):
    assert bool(warnings(read_rules(f"{rules}, add_to_triple=yes"))) == warned
